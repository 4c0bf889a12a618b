import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

/** These mock a module, change the environment or own a browser, so each file needs a process of its own. */
const ISOLATED = [
  'test/{desktop,e2e}/**/*.test.ts',
  'test/audit/our-failures.test.ts',
  'test/compare/screen.test.ts',
  'test/export/{staging,write-folder}.test.ts',
  'test/system/network.test.ts',
];

const EACH = {
  setupFiles: 'test/support/own-data-folder.ts',
  // The tests start the command hundreds of times, and each start would compile it afresh.
  env: { NODE_COMPILE_CACHE: join(import.meta.dirname, 'node_modules', '.cache', 'compiled') },
  // Real OCR and a real browser on a busy machine. No test asserts on time.
  testTimeout: 240_000,
  hookTimeout: 240_000,
};

export default defineConfig({
  test: {
    globalSetup: 'test/support/install-programs.ts',
    // Tests spend a fifth of their time waiting on other processes, so three keep two cores busy.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    projects: [
      // Loading pdf.js and the sources afresh for each file would take as long as the tests.
      { test: { ...EACH, name: 'shared', include: ['test/**/*.test.ts'], exclude: ISOLATED, isolate: false } },
      { test: { ...EACH, name: 'isolated', include: ISOLATED } },
    ],
  },
});
