// A reviewer's edits, as changes to blocks.
import { type Block, joinWords, type TextBlock, type Word, wordsOfBlock } from './blocks.ts';
import { diffWords } from './differences.ts';
import { type Box, boxAround, centreY, holdsCentre, overlapX } from './geometry.ts';

/** The words of `text`. Those that have not changed keep their boxes, and the others take the boxes that they replace. */
export function rewriteWords(words: readonly Word[], text: string, fallback: Box): Word[] {
  const old = groupUnspaced(words);
  const typed = [...text.normalize('NFC').matchAll(/(\s*)(\S+)/g)];
  const result: Word[][] = [];
  let next = 0;
  let replaced: Word[][] = [];
  for (const stretch of diffWords(
    old.map(joinWords),
    typed.map((match) => match[2]!),
  )) {
    if (stretch.kind === 'added') {
      const near = result.at(-1)?.at(-1)?.box ?? old[next]?.[0]?.box ?? fallback;
      stretch.words.forEach((word, index) => {
        const under = replaced[Math.floor((index * replaced.length) / stretch.words.length)];
        result.push(under ? respell(under, word) : [{ text: word, box: near }]);
      });
      continue;
    }
    const passed = old.slice(next, (next += stretch.words.length));
    replaced = stretch.kind === 'removed' ? passed : [];
    if (stretch.kind === 'same') result.push(...passed);
  }
  return result.flatMap(([first, ...rest], index) => {
    const { before: _, ...word } = first!;
    const gap = typed[index]![1]!;
    return [index === 0 || gap === ' ' ? word : { ...word, before: gap }, ...rest];
  });
}

/** Words with nothing between them, such as the lines of a Chinese paragraph, are one word to a typist. */
function groupUnspaced(words: readonly Word[]): Word[][] {
  const groups: Word[][] = [];
  for (const word of words) {
    if (word.before === '' && groups.length > 0) groups.at(-1)!.push(word);
    else groups.push([word]);
  }
  return groups;
}

/** Keeps the parts at either end that still match. */
function respell(parts: readonly Word[], text: string): Word[] {
  let [from, to, rest] = [0, parts.length, text];
  const fits = (part: Word): boolean => to - from > 1 && rest.length > part.text.length;
  while (fits(parts[from]!) && rest.startsWith(parts[from]!.text)) rest = rest.slice(parts[from++]!.text.length);
  while (fits(parts[to - 1]!) && rest.endsWith(parts[to - 1]!.text)) rest = rest.slice(0, -parts[--to]!.text.length);
  return [
    ...parts.slice(0, from),
    { text: rest, box: boxAround(parts.slice(from, to)), before: '' },
    ...parts.slice(to),
  ];
}

/** Ready to store: a typed line break starts a new block, stray white space goes, and so do emptied blocks. */
export function tidied(blocks: readonly Block[]): Block[] {
  const spaced = (words: readonly Word[]): Word[] =>
    words.map(({ before, ...word }, index) => (before === '' && index > 0 ? { ...word, before } : word));
  return blocks.flatMap((block): Block[] => {
    if (block.kind === 'table') {
      return [
        { ...block, doubtful: false, cells: block.cells.map((cell) => ({ ...cell, words: spaced(cell.words) })) },
      ];
    }
    if (block.kind === 'code') return block.words.length > 0 ? [block] : [];
    const lines: Word[][] = [];
    for (const word of block.words) {
      if (lines.length === 0 || word.before?.includes('\n')) lines.push([]);
      lines.at(-1)!.push(word);
    }
    return lines.map((line) => ({
      ...block,
      words: spaced(line),
      box: lines.length > 1 ? boxAround(line) : block.box,
    }));
  });
}

export const paragraphAt = (box: Box, words: Word[] = []): TextBlock => ({ kind: 'paragraph', box, words });

/** Puts a fresh reading of a region in place of the words that lay in it. */
export function replaceRegion(blocks: readonly Block[], region: Box, fresh: readonly Block[]): Block[] {
  const inside = ({ box }: { box: Box }): boolean => holdsCentre(region, box);
  const freshWords = fresh.flatMap(wordsOfBlock);
  const touched = blocks.filter((block) =>
    block.kind === 'table'
      ? block.cells.some((cell) => inside(cell) || cell.words.some(inside))
      : block.words.some(inside),
  );
  const spliced = (words: Word[], put: Word[]): Word[] => {
    const at = words.some(inside) ? words.findIndex(inside) : words.length;
    return [...words.slice(0, at), ...put, ...words.slice(at).filter((word) => !inside(word))];
  };
  const whole = (block: Block): boolean =>
    block.kind === 'table' ? block.cells.every(inside) : block.words.every(inside);

  // Part of one block: the block keeps its kind and its grid.
  if (touched.length === 1 && !whole(touched[0]!)) {
    return blocks.map((block) => {
      if (block !== touched[0]) return block;
      if (block.kind !== 'table') return { ...block, words: spliced(block.words, freshWords) };
      const homeOf = (word: Word): unknown =>
        block.cells.find((cell) => holdsCentre(cell.box, word.box)) ??
        block.cells.find((cell) => inside(cell) || cell.words.some(inside));
      const cells = block.cells.map((cell) => ({
        ...cell,
        words: spliced(
          cell.words,
          freshWords.filter((word) => homeOf(word) === cell),
        ),
      }));
      return { ...block, cells };
    });
  }
  const below = blocks.findIndex(({ box }) => overlapX(box, region) > 0 && centreY(box) > centreY(region));
  const first = touched[0];
  const startsOutside = first && first.kind !== 'table' && !inside(first.words[0]!);
  const at = first ? blocks.indexOf(first) + Number(startsOutside) : below < 0 ? blocks.length : below;
  const rest = blocks.map((block): Block[] => {
    if (!touched.includes(block)) return [block];
    if (whole(block)) return [];
    if (block.kind !== 'table') return [{ ...block, words: spliced(block.words, []) }];
    return [{ ...block, cells: block.cells.map((cell) => ({ ...cell, words: spliced(cell.words, []) })) }];
  });
  return [...rest.slice(0, at).flat(), ...fresh, ...rest.slice(at).flat()];
}
