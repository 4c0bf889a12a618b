import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Real OCR and a real browser on a busy machine. No test asserts on time.
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
