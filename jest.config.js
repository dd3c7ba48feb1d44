const shared = {
  transform: {},
  slowTestThreshold: 0,
  modulePathIgnorePatterns: ['<rootDir>/build/', '<rootDir>/site/'],
};

const WITH_CHROMIUM = '<rootDir>/tests/browser/environment.js';

/** @param {string} displayName @param {...string} patterns Of files in tests/. */
const project = (displayName, ...patterns) => ({
  ...shared,
  displayName,
  testMatch: patterns.map((pattern) => `<rootDir>/tests/${pattern}`),
});

export default {
  testTimeout: 240_000,
  testSequencer: '<rootDir>/tests/sequencer.js',
  // Each file leaves 4 MB of modules in its worker, and sims set off a full collection about once a
  // second, at over a millisecond for each MB. A new worker costs about two seconds.
  workerIdleMemoryLimit: '100MB',
  projects: [
    {
      ...project('node', 'node/**/*.test.js', 'released/node.test.js', 'released/jsdom.test.cjs'),
      testEnvironment: '<rootDir>/tests/node/environment.js',
    },
    {
      ...project('browser', 'browser/**/*.test.js', 'released/browser.test.js'),
      globalSetup: '<rootDir>/tests/browser/setup.js',
      testEnvironment: WITH_CHROMIUM,
    },
    { ...project('webkit', 'webkit/*.test.js'), globalSetup: '<rootDir>/tests/browser/setup.js' },
    {
      ...project('package', 'package/*.test.js'),
      globalSetup: '<rootDir>/tests/package/setup.js',
      testEnvironment: WITH_CHROMIUM,
    },
    project('native', 'native/*.test.js', 'released/native.test.js'),
  ],
};
