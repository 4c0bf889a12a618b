// Keeps the marks true to the text while someone types: one for each word, and none on the spaces between.
import type { Node } from 'prosemirror-model';
import type { Transaction } from 'prosemirror-state';
import { newId } from '../../../shared/editing/identity.ts';
import { type Box, boxAround } from '../../../shared/geometry.ts';
import { markOf, schema, type Traits, traitsOf, wordOf, type WordTraits } from './schema.ts';

export interface Textblock {
  node: Node;
  pos: number;
}

/** The textblocks of each document that lie where the two differ. */
export function changedTextblocks(before: Node, after: Node): [Textblock[], Textblock[]] {
  const start = before.content.findDiffStart(after.content);
  if (start === null) return [[], []];
  const end = before.content.findDiffEnd(after.content)!;
  const overlap = Math.max(0, start - Math.min(end.a, end.b));
  function within(doc: Node, to: number): Textblock[] {
    const found: Textblock[] = [];
    doc.nodesBetween(start!, to + overlap, (node, pos) => void (node.isTextblock && found.push({ node, pos })));
    return found;
  }
  return [within(before, end.a), within(after, end.b)];
}

/** Letters with no space among them, under one word's mark or none. */
interface Run {
  from: number;
  to: number;
  text: string;
  word: WordTraits | undefined;
  /** The mark covers it whole. */
  isMarked: boolean;
}

/** Letters without a mark belong to the word that they follow. */
function runsIn({ node: textblock, pos }: Textblock): Run[] {
  const runs: Run[] = [];
  textblock.forEach((node, offset) => {
    const word = wordOf(node);
    for (const { 0: text, index } of node.text!.matchAll(/\S+/g)) {
      const [from, last] = [pos + 1 + offset + index, runs.at(-1)];
      const to = from + text.length;
      if (last?.to === from && (!word || word.id === last.word?.id))
        Object.assign(last, { to, text: last.text + text, isMarked: false });
      else runs.push({ from, to, text, word, isMarked: word !== undefined });
    }
  });
  return runs;
}

/** The box of the cell or block that holds the position, or else of the page. */
function boxAt(doc: Node, pos: number): Box {
  const $pos = doc.resolve(pos);
  for (let depth = $pos.depth; depth > 0; depth--) {
    const { box, traits } = $pos.node(depth).attrs;
    if (box ?? traits?.box) return box ?? traits.box;
  }
  return doc.attrs.page;
}

function idsOutside(doc: Node, textblocks: readonly Textblock[]): Set<string | undefined> {
  const [ids, inside] = [new Set<string | undefined>(), new Set(textblocks.map(({ pos }) => pos))];
  doc.descendants((node, pos) => {
    if (node.isText) ids.add(wordOf(node)?.id);
    return !inside.has(pos);
  });
  return ids;
}

/** `pasted` words come with their doubts. One that is retyped is no longer in doubt. */
export function markWords(
  tr: Transaction,
  olds: readonly Textblock[],
  news: readonly Textblock[],
  pasted: boolean,
): void {
  const spelt = new Map(olds.flatMap(runsIn).map(({ word, text }) => [word?.id, text]));
  const runsByBlock = news.map(runsIn);
  const claims = Map.groupBy(runsByBlock.flat(), ({ word }) => word?.id);
  // A word that has come from elsewhere may be a copy.
  const hasArrivals = [...claims.keys()].some((id) => id !== undefined && !spelt.has(id));
  const taken = hasArrivals ? idsOutside(tr.doc, news) : new Set();

  function settled(run: Run, near: Box): WordTraits {
    const { word, text } = run;
    const typed = { id: newId(), box: near, typed: true };
    if (!word || taken.has(word.id)) return typed;
    const [was, rivals] = [spelt.get(word.id), claims.get(word.id)!];
    const intact = rivals.find((one) => one.text === was);
    if (run === intact || (run === rivals[0] && was === undefined && pasted)) return word;
    const { confidence, alternative, ...sure } = word;
    if (intact) return typed;
    if (run === rivals[0]) return confidence === undefined && alternative === undefined ? word : sure;
    // The second half of a word that was split lies where the whole did.
    const { label: _, ...half } = sure;
    return was?.endsWith(text) ? { ...half, id: newId() } : typed;
  }

  news.forEach(({ node, pos }, index) => {
    const runs = runsByBlock[index]!;
    let near = runs.find(({ word }) => word && !taken.has(word.id))?.word?.box ?? boxAt(tr.doc, pos + 1);
    node.forEach((text, offset) => {
      for (const space of text.marks.length > 0 ? text.text!.matchAll(/\s+/g) : []) {
        const from = pos + 1 + offset + space.index;
        tr.removeMark(from, from + space[0].length, schema.marks.word);
      }
    });
    for (const run of runs) {
      const word = settled(run, near);
      if (word !== run.word || !run.isMarked) tr.addMark(run.from, run.to, markOf(word));
      near = word.box;
    }
  });
}

const wordsIn = (node: Node): WordTraits[] => node.children.flatMap((text) => wordOf(text) ?? []);

/** After blocks are split or joined: each has the box of its own words, and no body text is left in a header. */
export function refitBlocks(tr: Transaction, olds: readonly Textblock[], news: readonly Textblock[]): void {
  if (olds.length === 1 && news.length === 1) return;
  const body = olds.filter(({ node }) => traitsOf(node).kind !== 'furniture').flatMap(({ node }) => wordsIn(node));
  const bodyIds = new Set(body.map(({ id }) => id));
  for (const { node, pos } of news) {
    const { parent } = tr.doc.resolve(pos);
    if (parent.type.spec.tableRole || olds.some((old) => old.node === node)) continue;
    const words = wordsIn(tr.doc.nodeAt(pos)!);
    const placed = words.filter(({ typed }) => !typed);
    const traits = traitsOf(node);
    const [left, top, right, bottom] = placed.length > 0 ? boxAround(placed) : boxAt(tr.doc, pos + 1);
    // An item's box takes in its bullet.
    const edge = parent.type === schema.nodes.list_item ? (traits.box?.[0] ?? left) : left;
    const isBody = traits.kind === 'furniture' && words.some(({ id }) => bodyIds.has(id));
    const refitted: Traits = {
      ...(isBody ? { kind: 'paragraph' } : traits),
      box: [Math.min(edge, left), top, right, bottom],
    };
    tr.setNodeAttribute(pos, 'traits', refitted);
  }
}
