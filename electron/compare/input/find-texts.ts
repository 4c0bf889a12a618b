// What the path that the user gave holds: text files named after documents, and files of records.
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { RecordFields, TextProblem } from '../../../shared/comparison.ts';
import { causeOf, InkcheckError, isSystemError } from '../../../shared/errors.ts';
import { count } from '../../../shared/wording.ts';
import { DOCSTORE, isBesideDocstore, recordsIn } from './bundles.ts';
import { decode, linesOf, readText } from './decode.ts';
import { type Piece, pieceOf } from './records.ts';
import type { Spool } from './spool.ts';

const TEXT_FILE = /\.(?:txt|md|markdown)$/i;
const RECORD_FILE = /\.(?:jsonl|ndjson|json)$/i;

/** A file in another shape altogether would otherwise fill the screen. */
const MOST_BAD_LINES = 20;

export interface Text {
  /** For messages. */
  name: string;
  /** The path of its document, perhaps without the extension. */
  document: string;
  pieces(): Promise<Piece[]>;
}

export interface Search {
  fields: RecordFields;
  spool: Spool;
  unreadable: TextProblem[];
  signal?: AbortSignal;
}

/** An error that is the file's fault, as the end of a sentence about it. Any other is thrown again. */
export function problemOf(name: string, error: unknown): TextProblem {
  if (error instanceof InkcheckError) return { name, cause: error.message };
  if (error instanceof SyntaxError) return { name, cause: 'is not valid JSON. Fix it or write it again.' };
  if (isSystemError(error)) return { name, cause: `cannot be read: ${causeOf(error)}.` };
  throw error;
}

type Entry = [place: string, parse: () => unknown];

/** A line that cannot be parsed is one bad entry, and the file goes on. */
function entriesInLine(line: string, parse: () => unknown[]): Entry[] {
  try {
    return parse().map((record, at, { length }) => [length > 1 ? `${line}, record ${at + 1}` : line, () => record]);
  } catch (error) {
    const fail = (): never => {
      throw error;
    };
    return [[line, fail]];
  }
}

/** JSON Lines; or, if the first line is not a whole record, one JSON value, which is how Unstructured saves. */
async function* entriesOf(path: string, unpack: (json: unknown) => unknown[]): AsyncGenerator<Entry> {
  const whole = async (): Promise<Entry[]> =>
    unpack(JSON.parse(await readText(path))).map((record, at) => [`record ${at + 1}`, () => record]);
  // It is all one line, which may be too long to hold.
  if (basename(path) === DOCSTORE) return yield* await whole();
  let [number, started] = [0, false];
  for await (const bytes of linesOf(path)) {
    number++;
    const opening = bytes.toString('utf8', 0, 80).trim();
    if (opening === '' && bytes.toString().trim() === '') continue;
    if (!started && (opening.startsWith('[') || opening === '{')) return yield* await whole();
    started = true;
    yield* entriesInLine(`line ${number}`, () => unpack(JSON.parse(decode(bytes))));
  }
}

async function spoolRecords(path: string, name: string, { fields, spool, unreadable, signal }: Search): Promise<void> {
  let bad = 0;
  const entries = entriesOf(path, (json) => recordsIn(json, name, fields));
  const next = (): Promise<IteratorResult<Entry> | undefined> =>
    entries.next().catch((error: unknown) => void unreadable.push(problemOf(name, error)));
  for (let entry = await next(); entry && !entry.done && !signal?.aborted; entry = await next()) {
    const [place, parse] = entry.value;
    let found: ReturnType<typeof pieceOf>;
    try {
      found = pieceOf(parse(), fields);
    } catch (error) {
      if (++bad <= MOST_BAD_LINES) unreadable.push(problemOf(`${name}, ${place},`, error));
    }
    if (found) spool.add(found.name, found.piece);
  }
  await entries.return(undefined);
  signal?.throwIfAborted();
  if (bad > MOST_BAD_LINES) unreadable.push({ name, cause: `has ${count(bad - MOST_BAD_LINES, 'more bad line')}.` });
}

/** Paths under `folder`, with `/`. Hidden files are passed over, and links to folders are not followed. */
async function filesIn(folder: string, under: string, unreadable: TextProblem[]): Promise<string[]> {
  const entries = await readdir(join(folder, under), { withFileTypes: true }).catch((error: unknown) => {
    unreadable.push(problemOf(under || folder, error));
    return [];
  });
  const files: string[][] = [];
  for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
    const name = under + entry.name;
    if (entry.isDirectory()) files.push(await filesIn(folder, `${name}/`, unreadable));
    else if (entry.isFile() || entry.isSymbolicLink()) files.push([name]);
  }
  return files.flat().sort();
}

export async function findTexts(path: string, search: Search): Promise<Text[]> {
  const found = await stat(path).catch((error: unknown) => {
    throw new InkcheckError(
      `${path} cannot be read: ${causeOf(error)}. Name a folder of text files, or a JSON Lines file.`,
    );
  });
  const inFolder = found.isDirectory();
  const texts: Text[] = [];
  const names = new Set(inFolder ? await filesIn(path, '', search.unreadable) : [basename(path)]);
  for (const name of names) {
    if (isBesideDocstore(name, names)) continue;
    const whole = inFolder ? join(path, name) : path;
    if (TEXT_FILE.test(name))
      texts.push({
        name,
        document: name.replace(TEXT_FILE, ''),
        pieces: async () => [{ text: await readText(whole) }],
      });
    else if (RECORD_FILE.test(name) || !inFolder) await spoolRecords(whole, name, search);
  }
  const { spool } = search;
  return [
    ...texts,
    ...spool.names().map((name) => ({ name, document: name, pieces: async () => spool.piecesOf(name) })),
  ];
}
