// Changes of structure to the block, or the cell, that has the caret.
import type { Command, EditorState } from 'prosemirror-state';
import type { ReactElement } from 'react';
import { hasWords } from '../../../shared/editing/identity.ts';
import { type BlockKind, EDITABLE_KINDS, kindOf } from '../../../shared/editing/kinds.ts';
import { Choice } from '../../controls/Choice.tsx';
import type { BoxReading } from '../tools/use-box-reading.ts';
import { addBelow, caretBlock, deleteBlock, indent, joinBlock, moveBlock, setKind } from './block-commands.ts';
import { endsHeader, TABLE_TOOLS, toggleHeader } from './table-commands.ts';
import { caretWord, itemOpening, toggleLabel, toggleStrike } from './word-commands.ts';

interface Props {
  state: EditorState;
  /** Runs the command, and gives the keys back to the text. */
  run(command: Command): void;
  onArrange: BoxReading['arrange'];
}

export function BlockTools({ state, run, onArrange }: Props): ReactElement {
  const { block } = caretBlock(state);
  function chooseKind(kind: BlockKind): void {
    const fromThePage =
      (kind === 'preformatted' || (kind === 'table' && block.kind === 'preformatted')) && hasWords(block);
    if (fromThePage) onArrange(block, kind);
    run(fromThePage ? () => true : setKind(kind));
  }
  /** A tool that takes something away does not act twice on a double click. */
  const buttons = (tools: Record<string, Command>): ReactElement[] =>
    Object.entries(tools).map(([label, command]) => (
      <button
        key={label}
        className="quiet"
        data-repeats={/^(?:Delete|Join)/.test(label) ? undefined : true}
        disabled={!command(state)}
        onClick={() => run(command)}
      >
        {label}
      </button>
    ));
  return (
    <div className="block-tools" role="group" aria-label="Change the block that has the caret">
      <div className="row">
        <Choice bare label="Kind of block" value={kindOf(block)} options={EDITABLE_KINDS} onChange={chooseKind} />
        {buttons({
          'Move up': moveBlock(-1),
          'Move down': moveBlock(1),
          'Join above': joinBlock(-1),
          'Add below': addBelow,
          Delete: deleteBlock,
          [caretWord(state)?.struck ? 'Unstrike word' : 'Strike word']: toggleStrike,
        })}
      </div>
      <div className="row kind-tools">
        {block.kind === 'table' &&
          buttons({ ...TABLE_TOOLS, [endsHeader(state) ? 'No header' : 'Header to here']: toggleHeader })}
        {block.kind === 'list-item' &&
          buttons({
            Outdent: indent(-1),
            Indent: indent(1),
            [itemOpening(state)?.label ? 'Bullet' : 'First word as label']: toggleLabel,
          })}
      </div>
    </div>
  );
}
