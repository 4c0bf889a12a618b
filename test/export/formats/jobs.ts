// Export jobs made from blocks, with no audit behind them.
import { createHash } from 'node:crypto';

export const BOX = [72, 100, 300, 112];

export const words = (text, box = BOX) => (text ? text.split(' ').map((word) => ({ text: word, box })) : []);

export const block = (kind, text, rest = {}) => ({ kind, box: BOX, words: words(text, rest.box), ...rest });
export const paragraph = (text, rest) => block('paragraph', text, rest);
export const heading = (level, text) => block('heading', text, { level });

export const table = (grid, rest = {}) => ({
  kind: 'table',
  box: BOX,
  rows: grid.length,
  columns: grid[0].length,
  headerRows: 1,
  cells: grid.flatMap((texts, row) =>
    texts.map((text, column) => ({ row, column, rowSpan: 1, columnSpan: 1, box: BOX, words: words(text) })),
  ),
  ...rest,
});

/** The table with one cell grown over its neighbours. */
export function spanning(grid, row, column, { rowSpan = 1, columnSpan = 1 }) {
  const covered = (cell) =>
    cell.row >= row && cell.row < row + rowSpan && cell.column >= column && cell.column < column + columnSpan;
  const cells = grid.cells.flatMap((cell) =>
    cell.row === row && cell.column === column ? { ...cell, rowSpan, columnSpan } : covered(cell) ? [] : cell,
  );
  return { ...grid, cells };
}

export const fault = (code, rest = {}) => ({
  code,
  message: '',
  regions: [],
  remedy: 'shapes',
  confidence: 1,
  ...rest,
});

export const OMITTED = { blocks: [], omitted: true, status: 'excluded' };

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** Each page is its blocks, or whatever it has other than a clean A4 page. */
export const fileOf = (pages, { file = 'a.pdf', ...rest } = {}) => ({
  root: 'papers',
  file,
  name: file,
  path: file,
  sha256: '0'.repeat(64),
  pages: () =>
    pages.map((page, index) => ({
      page: index + 1,
      width: 595,
      height: 842,
      status: 'clean',
      confidence: 1,
      source: 'text-layer',
      diagnoses: [],
      omitted: false,
      ...(Array.isArray(page) ? { blocks: page } : { blocks: [], ...page }),
    })),
  ...rest,
});

export function jobOf(files, options = {}, rest = {}) {
  const [failed, losses] = [[], []];
  return {
    files,
    options: { keepFurniture: false, flagged: 'include', chunkTokens: 512, overlapTokens: 0, ...options },
    threshold: 0.8,
    passwords: [],
    unread: [],
    unfinished: [],
    filesOfNote: () => [],
    withholdsAttachments: () => false,
    failed,
    losses,
    stripped: ({ file }, cause) => void losses.push(`${file} ${cause}`),
    reached: () => undefined,
    fail: ({ file }, cause, locked) => void failed.push(`${file} ${cause}${locked ? ' (locked)' : ''}`),
    ...rest,
  };
}

export const bytesOf = async (content) => Buffer.concat(await Array.fromAsync(content, (part) => Buffer.from(part)));

export async function folderOf(outputs) {
  const folder = {};
  for await (const { path, content } of outputs) folder[path] = await bytesOf(content);
  return folder;
}
