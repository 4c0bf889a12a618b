import type { Progress } from '../../shared/audit.ts';

/** A first guess at one thread's time for a scanned page. */
const OCR_SECONDS = 4;
/** Before this the rate is mostly start-up. */
const SETTLING_SECONDS = 2;

export interface DocumentTally {
  expect(pages: number): void;
  defer(pages: number): void;
  read(pages: number, byOcr: boolean): void;
  end(): void;
}

/** Page counts are unknown until a file is opened, so the text still to read is estimated from bytes. */
export class ProgressMeter {
  pagesRead = 0;
  ocrPages = 0;
  readonly #jobs: number;
  #listing = true;
  #files = 0;
  #filesDone = 0;
  #bytes = 0;
  #bytesDone = 0;
  #awaitingOcr = 0;
  #start = performance.now();
  #pausedAt: number | undefined;
  /** The time at which the last page without OCR was read. */
  #textSeconds = 0;

  constructor(jobs: number) {
    this.#jobs = jobs;
  }

  listed(done: number, total: number): void {
    if (this.#listing) [this.#filesDone, this.#files] = [done, total];
  }

  /** It is called again for the files that turn up in those that were read. */
  beginReading(sizes: readonly number[]): void {
    if (this.#listing) {
      this.listed(0, 0);
      this.#start = this.#pausedAt ?? performance.now();
    }
    this.#listing = false;
    this.#files += sizes.length;
    this.#bytes += sizes.reduce((sum, size) => sum + size, 0);
  }

  setPaused(paused: boolean): void {
    if (!paused && this.#pausedAt !== undefined) this.#start += performance.now() - this.#pausedAt;
    this.#pausedAt = paused ? (this.#pausedAt ?? performance.now()) : undefined;
  }

  follow(size: number): DocumentTally {
    let [bytesPerPage, bytesLeft, awaiting] = [0, size, 0];
    const pass = (bytes: number): void => {
      bytesLeft -= bytes;
      this.#bytesDone += bytes;
    };
    const wait = (pages: number): void => {
      awaiting += pages;
      this.#awaitingOcr += pages;
    };
    return {
      expect: (pages) => void (bytesPerPage = size / Math.max(1, pages)),
      defer(pages) {
        pass(pages * bytesPerPage);
        wait(pages);
      },
      read: (pages, byOcr) => {
        this.pagesRead += pages;
        if (byOcr) {
          this.ocrPages += pages;
          wait(-pages);
        } else {
          pass(pages * bytesPerPage);
          this.#textSeconds = this.#seconds();
        }
      },
      end: () => {
        this.#filesDone++;
        pass(bytesLeft);
        wait(-awaiting);
      },
    };
  }

  now(): Progress {
    const seconds = this.#seconds();
    const bytesLeft = Math.max(0, Math.round(this.#bytes - this.#bytesDone));
    const textLeft = bytesLeft === 0 ? 0 : (seconds * bytesLeft) / this.#bytesDone;
    const measured = this.ocrPages >= this.#jobs && bytesLeft === 0;
    const perScan = measured ? (seconds - this.#textSeconds) / this.ocrPages : OCR_SECONDS / this.#jobs;
    const left = textLeft + this.#awaitingOcr * perScan;
    const known = !this.#listing && Number.isFinite(left);
    return {
      stage: this.#listing ? 'listing' : bytesLeft === 0 && this.#awaitingOcr > 0 ? 'ocr' : 'reading',
      filesDone: this.#filesDone,
      files: this.#files,
      pagesRead: this.pagesRead,
      awaitingOcr: this.#awaitingOcr,
      pagesPerSecond: this.pagesRead / Math.max(seconds, 0.001),
      share: known ? seconds / Math.max(seconds + left, 0.001) : 0,
      secondsLeft: known && seconds >= SETTLING_SECONDS ? left : null,
    };
  }

  #seconds(): number {
    return ((this.#pausedAt ?? performance.now()) - this.#start) / 1000;
  }
}
