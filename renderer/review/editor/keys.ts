// The keys of the text itself. Undo, redo and those that decide a page are the screen's, and act in every view of the text.
import { chainCommands, deleteSelection, newlineInCode, selectAll } from 'prosemirror-commands';
import { keydownHandler } from 'prosemirror-keymap';
import type { Command } from 'prosemirror-state';
import { CellSelection, deleteCellSelection, goToNextCell } from 'prosemirror-tables';
import { joinAtEdge, splitBlock } from './block-commands.ts';
import { cellBelow } from './table-commands.ts';

const ignore: Command = () => true;

const deleteAcross: Command = (state, dispatch) =>
  state.selection instanceof CellSelection ? deleteCellSelection(state, dispatch) : deleteSelection(state, dispatch);

export const enter = chainCommands(newlineInCode, cellBelow, splitBlock, deleteAcross, ignore);
export const backspace = chainCommands(deleteAcross, joinAtEdge(-1));
const forwardDelete = chainCommands(deleteAcross, joinAtEdge(1));

export const handleKeyDown = keydownHandler({
  Enter: enter,
  'Shift-Enter': enter,
  Backspace: backspace,
  'Shift-Backspace': backspace,
  'Mod-Backspace': backspace,
  'Alt-Backspace': backspace,
  Delete: forwardDelete,
  'Mod-Delete': forwardDelete,
  'Alt-Delete': forwardDelete,
  'Mod-a': selectAll,
  Tab: goToNextCell(1),
  'Shift-Tab': goToNextCell(-1),
});
