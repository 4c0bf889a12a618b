// Whether a one-file export may replace what is at its place. It has no manifest, so the file is judged by what it holds.
import { open, stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import type { FileName } from '../../shared/audit.ts';
import { InkcheckError } from '../../shared/errors.ts';
import type { ExportFormat } from '../../shared/export-options.ts';
import type { PageRecord } from '../../shared/page-record.ts';
import type { Chunk } from './formats/chunks.ts';

/** What a one-file export may replace, besides an empty file. `own` is Inkcheck's output of the same format. */
export type Replaceable = 'nothing' | 'own' | 'anything';

export class FileInTheWay extends InkcheckError {
  /** The document whose earlier text would be lost, if the file is an export. */
  readonly unread: string | undefined;

  constructor(message: string, unread?: string) {
    super(message);
    this.unread = unread;
  }
}

type Line = FileName & { op?: string; page?: number; pages?: number[] };

/** `keys` are in every line, even one that deletes. Any field but these and `others` is someone's addition. */
interface Shape<Record> {
  keys: (keyof Record)[];
  others: (keyof Record | 'op' | 'formerId')[];
}

const COMMON = [
  'op',
  'sha256',
  'status',
  'confidence',
  'text',
  'outOfDate',
  'duplicateOf',
  'group',
  'date',
  'links',
  'comments',
] as const;
const SHAPES: { jsonl: Shape<PageRecord>; chunks: Shape<Chunk> } = {
  jsonl: {
    keys: ['root', 'file', 'page'],
    others: [
      ...COMMON,
      'pageLabel',
      'pageWidth',
      'pageHeight',
      'confidenceParts',
      'source',
      'diagnoses',
      'coverage',
      'markdown',
      'furniture',
      'review',
      'blocks',
    ],
  },
  chunks: {
    keys: ['root', 'file', 'id'],
    others: [...COMMON, 'title', 'headings', 'pages', 'pageLabels', 'boxes', 'tokens', 'oversize', 'formerId'],
  },
};

/** In bytes. It reaches past a report's styles. */
const HEAD_SIZE = 1 << 16;
const RECORD_HEAD = /^\{(?:"op":"\w+",)?(?:"id":"[\da-f-]{36}",)?"root":/;
const HTML_HEADS: Partial<Record<Replacement['format'], RegExp>> = {
  report: /^<!doctype html>\n[^]*<p class="lead">Inkcheck compared the text of /,
  comparison: /^<!doctype html>\n[^]*<main><h1>How right is the text in /,
};

interface Replacement {
  format: ExportFormat | 'comparison';
  replaces: Replaceable;
  /** Whether the export lacks one of these pages because the audit has not come to it. */
  lacks?(name: FileName, pages: readonly number[]): boolean;
}

export async function assertReplaceable(out: string, { format, replaces, lacks }: Replacement): Promise<void> {
  if (replaces === 'anything' || !(await stat(out).catch(() => undefined))?.size) return;
  const foreign = new FileInTheWay(`${out} exists, and is not Inkcheck’s own ${format} output.`);
  if (replaces === 'nothing') throw foreign;
  await using file = await open(out);
  const { buffer } = await file.read(Buffer.alloc(HEAD_SIZE), 0, HEAD_SIZE, 0);
  if (!(HTML_HEADS[format] ?? RECORD_HEAD).test(buffer.toString())) throw foreign;
  if (format !== 'jsonl' && format !== 'chunks') return;
  // One character a byte: readline would also break at U+2028, which earlier releases left in strings.
  const input = file.createReadStream({ encoding: 'latin1', autoClose: false });
  try {
    for await (const text of createInterface({ input })) {
      const line = ownLine(Buffer.from(text, 'latin1').toString(), SHAPES[format]);
      if (!line) throw foreign;
      if (line.op === 'delete' || !lacks?.(line, line.pages ?? [line.page!])) continue;
      throw new FileInTheWay(`${out} holds pages of ${line.file} that this audit has not read yet.`, line.file);
    }
  } finally {
    input.destroy();
  }
}

function ownLine(text: string, { keys, others }: { keys: string[]; others: string[] }): Line | undefined {
  try {
    const line = JSON.parse(text) as Line;
    const needed = line.op === 'delete' ? keys : [...keys, 'sha256', 'text'];
    const known = Object.keys(line).every((key) => keys.includes(key) || others.includes(key));
    return known && needed.every((key) => key in line) ? line : undefined;
  } catch {
    return undefined;
  }
}
