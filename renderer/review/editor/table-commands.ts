// Changes to the table that has the caret.
import { type Command, EditorState, Selection, type Transaction } from 'prosemirror-state';
import {
  addColumnAfter,
  addColumnBefore,
  addRowAfter,
  addRowBefore,
  CellSelection,
  deleteColumn,
  deleteRow,
  isInTable,
  mergeCells,
  selectedRect,
  splitCell,
  TableMap,
  type TableRect,
} from 'prosemirror-tables';
import type { Table } from '../../../shared/blocks.ts';
import { boxAround, holdsCentre } from '../../../shared/geometry.ts';
import { caretBlock, transactionOf } from './block-commands.ts';
import { rewrite } from './editor-state.ts';
import { locatedBlocks, toBlocks } from './to-blocks.ts';

type Slot = (rect: TableRect) => [row: number, column: number];

const SAME_SLOT: Slot = ({ top, left }) => [top, left];

/** Puts the caret in the cell of that block that covers the slot, or the nearest. */
function withCaretIn(tr: Transaction, block: number, [row, column]: ReturnType<Slot>): Transaction {
  const { pos } = locatedBlocks(tr.doc)[block]!;
  const { map, width, height } = TableMap.get(tr.doc.nodeAt(pos)!);
  const cell = map[Math.min(row, height - 1) * width + Math.min(column, width - 1)]!;
  return tr.setSelection(Selection.near(tr.doc.resolve(pos + cell + 2))).scrollIntoView();
}

/** A cell that has taken in others has the box of all its words. */
const refitted = (table: Table): Table => ({
  ...table,
  cells: table.cells.map((cell) =>
    cell.words.every(({ box, typed }) => typed || holdsCentre(cell.box, box))
      ? cell
      : { ...cell, box: boxAround([cell, ...cell.words.filter(({ typed }) => !typed)]) },
  ),
});

/** Afterwards each cell is one paragraph again, and the header is whole rows. */
const tool =
  (command: Command, slot = SAME_SLOT): Command =>
  (state, dispatch) => {
    if (!isInTable(state) || !command(state)) return false;
    if (!dispatch) return true;
    const [rect, { index }] = [selectedRect(state), caretBlock(state)];
    const made = transactionOf(command, state);
    if (!made) return false;
    const blocks = toBlocks(made.doc);
    dispatch(withCaretIn(rewrite(state.tr, blocks.with(index, refitted(blocks[index] as Table))), index, slot(rect)));
    return true;
  };

/** With the next cell in that direction, or of all the selected cells. */
const merge =
  (down: boolean): Command =>
  (state, dispatch) => {
    const { map, tableStart, top, left, bottom, right } = selectedRect(state);
    const [row, column] = down ? [bottom, left] : [top, right];
    if (state.selection instanceof CellSelection && mergeCells(state, dispatch)) return true;
    if (row >= map.height || column >= map.width) return false;
    const [own, next] = [map.map[top * map.width + left]!, map.map[row * map.width + column]!];
    const other = map.findCell(next);
    if (down ? other.left !== left || other.right !== right : other.top !== top || other.bottom !== bottom)
      return false;
    const selection = CellSelection.create(state.doc, tableStart + own, tableStart + next);
    return mergeCells(EditorState.create({ doc: state.doc, selection }), dispatch);
  };

const unlessAll =
  (command: Command, isAll: (rect: TableRect) => boolean): Command =>
  (state, dispatch) =>
    !isAll(selectedRect(state)) && command(state, dispatch);

export const TABLE_TOOLS = {
  'Row above': tool(addRowBefore),
  'Row below': tool(addRowAfter, ({ bottom, left }) => [bottom, left]),
  'Column left': tool(addColumnBefore),
  'Column right': tool(addColumnAfter, ({ top, right }) => [top, right]),
  'Delete row': tool(unlessAll(deleteRow, ({ top, bottom, map }) => bottom - top === map.height)),
  'Delete column': tool(unlessAll(deleteColumn, ({ left, right, map }) => right - left === map.width)),
  'Join right': tool(merge(false)),
  'Join down': tool(merge(true)),
  'Split cell': tool(splitCell),
};

export function endsHeader(state: EditorState): boolean {
  const { block } = caretBlock(state);
  return isInTable(state) && block.kind === 'table' && block.headerRows === selectedRect(state).bottom;
}

/** Makes the rows down to the caret the header, or leaves the table without one if they are. */
export const toggleHeader: Command = (state, dispatch) => {
  if (!isInTable(state)) return false;
  const { block, index } = caretBlock(state);
  const headerRows = endsHeader(state) ? 0 : selectedRect(state).bottom;
  dispatch?.(rewrite(state.tr, toBlocks(state.doc).with(index, { ...(block as Table), headerRows })));
  return true;
};

/** Enter goes down the column. */
export const cellBelow: Command = (state, dispatch) => {
  if (!isInTable(state)) return false;
  const rect = selectedRect(state);
  if (rect.bottom < rect.map.height)
    dispatch?.(withCaretIn(state.tr, caretBlock(state).index, [rect.bottom, rect.left]));
  return true;
};
