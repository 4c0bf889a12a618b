// Changes to the block that has the caret. None of them loses a word, unless it deletes the block.
import type { Node } from 'prosemirror-model';
import { liftListItem, sinkListItem, splitListItem } from 'prosemirror-schema-list';
import { type Command, EditorState, Selection, TextSelection, type Transaction } from 'prosemirror-state';
import { isInTable } from 'prosemirror-tables';
import type { Block } from '../../../shared/blocks.ts';
import { paragraphAt } from '../../../shared/corrections.ts';
import { asKind, type BlockKind } from '../../../shared/editing/kinds.ts';
import { union } from '../../../shared/geometry.ts';
import { isLabel } from '../../../shared/list-markers.ts';
import { asTool, rewrite } from './editor-state.ts';
import { markOf, schema, traitsOf, wordOf } from './schema.ts';
import { findWord, locatedBlocks, toBlocks } from './to-blocks.ts';

const DEEPEST_ITEM = 8;

const { list_item: item } = schema.nodes;

/** The block that has the caret, and its number from 0. */
export function caretBlock({ doc, selection }: EditorState): { block: Block; pos: number; index: number } {
  const blocks = locatedBlocks(doc);
  const index = Math.max(
    0,
    blocks.findLastIndex(({ pos }) => pos <= selection.from),
  );
  return { ...blocks[index]!, index };
}

/** The transaction of a command of ProseMirror's, to add to, if the command applies. */
export function transactionOf(command: Command, state: EditorState): Transaction | undefined {
  let made: Transaction | undefined;
  command(state, (tr) => (made = tr));
  return made;
}

/** `caret` is the block that is to have it, if it does not simply stay with its word. */
type Change = (blocks: Block[], at: number) => { blocks: Block[]; caret?: number } | undefined;

const changing =
  (change: Change): Command =>
  (state, dispatch) => {
    const { index, pos } = caretBlock(state);
    const changed = change(toBlocks(state.doc), index);
    if (!changed || !dispatch) return changed !== undefined;
    const tr = rewrite(state.tr, changed.blocks);
    const target = changed.caret === undefined ? undefined : locatedBlocks(tr.doc)[changed.caret];
    const offset =
      target && changed.blocks[changed.caret!] === toBlocks(state.doc)[index] ? state.selection.from - pos : 0;
    if (target) tr.setSelection(Selection.near(tr.doc.resolve(Math.min(target.pos + offset, tr.doc.content.size))));
    dispatch(tr.scrollIntoView());
    return true;
  };

export const setKind = (kind: BlockKind): Command =>
  changing((blocks, at) => {
    const made = asKind(blocks[at]!, kind);
    const isEmpty = made.every((block) => block.kind === 'table' || block.words.length === 0);
    return { blocks: blocks.toSpliced(at, 1, ...made), caret: isEmpty ? at : undefined };
  });

export const moveBlock = (by: -1 | 1): Command =>
  changing((blocks, at) => {
    const other = blocks[at + by];
    return other && { blocks: blocks.with(at, other).with(at + by, blocks[at]!), caret: at + by };
  });

export const addBelow = changing((blocks, at) => ({
  blocks: blocks.toSpliced(at + 1, 0, paragraphAt(blocks[at]!.box)),
  caret: at + 1,
}));

export const deleteBlock = changing((blocks, at) => ({ blocks: blocks.toSpliced(at, 1), caret: Math.max(0, at - 1) }));

/** Joins the block to the one above it, or the one below to it. Lines as printed stay lines, and so stay out of lists. */
export const joinBlock =
  (towards: -1 | 1): Command =>
  (state, dispatch) => {
    const at = caretBlock(state).index + Math.max(0, towards);
    const { [at - 1]: first, [at]: second } = locatedBlocks(state.doc);
    if (!first || !second || first.block.kind === 'table' || second.block.kind === 'table') return false;
    const [upper, lower] = [state.doc.nodeAt(first.pos)!, state.doc.nodeAt(second.pos)!];
    if (lower.type.spec.code && first.block.kind === 'list-item') return false;
    if (!dispatch) return true;
    const blocks = toBlocks(state.doc);
    const words = second.block.words.map((word, index) => {
      if (index > 0 || upper.content.size === 0) return word;
      return { ...word, before: upper.type.spec.code || lower.type.spec.code ? `\n${word.before ?? ''}` : undefined };
    });
    const takesOver = first.block.words.length === 0 || (words.length > 0 && outranks(lower, upper));
    const joined = { ...(takesOver ? second.block : first.block), words: [...first.block.words, ...words] };
    const box =
      first.block.words.length > 0 && words.length > 0 ? union(first.block.box, second.block.box) : joined.box;
    const tr = rewrite(state.tr, blocks.toSpliced(at - 1, 2, { ...joined, box }));
    const { pos } = locatedBlocks(tr.doc)[at - 1]!;
    const seam = (words[0] && findWord(tr.doc, words[0].id)?.from) ?? pos + 1 + tr.doc.nodeAt(pos)!.content.size;
    dispatch(tr.setSelection(TextSelection.create(tr.doc, seam)).scrollIntoView());
    return true;
  };

/** A joined block is of the first one's kind, unless that would leave body text out of exports or undo columns. */
const outranks = (lower: Node, upper: Node): boolean =>
  traitsOf(lower).kind === 'preformatted' || traitsOf(upper).kind === 'furniture';

/** Backspace at the start of a block, or Delete at its end. An empty block beside a table goes. */
export const joinAtEdge =
  (towards: -1 | 1): Command =>
  (state, dispatch) => {
    const { $head, empty } = state.selection;
    if (!empty || $head.parentOffset !== (towards < 0 ? 0 : $head.parent.content.size)) return false;
    if (isInTable(state)) return $head.node(-1).childCount === 1;
    if (!joinBlock(towards)(state, dispatch) && $head.parent.content.size === 0 && state.doc.childCount > 1)
      deleteBlock(state, dispatch);
    return true;
  };

/**
 * The half with the text keeps the kind, or the first if both have some. The other is a paragraph or another bullet,
 * so that body text split from a header is exported, and a numbered item gives no bullet.
 */
export const splitBlock: Command = (state, dispatch) => {
  const { $from, $to } = state.selection;
  if (!$from.parent.isTextblock || !$from.sameParent($to) || isInTable(state)) return false;
  if (!dispatch) return true;
  const spaces = (node: Node | null, edge: RegExp): number => edge.exec(node?.text ?? '')?.[0].length ?? 0;
  const [from, to] = [$from.pos - spaces($from.nodeBefore, /\s+$/), $to.pos + spaces($to.nodeAfter, /^\s+/)];
  const inList = $from.depth > 1;
  const around = EditorState.create({ doc: state.doc, selection: TextSelection.create(state.doc, from, to) });
  const split = inList
    ? (transactionOf(splitListItem(item), around) ?? transactionOf(liftListItem(item), around))
    : around.tr.delete(from, to).split(from);
  if (!split) return true;
  const tr = state.tr;
  for (const step of split.steps) tr.step(step);
  tr.setSelection(TextSelection.create(tr.doc, split.selection.head));
  const { $head } = tr.selection;
  const opening = $head.nodeAfter;
  if (!inList) {
    const plain = from === $from.start() && opening ? from - 1 : $head.before();
    tr.setNodeAttribute(plain, 'traits', { kind: 'paragraph', box: traitsOf($from.parent).box });
  } else if (opening && isLabel(opening.text!)) {
    tr.addMark($head.pos, $head.pos + opening.nodeSize, markOf({ ...wordOf(opening)!, label: true }));
  } else if (opening && !wordOf(opening)?.label && wordOf($from.parent.firstChild)?.label && $head.depth === 3) {
    const lifted = transactionOf(liftListItem(item), EditorState.create({ doc: tr.doc, selection: tr.selection }));
    for (const step of lifted?.steps ?? []) tr.step(step);
  }
  dispatch(asTool(tr).scrollIntoView());
  return true;
};

/** The items under it move with it. One that has none above to go under, or is beside a skipped level, moves alone. */
export const indent =
  (by: -1 | 1): Command =>
  (state, dispatch) => {
    const { block, index } = caretBlock(state);
    if (block.kind !== 'list-item' || block.depth + by < 0 || block.depth + by > DEEPEST_ITEM) return false;
    if (!dispatch) return true;
    const moved = { ...block, depth: block.depth + by };
    const nested = transactionOf((by > 0 ? sinkListItem : liftListItem)(item), state);
    const made = nested && toBlocks(nested.doc)[index];
    const isRight = made?.kind === 'list-item' && made.depth === moved.depth;
    dispatch(isRight ? asTool(nested!) : rewrite(state.tr, toBlocks(state.doc).with(index, moved)));
    return true;
  };
