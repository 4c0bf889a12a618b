// A sign-off is never changed or removed. Whether it still holds is worked out, by comparing digests.
import { createHash } from 'node:crypto';
import { type AuditDigest, changedParts, type SignOff } from '../../shared/sign-off.ts';
import type { Database } from './database.ts';
import { failedFiles } from './file-fates.ts';
import { fileHashes } from './files.ts';
import { settingsOf } from './settings.ts';
import { skippedCounts } from './skipped-files.ts';
import { COUNTED, REVIEWED_PAGES, WITHHELD } from './status-sql.ts';

export interface SignedState extends Omit<SignOff, 'changedSince'> {
  digest: AuditDigest;
}

function hashOf(...lists: readonly (readonly unknown[])[]): string {
  const hash = createHash('sha256');
  for (const item of lists.flat()) hash.update(`${JSON.stringify(item)}\n`);
  return hash.digest('base64url');
}

/**
 * It holds no row id and no folder's path, so it is the same in a backup, after a merge and after the folder has moved.
 * What goes in must not change from one release to the next, or every sign-off would show as changed.
 */
export function digestOf(db: Database): AuditDigest {
  const { languages, ocr, threshold, images, include, exclude } = settingsOf(db);
  return {
    files: hashOf(
      fileHashes(db).map(({ root, file, sha256 }) => [root, file, sha256]),
      failedFiles(db).map(({ root, file }) => [root, file]),
      Object.entries(skippedCounts(db)),
      db.column(
        'SELECT (SELECT json_group_array(s.path ORDER BY s.path) FROM skipped_files s WHERE root_id = id) FROM roots ORDER BY label',
      ),
    ),
    settings: hashOf([languages, ocr, threshold, images, include, exclude]),
    readings: hashOf(
      db.column(
        `SELECT group_concat(concat_ws(' ', p.page, p.text_hash, CAST(confidence * 1000 + 0.5 AS INTEGER), reader, ${WITHHELD}), ',' ORDER BY p.page)
         FROM ${REVIEWED_PAGES} JOIN documents d ON d.id = p.document_id WHERE ${COUNTED} GROUP BY d.sha256 ORDER BY d.sha256`,
      ),
    ),
    decisions: hashOf(
      db.column(
        'SELECT json_array(fingerprint, decision, decided_at, author, note, bulk) FROM reviews ORDER BY fingerprint',
      ),
      db.column('SELECT DISTINCT fingerprint FROM recalled_pages ORDER BY 1'),
    ),
    spotCheck: hashOf(
      db.column('SELECT id FROM spot_checks ORDER BY id'),
      db.column(
        'SELECT json_array(fingerprint, verdict, checked_by) FROM spot_pages WHERE sampled ORDER BY fingerprint',
      ),
    ),
  };
}

export function storeSignOff(db: Database, { at, name, textSha256, digest }: SignedState): void {
  db.durably(() => db.run('REPLACE INTO sign_offs VALUES (?, ?, ?, ?)', at, name, textSha256, JSON.stringify(digest)));
}

/** The latest. */
export function signOffOf(db: Database): SignOff | null {
  const row = db.get<Omit<SignedState, 'digest'> & { digest: string }>(
    'SELECT name, signed_at AS at, text_sha256 AS textSha256, digest FROM sign_offs ORDER BY signed_at DESC, name',
  );
  if (!row) return null;
  const { digest, ...signed } = row;
  return { ...signed, changedSince: changedParts(JSON.parse(digest) as AuditDigest, digestOf(db)) };
}
