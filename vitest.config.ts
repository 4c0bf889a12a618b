import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/install-programs.ts',
    setupFiles: 'test/support/own-data-folder.ts',
    // Real OCR and a real browser on a busy machine. No test asserts on time.
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
