const shared = { transform: {}, modulePathIgnorePatterns: ['<rootDir>/build/', '<rootDir>/site/'] };

export default {
  testTimeout: 120_000,
  projects: [
    { ...shared, displayName: 'node', testMatch: ['<rootDir>/tests/node/**/*.test.js'] },
    {
      ...shared,
      displayName: 'browser',
      testMatch: ['<rootDir>/tests/browser/*.test.js'],
      globalSetup: '<rootDir>/tests/browser/setup.js',
    },
    { ...shared, displayName: 'package', testMatch: ['<rootDir>/tests/package/*.test.js'] },
    { ...shared, displayName: 'native', testMatch: ['<rootDir>/tests/native/*.test.js'] },
  ],
};
