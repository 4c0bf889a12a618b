import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/install-programs.ts',
    setupFiles: 'test/support/own-data-folder.ts',
    // The default leaves a core free, and much of the suite only waits for a browser.
    maxWorkers: '100%',
    // Real OCR and a real browser on a busy machine. No test asserts on time.
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
