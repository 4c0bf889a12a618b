// What follows each letter, deletion or paste.
import { isHistoryTransaction } from 'prosemirror-history';
import type { Node } from 'prosemirror-model';
import { type EditorState, Plugin, PluginKey, TextSelection, type Transaction } from 'prosemirror-state';
import { isLabel } from '../../../shared/list-markers.ts';
import { keptAligned } from '../../../shared/printed/typing.ts';
import { markOf, schema, traitsOf, wordOf } from './schema.ts';
import { changedTextblocks, markWords, refitBlocks, type Textblock } from './word-marks.ts';

/** Set on a transaction whose words are whole and marked already. */
export const MARKED = 'marked';
/** Set while an accent or a Chinese word is being composed, which any change to its text or marks would break off. */
export const COMPOSING = 'composing';

/** Its state is the document as it was before the composition that is under way. */
const key = new PluginKey<Node | null>('typing');

/** Text that is typed at the start of a block is a new word, as it is after a space. */
export function typeText(state: EditorState, from: number, to: number, text: string): Transaction {
  const isNew = from === to && !state.storedMarks && state.doc.resolve(from).parentOffset === 0;
  return isNew ? state.tr.insert(from, schema.text(text)) : state.tr.insertText(text, from, to);
}

/** A number or a letter that is typed at the start of an item becomes its label with the space after it. */
function markLabel(tr: Transaction): void {
  const { $head } = tr.selection;
  const first = $head.parent.firstChild;
  const word = wordOf(first);
  if (!word?.typed || word.label || $head.depth < 3 || $head.node(-1).type !== schema.nodes.list_item) return;
  if (isLabel(first!.text!) && $head.parentOffset === first!.nodeSize + 1 && $head.nodeBefore!.text!.startsWith(' '))
    tr.addMark($head.start(), $head.pos - 1, markOf({ ...word, label: true }));
}

/** Adds and removes only spaces. */
function keepColumns(tr: Transaction, old: Node, { node, pos }: Textblock): void {
  const { $head } = tr.selection;
  if ($head.parent !== node) return;
  const text = node.textContent;
  const aligned = keptAligned(old.textContent, { text, caret: $head.parentOffset });
  if (aligned.text === text) return;
  const gapsOf = (lines: string): RegExpExecArray[] => [...lines.matchAll(/(?<![ ])[ ]*(?=[^ ]|$)/g)];
  const wanted = gapsOf(aligned.text);
  for (const [at, { 0: gap, index }] of [...gapsOf(text).entries()].toReversed()) {
    const [end, lack] = [pos + 1 + index + gap.length, wanted[at]![0].length - gap.length];
    if (lack > 0) tr.insert(end, schema.text(' '.repeat(lack)));
    else if (lack < 0) tr.delete(end + lack, end);
  }
  tr.setSelection(TextSelection.create(tr.doc, pos + 1 + aligned.caret));
}

export const typing = new Plugin<Node | null>({
  key,
  state: {
    init: () => null,
    apply: (tr, composedOn) => (tr.getMeta(key) ? null : (composedOn ?? (tr.getMeta(COMPOSING) ? tr.before : null))),
  },
  appendTransaction(trs, old, state) {
    const root = (trs[0]!.getMeta('appendedTransaction') as Transaction | undefined) ?? trs[0]!;
    const before = key.getState(state) ?? old.doc;
    if (before === state.doc || root.getMeta(COMPOSING) || root.getMeta(MARKED) || isHistoryTransaction(root))
      return null;
    const tr = state.tr.setMeta(key, true);
    const [olds, news] = changedTextblocks(before, state.doc);
    markWords(tr, olds, news, ['paste', 'drop'].includes(root.getMeta('uiEvent')));
    refitBlocks(tr, olds, news);
    markLabel(tr);
    if (olds.length === 1 && news.length === 1 && traitsOf(news[0]!.node).kind === 'preformatted')
      keepColumns(tr, olds[0]!.node, { pos: news[0]!.pos, node: tr.doc.nodeAt(news[0]!.pos)! });
    // A word that has just been deleted gives its place to the next that is typed.
    return tr.setStoredMarks(state.storedMarks);
  },
});
