// The process that does what a user asks of Inkcheck. It lives until it is killed, so that most steps start nothing.
import { AuditRun } from '../../electron/audit/audit-run.ts';
import { ReaderPool } from '../../electron/audit/pool/reader-pool.ts';
import { runExport } from '../../electron/export/run-export.ts';
import { backUp } from '../../electron/service/audits/backup.ts';
import { mergeAudits } from '../../electron/service/audits/merge-audits.ts';
import type { Database } from '../../electron/store/database.ts';
import { withDatabase } from '../../electron/store/open-database.ts';
import { readableCopies } from '../../electron/store/files.ts';
import { findPages } from '../../electron/store/queue.ts';
import { correctPage, decidePage } from '../../electron/store/reviews.ts';
import { paragraphAt, wordsOf } from '../../shared/corrections.ts';
import { InkcheckError } from '../../shared/errors.ts';
import { DEFAULT_CHUNK_TOKENS, type ExportFormat } from '../../shared/export-options.ts';
import type { Decision } from '../../shared/page.ts';
import type { OcrMode } from '../../shared/read-options.ts';

export type Operation = { db: string } & (
  | { kind: 'audit'; folder: string; ocr: OcrMode; shard?: string }
  | { kind: 'review'; file: string; page: number; decision: Decision; text: string }
  | { kind: 'export'; format: ExportFormat; out: string; since?: string; saveState?: string }
  | { kind: 'merge'; sources: string[] }
  | { kind: 'backup'; out: string }
);

/** Null if it was done; otherwise Inkcheck's own reason for refusing. */
export type Refusal = string | null;

const BOX = [72, 100, 400, 130] as const;
const pool = new ReaderPool(1);

async function perform(db: Database, operation: Exclude<Operation, { kind: 'merge' }>): Promise<void> {
  if (operation.kind === 'audit') {
    await new AuditRun(db, {
      paths: [operation.folder],
      settings: { ocr: operation.ocr },
      shard: operation.shard,
      pool,
    }).done;
  } else if (operation.kind === 'review') {
    const { file, page, decision, text } = operation;
    const { document } = readableCopies(db).find((copy) => copy.file === file)!;
    const id = findPages(db, { document }, 'document')[page - 1]!;
    if (decision === 'corrected') correctPage(db, id, [paragraphAt(BOX, wordsOf(text, BOX))], 'reviewer');
    else decidePage(db, id, decision);
  } else if (operation.kind === 'export') {
    const usual = { keepFurniture: true, partial: false, chunkTokens: DEFAULT_CHUNK_TOKENS, overlapTokens: 0 };
    await runExport(db, { ...operation, ...usual, flagged: 'include' });
  } else await backUp(db, operation.out);
}

const MODES = { audit: 'create', review: 'write', export: 'read', backup: 'peek' } as const;

process.on('message', async (operation: Operation) => {
  let refusal: Refusal = null;
  try {
    if (operation.kind === 'merge') await mergeAudits(operation.db, operation.sources);
    else await withDatabase(operation.db, MODES[operation.kind], (db) => perform(db, operation));
  } catch (error) {
    if (!(error instanceof InkcheckError)) throw error;
    refusal = error.message;
  }
  process.send?.({ refusal });
});
process.on('disconnect', () => process.exit());
