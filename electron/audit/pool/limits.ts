import { availableParallelism, totalmem } from 'node:os';

export interface Limits {
  /** For a page without OCR. OCR gets `OCR_TIME_FACTOR` times as long. */
  pageSeconds: number;
  /** For all the threads together. */
  memoryBytes: number;
  threadsPerProcess: number;
}

export const OCR_TIME_FACTOR = 5;
/** Any task may first have to load its file, from a share as slow as this. */
export const SLOWEST_BYTES_PER_SECOND = 5e6;

const PAGE_SECONDS = 60;
/** Room for the largest file, and then for the work on each thread's page. */
const BASE_BYTES = 2.5e9;
const BYTES_PER_JOB = 1e9;
/** Under Electron the threads of a process share a heap of 4 GB. A reader takes under 200 MB of it on ordinary pages. */
const THREADS_PER_PROCESS = 8;
/** Of the machine's or the container's memory. Above it the system would do the killing, and might choose the parent. */
const LARGEST_SHARE = 0.7;

const usableMemory = (): number => LARGEST_SHARE * Math.min(totalmem(), process.constrainedMemory() || Infinity);

/** One a core, as far as memory allows. */
export const defaultJobs = (): number =>
  Math.max(1, Math.min(availableParallelism(), Math.floor(usableMemory() / (BYTES_PER_JOB / 2))));

export const defaultLimits = (jobs: number): Limits => ({
  pageSeconds: PAGE_SECONDS,
  memoryBytes: Math.min(usableMemory(), BASE_BYTES + jobs * BYTES_PER_JOB),
  threadsPerProcess: THREADS_PER_PROCESS,
});
