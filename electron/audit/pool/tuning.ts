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

/** glibc otherwise learns to keep freed pictures in its heap, and a long audit grows by a third. Others ignore these. */
export const ALLOCATOR_SETTINGS = { MALLOC_MMAP_THRESHOLD_: '1048576', MALLOC_TRIM_THRESHOLD_: '16777216' };
