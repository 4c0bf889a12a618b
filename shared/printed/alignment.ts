// Keeps the columns of a region as printed under each other while its words change.
import stringWidth from 'string-width';
import { markedText, type Preformatted, type Table, type Word } from '../blocks.ts';
import { centreY, heightOf, mostCovered, overlapX, overlapY } from '../geometry.ts';
import { MIN_GAP, nextColumn, type Piece, piecesOf } from './pieces.ts';

/** `from` and `to` are where each piece stood before its words changed. What no longer fits widens its whole column. */
function setOut(lines: readonly (readonly Piece[])[]): Word[] {
  const pieces = lines.flat();
  const starts = new Map(pieces.map((piece) => [piece, piece.from]));
  const widths = new Map(pieces.map((piece) => [piece, stringWidth(markedText(piece.words))]));
  const endOf = (piece: Piece): number => starts.get(piece)! + widths.get(piece)!;
  const rightOf = new Map(lines.flatMap((line) => line.map((piece, index) => [piece, line[index + 1]])));
  for (const left of pieces.toSorted((a, b) => a.to - b.to)) {
    const right = rightOf.get(left);
    const hasGrown = widths.get(left)! > left.to - left.from;
    const limits = [...(right ? [right] : []), ...(hasGrown ? nextColumn(lines, left) : [])];
    const lack = limits.reduce((most, limit) => Math.max(most, endOf(left) + MIN_GAP - starts.get(limit)!), 0);
    if (lack === 0) continue;
    for (const piece of pieces) {
      if (piece === right || (piece !== left && piece.from >= left.to)) starts.set(piece, starts.get(piece)! + lack);
    }
  }
  const words: Word[] = [];
  let blank = false;
  for (const line of lines) {
    blank ||= line.length === 0;
    let last: Piece | undefined;
    for (const piece of line) {
      const [first, ...rest] = piece.words;
      if (!first) continue;
      const lineBreak = last || words.length === 0 ? '' : blank ? '\n\n' : '\n';
      words.push({ ...first, before: lineBreak + ' '.repeat(starts.get(piece)! - (last ? endOf(last) : 0)) }, ...rest);
      [last, blank] = [piece, false];
    }
  }
  return words;
}

const inPiece = (word: Word): Word => {
  const { before, ...rest } = word;
  return before === undefined || before === '' ? word : rest;
};

const looksAlike = (a: Word, b: Word): boolean => a.text === b.text && a.before === b.before && a.struck === b.struck;

/** Sets `words` out in the block's lines and columns, each where the word that it replaces stood. */
export function realigned(block: Preformatted, words: Word[]): Word[] {
  if (words.length === block.words.length && words.every((word, at) => looksAlike(word, block.words[at]!)))
    return words;
  const homes = new Map<Word, Piece>();
  const lines = piecesOf(block).map((line) =>
    line.map((old) => {
      const piece: Piece = { ...old, words: [] };
      for (const word of old.words) homes.set(word, piece);
      return piece;
    }),
  );
  const [olds, lineOf] = [[...homes.keys()], new Map(lines.flatMap((line) => line.map((piece) => [piece, line])))];
  if (olds.length === 0) return words;

  /** For a word where the block had none: on the line that is level with it, under the nearest word across the page. */
  function newHome(word: Word): Piece {
    const { box } = word;
    const most = (score: (old: Word) => number): Word => olds.reduce((a, b) => (score(b) > score(a) ? b : a));
    const level = most((old) => overlapY(old.box, box));
    let line = lineOf.get(homes.get(level)!)!;
    if (overlapY(level.box, box) <= 0)
      lines.splice(lines.indexOf(line) + Number(centreY(box) > centreY(level.box)), 0, (line = []));
    const nearest = most((old) => -Math.abs(old.box[0] - box[0]) - Math.abs(old.box[2] - box[2]));
    const { from, to } = homes.get(nearest)!;
    const isBeside = (old: Word): boolean =>
      lineOf.get(homes.get(old)!) === line && overlapX(old.box, box) > -heightOf(box) / 2;
    const beside = olds.find(isBeside);
    const piece = beside ? homes.get(beside)! : (line.find((other) => other.from === from) ?? { from, to, words: [] });
    if (!line.includes(piece)) line.push(piece);
    line.sort((a, b) => a.from - b.from);
    lineOf.set(piece, line);
    homes.set(word, piece);
    olds.push(word);
    return piece;
  }

  // Where two words overlap, the smaller is covered as much by either.
  const byBox = new Map(olds.toReversed().map((old) => [old.box.join(), old]));
  for (const word of words) {
    const home =
      homes.get(word) ?? homes.get(byBox.get(word.box.join()) ?? mostCovered(olds, word.box)!) ?? newHome(word);
    home.words.push(inPiece(word));
  }
  return setOut(lines);
}

/** A line for each row, for a table whose words have no places on the page. */
export function gridAsPrinted({ box, rows, cells }: Table): Preformatted {
  const lines = Array.from({ length: rows }, (): Piece[] => []);
  for (const { row, column, columnSpan, words } of cells)
    lines[row]!.push({ from: column, to: column + columnSpan, words: words.map(inPiece) });
  return { kind: 'preformatted', box, words: setOut(lines) };
}
