// How the text that an export holds differs from the file's own, with the place of each word on the page.
import { type Block, withoutFurniture, type Word, wordsOfBlock } from './blocks.ts';
import { diffWords, splitWords, type Stretch } from './differences.ts';
import { type Box, boxAround } from './geometry.ts';
import type { PageReading } from './page.ts';
import { blockText } from './plain-text.ts';

export interface LocatedWord {
  text: string;
  /** Left out for text that lies nowhere on the page. */
  box?: Box;
  word?: Word;
}

export interface LocatedStretch {
  kind: Stretch['kind'];
  words: LocatedWord[];
}

/** A label or a bracket that the export adds has the box of its block. */
function located(block: Block): LocatedWord[] {
  const words = wordsOfBlock(block);
  let next = 0;
  return splitWords(blockText(block)).map((text) => {
    const word = words[next];
    if (!word || !(text.includes(word.text) || word.text.includes(text))) return { text, box: block.box };
    for (let rest = text; words[next] && rest.includes(splitWords(words[next]!.text).at(-1) ?? ''); next++) {
      rest = rest.slice(rest.indexOf(words[next]!.text) + words[next]!.text.length);
    }
    return { text, box: word.box, word };
  });
}

export function exportChanges(
  { rawText, diagnoses, blocks }: Pick<PageReading, 'rawText' | 'diagnoses'> & { blocks: readonly Block[] },
  excluded: boolean,
): LocatedStretch[] {
  const raw = splitWords(rawText.replace(/(?!\s)[\p{Cc}\p{Co}]/gu, '\uFFFD'));
  const exported = excluded ? [] : withoutFurniture(blocks).flatMap(located);
  const hidden = diagnoses.flatMap(({ hiddenText = '', regions }) => {
    const box = regions.length > 0 ? boxAround(regions.map((region) => ({ box: region }))) : undefined;
    return splitWords(hiddenText).map((text): LocatedWord => ({ text, box }));
  });
  const leftOut = [...blocks.filter(({ kind }) => excluded || kind === 'furniture').flatMap(located), ...hidden];
  const elsewhere = Map.groupBy(leftOut, ({ text }) => text);
  const stretches = diffWords(
    raw,
    exported.map(({ text }) => text),
  );
  let next = 0;
  return stretches.map(({ kind, words }, index) => {
    if (kind !== 'removed') return { kind, words: exported.slice(next, (next += words.length)) };
    const added = stretches[index + 1]?.kind === 'added' ? stretches[index + 1]!.words.length : 0;
    const placeOf = (text: string, at: number): LocatedWord | undefined =>
      elsewhere.get(text)?.shift() ??
      (added > 0
        ? exported[next + Math.floor((at * added) / words.length)]
        : (exported.find((one) => one.text === text) ?? exported[Math.max(0, next - 1)]));
    return { kind, words: words.map((text, at) => ({ ...placeOf(text, at), text })) };
  });
}
