import { hash } from 'node:crypto';
import { type FileName, nameKey } from '../../../shared/audit.ts';
import type { DeltaCounts } from '../../../shared/export-options.ts';
import type { ExportJob, RecordFormat } from '../export-job.ts';
import type { Exclusions } from './exclusions.ts';
import { formerIds } from './former-ids.ts';
import type { IndexedFile } from './state.ts';

/** In base-64 digits: 96 bits. */
const DIGEST_LENGTH = 16;

const digestOf = (text: string): string => hash('sha256', text, 'base64url').slice(0, DIGEST_LENGTH);

export interface Changes extends DeltaCounts {
  /** The counts and `after` are complete once this has been used up. */
  lines: Iterable<object>;
  after: IndexedFile[];
}

/** What turns an index that holds `before` into the full export. Unless it `isSettled`, a file loses only what is excluded. */
export function changesSince(
  before: readonly IndexedFile[],
  { files, options }: Pick<ExportJob, 'files' | 'options'>,
  format: RecordFormat,
  isSettled: (name: FileName) => boolean,
  exclusions?: Exclusions,
): Changes {
  const changes: Changes = { lines: lines(), upserts: 0, deletes: 0, after: [] };

  function* lines(): Generator<object> {
    const held = new Map(before.map((file) => [nameKey(file), file]));
    const exported = new Set(files.map(nameKey));
    const unseen = before.filter((file) => !exported.has(nameKey(file)));
    const formerIdOf = formerIds(format.key === 'id' ? unseen.filter(isSettled) : []);
    for (const source of files) {
      const indexed = held.get(nameKey(source));
      const old = new Map(indexed?.records.map((record) => [record[0], record]));
      const records: IndexedFile['records'] = [];
      for (const record of format.recordsOf(source, options)) {
        const key = (record as Record<string, string | number>)[format.key]!;
        const digest = digestOf(JSON.stringify(record));
        const textDigest = format.key === 'id' ? digestOf(record.text) : undefined;
        if (old.get(key)?.[1] !== digest) {
          const formerId = textDigest && !old.has(key) ? formerIdOf(textDigest) : undefined;
          changes.upserts++;
          yield { op: 'upsert', ...record, ...(formerId && { formerId }) };
        }
        old.delete(key);
        records.push(textDigest ? [key, digest, textDigest] : [key, digest]);
      }
      const now = { root: source.root, file: source.file, records, pages: exclusions?.pagesOf(source) };
      yield* finish(now, { ...(indexed ?? now), records: [...old.values()] });
    }
    // Last, so that a loader still holds each `formerId` when it meets it.
    for (const file of unseen) yield* finish({ ...file, records: [], pages: [] }, file);
  }

  /** `left` has the records that the index holds and the export lacks. */
  function* finish(now: IndexedFile, left: IndexedFile): Generator<object> {
    const { root, file } = now;
    const settled = left.records.length === 0 || isSettled({ root, file });
    const excluded = settled ? [] : (exclusions?.among(left) ?? []);
    // A chunk may have its title and headings from any page of its file.
    const goes = (key: string | number): boolean =>
      settled || (typeof key === 'number' ? excluded.includes(key) : excluded.length > 0);
    for (const [key] of left.records.filter(([one]) => goes(one))) {
      changes.deletes++;
      yield { op: 'delete', root, file, [format.key]: key };
    }
    const kept = left.records.filter(([key]) => !goes(key));
    const records = [...now.records, ...kept];
    const earlier = kept.length === 0 ? [] : left.pages?.filter(([page]) => !excluded.includes(page));
    const pages = earlier && [...new Map([...(now.pages ?? []), ...earlier].map((one) => [one.join(), one])).values()];
    if (records.length > 0) changes.after.push({ root, file, records, pages });
  }

  return changes;
}
