import { closeHistory, isHistoryTransaction } from 'prosemirror-history';
import type { Node } from 'prosemirror-model';
import { EditorState, Plugin, type Selection, type Transaction } from 'prosemirror-state';
import { tableEditing } from 'prosemirror-tables';
import type { Block } from '../../../shared/blocks.ts';
import { afterHistory, historyPlugins } from './history.ts';
import { revise } from './revise.ts';
import { toDocument } from './to-document.ts';
import { MARKED, typing } from './typing.ts';

const TOOL = 'tool';

/** The history does not follow what is appended to an undo, so a table is then mended in a transaction of its own. */
function tables(): Plugin {
  const { spec } = tableEditing();
  const plugin: Plugin = new Plugin({
    ...spec,
    appendTransaction: (trs, old, state) =>
      trs.some(isHistoryTransaction) ? null : spec.appendTransaction!.call(plugin, trs, old, state),
  });
  return plugin;
}

const PLUGINS = [tables(), typing, ...historyPlugins];

export const newState = (doc: Node, selection?: Selection): EditorState =>
  EditorState.create({ doc, selection, plugins: PLUGINS });

/** Makes the transaction one step of undo, apart from the typing on either side. */
export const asTool = (tr: Transaction): Transaction => closeHistory(tr).setMeta(TOOL, true);

/** A tool's step that leaves the document with those editable blocks. */
export const rewrite = (tr: Transaction, blocks: readonly Block[]): Transaction =>
  asTool(revise(tr, toDocument(blocks, tr.doc.attrs))).setMeta(MARKED, true);

/** Every transaction goes through here. `current` is as for `afterHistory`. */
export function applied(state: EditorState, tr: Transaction, current: (blocks: Block[]) => Block[]): EditorState {
  if (isHistoryTransaction(tr)) return afterHistory(state, tr, current);
  const next = state.apply(tr);
  return tr.getMeta(TOOL) ? next.apply(closeHistory(next.tr)) : next;
}
