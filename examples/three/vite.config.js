export default {
  // So that the import worker is found in development, and a linked Plimsoll uses this three.js.
  optimizeDeps: { exclude: ['plimsoll'] },
  resolve: { dedupe: ['three'] },
  build: { target: 'es2022', chunkSizeWarningLimit: 1000 },
};
