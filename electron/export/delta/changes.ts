import { hash } from 'node:crypto';
import { type FileName, nameKey } from '../../../shared/audit.ts';
import type { DeltaCounts } from '../../../shared/export-options.ts';
import type { ExportJob, RecordFormat } from '../export-job.ts';
import type { IndexedFile } from './state.ts';

/** In base-64 digits: 96 bits. */
const DIGEST_LENGTH = 16;

export interface Changes extends DeltaCounts {
  /** The counts and `after` are complete once this has been used up. */
  lines: Iterable<object>;
  after: IndexedFile[];
}

/** What turns an index that holds `before` into the full export. Only a file that `isSettled` loses records. */
export function changesSince(
  before: readonly IndexedFile[],
  { files, options }: Pick<ExportJob, 'files' | 'options'>,
  format: RecordFormat,
  isSettled: (name: FileName) => boolean,
): Changes {
  const changes: Changes = { lines: lines(), upserts: 0, deletes: 0, after: [] };

  function* lines(): Generator<object> {
    const unseen = new Map(before.map((file) => [nameKey(file), file]));
    for (const source of files) {
      const old = new Map(unseen.get(nameKey(source))?.records);
      unseen.delete(nameKey(source));
      const records: IndexedFile['records'] = [];
      for (const record of format.recordsOf(source, options)) {
        const key = (record as Record<string, string | number>)[format.key]!;
        const digest = hash('sha256', JSON.stringify(record), 'base64url').slice(0, DIGEST_LENGTH);
        if (old.get(key) !== digest) {
          changes.upserts++;
          yield { op: 'upsert', ...record };
        }
        old.delete(key);
        records.push([key, digest]);
      }
      yield* finish(source, records, [...old]);
    }
    for (const file of unseen.values()) yield* finish(file, [], file.records);
  }

  function* finish({ root, file }: FileName, now: IndexedFile['records'], gone: typeof now): Generator<object> {
    const settled = isSettled({ root, file });
    for (const [key] of settled ? gone : []) {
      changes.deletes++;
      yield { op: 'delete', root, file, [format.key]: key };
    }
    const records = settled ? now : [...now, ...gone];
    if (records.length > 0) changes.after.push({ root, file, records });
  }

  return changes;
}
