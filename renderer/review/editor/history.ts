// ProseMirror's history maps each step over what came from elsewhere, by position. That is not enough where a step moved
// text that another tab has since typed in, so each step also records its documents, and the words are then put right by id.
import { closeHistory, history, isHistoryTransaction } from 'prosemirror-history';
import type { Node } from 'prosemirror-model';
import { EditorState, Plugin, type Transaction } from 'prosemirror-state';
import { fixTables } from 'prosemirror-tables';
import { Step, StepResult } from 'prosemirror-transform';
import type { Block } from '../../../shared/blocks.ts';
import { withChanges, withExactly, wordsById } from '../../../shared/editing/word-changes.ts';
import { revise } from './revise.ts';
import { toBlocks } from './to-blocks.ts';
import { toDocument } from './to-document.ts';
import { MARKED } from './typing.ts';

const MOST_STEPS = 500;
/** Typing in one place is one step of undo until it pauses for this long. */
const TYPING_PAUSE_MS = 1000;

/** Changes nothing, and only rides in the history beside the steps that led from one document to the other. */
class Checkpoint extends Step {
  readonly from: Node;
  readonly to: Node;

  constructor(from: Node, to: Node) {
    super();
    [this.from, this.to] = [from, to];
  }

  apply = (doc: Node): StepResult => StepResult.ok(doc);
  invert = (): Step => new Checkpoint(this.to, this.from);
  map = (): Step => this;
  toJSON = (): object => ({ stepType: 'checkpoint' });
}

const checkpoints = new Plugin({
  appendTransaction(trs, old, state) {
    const root = (trs[0]!.getMeta('appendedTransaction') as Transaction | undefined) ?? trs[0]!;
    if (old.doc === state.doc || isHistoryTransaction(root) || root.getMeta('addToHistory') === false) return null;
    return state.tr.step(new Checkpoint(old.doc, state.doc)).setStoredMarks(state.storedMarks);
  },
});

/** They come last among the plugins, to see what the others append. */
export const historyPlugins = [history({ depth: MOST_STEPS, newGroupDelay: TYPING_PAUSE_MS }), checkpoints];

/** A change that is not the reviewer's, in this tab, and that undo therefore leaves alone. */
export const fromElsewhere = (state: EditorState, doc: Node, exactly = false): EditorState =>
  state.apply(
    closeHistory(revise(state.tr, doc, exactly))
      .setMeta(MARKED, true)
      .setMeta('addToHistory', false),
  );

/** The state after an undo or a redo. `current` gives the words of an earlier text as they are read by now. */
export function afterHistory(before: EditorState, tr: Transaction, current: (blocks: Block[]) => Block[]): EditorState {
  const state = before.apply(tr);
  const marks = tr.steps.filter((step) => step instanceof Checkpoint);
  const [from, to] = [marks[0]?.from, marks.at(-1)?.to];
  if (!from || !to) return state;
  const [now, stored] = [toBlocks(before.doc), toBlocks(to)];
  const target = current(stored);
  if (from.eq(before.doc) && target === stored) return fromElsewhere(state, to, true);
  const wanted = withChanges(wordsById(now), wordsById(current(toBlocks(from))), wordsById(target));
  // Of a column that is put back, the cell in a row that has gone is missing.
  const mapped = fixTables(EditorState.create({ doc: state.doc }))?.doc ?? state.doc;
  return fromElsewhere(state, toDocument(withExactly(toBlocks(mapped), wanted, [now, target]), state.doc.attrs), true);
}
