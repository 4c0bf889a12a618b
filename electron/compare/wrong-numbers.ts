import type { ComparedPage, Difference } from '../../shared/comparison.ts';
import type { AuditedFile } from './compare.ts';

/** These keep a report small enough to mail, and one bad book from filling it. */
const MOST_KEPT = 200;
const MOST_PER_FILE = 10;

export interface WrongNumber extends Difference {
  file: AuditedFile;
  page: number;
}

/** The first wrong numbers of a comparison, to show as examples. */
export class WrongNumbers {
  readonly kept: WrongNumber[] = [];

  add({ page, examples }: ComparedPage, file: AuditedFile): void {
    for (const example of examples) {
      const full = this.kept.length >= MOST_KEPT || this.kept.at(-MOST_PER_FILE)?.file === file;
      if (example.fault === 'wrong-numbers' && !full) this.kept.push({ ...example, file, page });
    }
  }
}
