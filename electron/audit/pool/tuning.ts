// How the reader process is started. `npm run bench:scale` shows the effect of a change.

/**
 * Every core has a reader, so V8's helper threads would only take turns with them. Its top compiler is kept for the
 * hottest code, since otherwise it takes a quarter of a short audit, and the heap is collected before it doubles.
 * It is collected in one pause, since nobody waits on a reader and the heap would grow on during marking in steps.
 */
export const ENGINE_FLAGS = [
  '--single-threaded-gc',
  '--no-incremental-marking',
  '--no-concurrent-recompilation',
  '--invocation-count-for-turbofan=60000',
  '--heap-growing-percent=60',
  '--expose-gc',
];

/** glibc otherwise learns to keep freed pictures in its heap, and a long audit grows by a third. Others ignore these. */
export const ALLOCATOR_SETTINGS = { MALLOC_MMAP_THRESHOLD_: '1048576', MALLOC_TRIM_THRESHOLD_: '16777216' };
