// How the reader process is started. `npm run bench:scale` shows the effect of a change.

export const ENGINE_FLAGS = [
  // Every core has a reader, so V8's helper threads would only take turns with them.
  '--single-threaded-gc',
  '--no-concurrent-recompilation',
  // The top compiler is kept for the hottest code, since otherwise it takes a quarter of a short audit.
  '--invocation-count-for-turbofan=60000',
  // Nobody waits on a reader, and the heap would double while it is marked in steps.
  '--no-incremental-marking',
  '--heap-growing-percent=60',
  // In megabytes: room for the code and an ordinary document before the first full collection.
  '--initial-old-space-size=120',
  // The code that makes the words of a kept page also makes many that die young, and those would fill the old heap.
  '--no-allocation-site-pretenuring',
  '--expose-gc',
];

/**
 * glibc otherwise learns to keep freed pictures in its heap, and gives each thread a heap that stays as large as it has
 * ever been, so a long audit grows by a third. Two readers to a heap seldom wait for each other. Others ignore these.
 */
export const allocatorSettings = (readers: number): Record<string, string> => ({
  MALLOC_MMAP_THRESHOLD_: String(128 * 1024),
  MALLOC_TRIM_THRESHOLD_: String(4 * 1024 * 1024),
  MALLOC_ARENA_MAX: String(Math.ceil(readers / 2)),
});
