// Turns one document into another by small steps, so that the caret and the history keep their places in all the rest.
import { diffArrays } from 'diff';
import { Fragment, type Node } from 'prosemirror-model';
import { TextSelection, type Transaction } from 'prosemirror-state';
import { wordOf } from './schema.ts';
import { findWord } from './to-blocks.ts';

/** In nodes. Lists that differ by more are replaced whole, since finding the shortest edit would take seconds. */
const LONGEST_EDIT = 400;

interface Hunk {
  from: number;
  olds: readonly Node[];
  news: readonly Node[];
}

const sizeOf = (nodes: readonly Node[]): number => nodes.reduce((sum, { nodeSize }) => sum + nodeSize, 0);

/** The last first, so that each can be made without moving the others. */
function hunksOf(olds: readonly Node[], news: readonly Node[], start: number): Hunk[] {
  const parts = diffArrays([...olds], [...news], { comparator: (a, b) => a.eq(b), maxEditLength: LONGEST_EDIT });
  if (!parts) return [{ from: start, olds, news }];
  const hunks: Hunk[] = [];
  let [from, open] = [start, false];
  for (const { added, removed, value } of parts) {
    if ((added || removed) && !open) hunks.unshift({ from, olds: [], news: [] });
    open = added || removed;
    if (open) hunks[0]![added ? 'news' : 'olds'] = value;
    if (!added) from += sizeOf(value);
  }
  return hunks;
}

function reviseText(tr: Transaction, { from, olds, news }: Hunk): void {
  const [a, b] = [Fragment.from(olds), Fragment.from(news)];
  const start = a.findDiffStart(b);
  if (start === null) return;
  const end = a.findDiffEnd(b)!;
  const overlap = Math.max(0, start - Math.min(end.a, end.b));
  tr.replaceWith(from + start, from + end.a + overlap, b.cut(start, end.b + overlap));
}

const areOfAKind = (a: Node, b: Node): boolean =>
  a.type === b.type || [a, b].every(({ type }) => type.spec.tableRole?.endsWith('cell'));

/** `start` is the position inside `old`. */
function reviseContent(tr: Transaction, old: Node, wanted: Node, start: number, caret: number | undefined): void {
  // Blocks do not hold the space that has just been typed at the end of one, for a word that is still to come.
  const isTyping = caret === start + old.content.size && old.lastChild?.text?.trim() === '';
  for (const hunk of hunksOf(old.children.slice(0, isTyping ? -1 : undefined), wanted.children, start)) {
    const { from, olds, news } = hunk;
    let pos = from + sizeOf(olds);
    if (old.isTextblock) reviseText(tr, hunk);
    else if (olds.length !== news.length || olds.some((node, index) => !areOfAKind(node, news[index]!)))
      tr.replaceWith(from, pos, news);
    else {
      for (let index = olds.length - 1; index >= 0; index--) {
        const [a, b] = [olds[index]!, news[index]!];
        pos -= a.nodeSize;
        if (!a.content.eq(b.content)) reviseContent(tr, a, b, pos + 1, caret);
        if (a.type !== b.type) tr.setNodeMarkup(pos, b.type, b.attrs);
        else if (!a.sameMarkup(b)) for (const name in b.attrs) tr.setNodeAttribute(pos, name, b.attrs[name]);
      }
    }
  }
}

/** The caret stays with its word, wherever that goes. Unless `exactly`, a space that was typed last stays too. */
export function revise(tr: Transaction, wanted: Node, exactly = false): Transaction {
  const { $head, empty } = tr.selection;
  const before = wordOf($head.nodeBefore);
  const word = before ?? wordOf($head.nodeAfter);
  const offset = before ? $head.nodeBefore!.nodeSize : 0;
  reviseContent(tr, tr.doc, wanted, 0, exactly ? undefined : $head.pos);
  if (tr.doc.attrs.replaced !== wanted.attrs.replaced) tr.setDocAttribute('replaced', wanted.attrs.replaced);
  const { nodeBefore, nodeAfter } = tr.selection.$head;
  const hasStayed = [nodeBefore, nodeAfter].some((node) => wordOf(node)?.id === word?.id);
  const range = word && (!hasStayed || (empty && !tr.selection.empty)) && findWord(tr.doc, word.id);
  return range ? tr.setSelection(TextSelection.create(tr.doc, Math.min(range.to, range.from + offset))) : tr;
}
