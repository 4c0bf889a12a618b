// Puts another reading of some of a page's words in their place. Every other word stays as the reviewer has it.
import { type Block, type Word, wordsOfBlock } from '../blocks.ts';
import { areaOf, type Box, boxAround, grown, holdsCentre, mostCovered, overlapArea, union } from '../geometry.ts';
import { isBullet } from '../list-markers.ts';
import { listsOf, mapLists, mapWords, type WordList } from '../word-lists.ts';
import { allWords, hasWords, isPlaced, newId, spaced } from './identity.ts';
import { bulletBoxes, insertedByPlace, precedes, withoutEmptied } from './places.ts';

/** In points. A word's box may stop just short of its ink. */
const INK_MARGIN = 1;

const spelling = ({ id, text }: Word): string => `${id} ${text}`;

/** The box to read, so that its edge cuts none of those words in two. */
export function aroundWholeWords(drawn: Box, words: readonly Word[]): Box {
  const touched = words.filter((word) => isPlaced(word) && overlapArea(word.box, drawn) > 0);
  return touched.length > 0 ? union(drawn, grown(boxAround(touched), INK_MARGIN)) : drawn;
}

/**
 * Changes the words whose centres lie in the region to those of a fresh reading. `asked` is the text as it was when
 * the box was drawn: a word that has been retyped or deleted since stays so.
 */
export function withRegionRead(
  blocks: readonly Block[],
  region: Box,
  fresh: readonly Block[],
  asked = blocks,
): Block[] {
  const [now, then] = [allWords(blocks).filter(isPlaced), allWords(asked).filter(isPlaced)];
  const [isNow, wasThen] = [new Set(now.map(spelling)), new Set(then.map(spelling))];
  const readBullets = bulletBoxes(fresh);
  const isReadAsBullet = ({ text, box }: Word): boolean =>
    isBullet(text) && readBullets.some((bullet) => overlapArea(bullet, box) > 0);
  const old = new Set(
    now.filter((word) => holdsCentre(region, word.box) && wasThen.has(spelling(word)) && !isReadAsBullet(word)),
  );
  const known = [...now, ...then.filter((word) => !isNow.has(spelling(word)))];
  const bullets = bulletBoxes(blocks);
  function isWanted({ box }: Word): boolean {
    const under = mostCovered(known, box);
    if (under && (holdsCentre(under.box, box) || holdsCentre(box, under.box))) return old.has(under);
    return holdsCentre(region, box) && !bullets.some((bullet) => holdsCentre(bullet, box));
  }
  // A word that is now read as part of its neighbour outside the box would otherwise have nothing in its place.
  const unwanted = new Set(allWords(fresh).filter((word) => !isWanted(word)));
  const replaced = [...old].filter((word) => ![...unwanted].some(({ box }) => holdsCentre(box, word.box)));
  return replaceWords(
    blocks,
    new Set(replaced),
    mapWords(fresh, (word) => (unwanted.has(word) ? [] : [word])),
    true,
  );
}

/** Carries what changed between two readings of a page over to an edit of the first. Retyped and deleted words stay so. */
export function followReading(edit: readonly Block[], before: readonly Block[], after: readonly Block[]): Block[] {
  const [was, is, kept] = [before, after, edit].map((blocks) => new Set(allWords(blocks).map(spelling))) as [
    Set<string>,
    Set<string>,
    Set<string>,
  ];
  const isGone = (word: Word): boolean => was.has(spelling(word)) && !is.has(spelling(word));
  const retyped = allWords(before).filter((word) => isGone(word) && !kept.has(spelling(word)));
  const isNew = (word: Word): boolean =>
    !was.has(spelling(word)) && !kept.has(spelling(word)) && !retyped.some(({ box }) => holdsCentre(box, word.box));
  const fresh = mapWords(after, (word) => (isNew(word) ? [word] : []));
  const followed = replaceWords(edit, new Set(allWords(edit).filter(isGone)), fresh, false);
  // A line of furniture that is put back, or left out again, changes only its kind.
  return followed.map((block) => {
    const twinIn = (blocks: readonly Block[]): Block | undefined =>
      blocks.find(({ box }) => box.join() === block.box.join());
    const [from, to] = [twinIn(before), twinIn(after)];
    const turned = to && from?.kind === block.kind && (from.kind === 'furniture') !== (to.kind === 'furniture');
    return turned && to.kind !== 'table' ? { ...to, words: wordsOfBlock(block) } : block;
  });
}

/**
 * Each fresh word goes where the old one under it was, or into the block or cell around it. The rest are new blocks.
 * With `whole`, letters that were typed onto the front of an old word go with it.
 */
function replaceWords(
  blocks: readonly Block[],
  old: ReadonlySet<Word>,
  reading: readonly Block[],
  whole: boolean,
): Block[] {
  const taken = new Set(allWords(blocks).flatMap((word) => (old.has(word) ? [] : word.id)));
  const fresh = mapWords(reading, (word) => [taken.has(word.id) ? { ...word, id: newId() } : word]);
  const sequence = allWords(fresh);
  const heirs = Map.groupBy(sequence, (word) => mostCovered(old, word.box));
  const lists = placedLists(blocks);
  const added = Map.groupBy(heirs.get(undefined) ?? [], (word) => lists.find(({ box }) => holdsCentre(box, word.box)));
  const previous = new Map(sequence.map((word, index) => [word, sequence[index - 1]]));

  const changed = mapLists(blocks, (list) => {
    const { words } = list;
    const isFront = (at: number): boolean =>
      whole && words[at]?.typed === true && words[at + 1]?.before === '' && old.has(words[at + 1]!);
    const slots = words.flatMap((word, index) => {
      if (isFront(index)) return [];
      if (!old.has(word)) return [{ from: word, word }];
      const runsOn = words[index + 1]?.before === '' && !word.text.endsWith('-');
      const { before } = isFront(index - 1) ? words[index - 1]! : word;
      return (heirs.get(word) ?? []).map((heir, at, all) => {
        const text = runsOn && at === all.length - 1 ? heir.text.replace(/(?<=.)[-‐\u00AD]$/, '') : heir.text;
        const marks = { ...(word.struck && { struck: true }), ...(word.label && at === 0 && { label: true }) };
        return { from: heir, word: spaced({ ...heir, text, ...marks }, at === 0 ? before : undefined) };
      });
    });
    for (const word of added.get(list) ?? []) {
      const at = slots.findLastIndex(({ from }) => from === previous.get(word) || precedes(from.box, word.box));
      slots.splice(at + 1, 0, { from: word, word: spaced(word) });
    }
    return slots.map(({ from, word }, index) =>
      from.before === '' && index > 0 && previous.get(from) === slots[index - 1]!.from ? spaced(word, '') : word,
    );
  });
  const homeless = new Set(added.get(undefined));
  const leftOver = mapWords(fresh, (word) => (homeless.has(word) ? [word] : [])).filter(hasWords);
  return leftOver.reduce(insertedByPlace, withoutEmptied(blocks, changed));
}

/** The blocks and cells that have a place of their own on the page, smallest first. */
const placedLists = (blocks: readonly Block[]): WordList[] =>
  blocks
    .flatMap((block) =>
      listsOf(block).filter((list) =>
        list === block ? list.words.some(isPlaced) : list.box.join() !== block.box.join(),
      ),
    )
    .sort((a, b) => areaOf(a.box) - areaOf(b.box));
