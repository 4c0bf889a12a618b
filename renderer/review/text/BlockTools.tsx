// Changes of structure to the block, or the cell, that has the caret.
import type { ReactElement } from 'react';
import type { Block, Table } from '../../../shared/blocks.ts';
import { paragraphAt } from '../../../shared/corrections.ts';
import { insertLine, mergeableWith, mergeCells, newTable, removeLine, splitCell } from '../../../shared/table-edits.ts';
import { Choice } from '../../controls/Choice.tsx';

export interface Place {
  block: number;
  cell: number;
}

const KINDS: Record<string, string> = {
  paragraph: 'Paragraph',
  heading1: 'Heading 1',
  heading2: 'Heading 2',
  heading3: 'Heading 3',
  'list-item': 'List item',
  code: 'Code',
  furniture: 'Header or footer',
  table: 'Table',
};

function kindOf(block: Block): string {
  if (block.kind === 'heading') return `heading${Math.min(3, block.level)}`;
  return block.kind === 'field' ? 'paragraph' : block.kind;
}

/** A table becomes one block for each row. */
function asKind(block: Block, kind: string): Block[] {
  const { box } = block;
  const label = block.kind === 'list-item' && block.marker !== '-' ? [{ text: block.marker, box }] : [];
  const lines =
    block.kind === 'table'
      ? [...Map.groupBy(block.cells, ({ row }) => row).values()].map((cells) => cells.flatMap(({ words }) => words))
      : [[...label, ...block.words]];
  return lines.map((words): Block => {
    if (kind.startsWith('heading')) return { kind: 'heading', level: Number(kind.at(-1)), box, words };
    if (kind === 'list-item') return { kind, depth: 0, marker: '-', box, words };
    if (kind === 'furniture') return { kind, role: 'header', box, words };
    if (kind === 'table') return newTable(box, words);
    return { kind: kind === 'code' ? kind : 'paragraph', box, words };
  });
}

interface Props {
  blocks: Block[];
  place: Place;
  onChange(blocks: Block[], place: Place): void;
}

type Tool = [label: string, act: (() => void) | false | undefined];

const buttons = (tools: Tool[]): ReactElement[] =>
  tools.map(([label, act]) => (
    <button key={label} className="quiet" disabled={!act} onClick={act || undefined}>
      {label}
    </button>
  ));

export function BlockTools({ blocks, place, onChange }: Props): ReactElement {
  const at = Math.min(place.block, blocks.length - 1);
  const block = blocks[at]!;
  const move = (to: number): (() => void) | undefined =>
    blocks[to] && (() => onChange(blocks.with(at, blocks[to]!).with(to, block), { ...place, block: to }));
  return (
    <div className="block-tools" role="group" aria-label="Change the block that has the caret">
      <div className="row">
        <Choice
          bare
          label="Kind of block"
          value={kindOf(block)}
          options={KINDS}
          onChange={(kind) => onChange(blocks.toSpliced(at, 1, ...asKind(block, kind)), { block: at, cell: 0 })}
        />
        {buttons([
          ['Move up', move(at - 1)],
          ['Move down', move(at + 1)],
          [
            'Add below',
            () => onChange(blocks.toSpliced(at + 1, 0, paragraphAt(block.box)), { block: at + 1, cell: 0 }),
          ],
          ['Delete', () => onChange(blocks.toSpliced(at, 1), { block: Math.max(0, at - 1), cell: 0 })],
        ])}
      </div>
      {blocks.some(({ kind }) => kind === 'table') && (
        <div className="row wrap">
          {buttons(
            tableTools(block.kind === 'table' ? block : undefined, place.cell, (table, cell) =>
              onChange(blocks.with(at, table), { block: at, cell }),
            ),
          )}
        </div>
      )}
    </div>
  );
}

function tableTools(table: Table | undefined, index: number, onChange: (table: Table, cell: number) => void): Tool[] {
  const cell = table?.cells[index];
  const apply = (change: (table: Table, at: NonNullable<typeof cell>) => Table): Tool[1] =>
    table &&
    cell &&
    (() => {
      const changed = change(table, cell);
      const same = changed.cells.findIndex(({ row, column }) => row === cell.row && column === cell.column);
      onChange(changed, Math.max(0, same));
    });
  return [
    ['Add row', apply((grid, at) => insertLine(grid, 'row', at.row + at.rowSpan))],
    ['Delete row', apply((grid, at) => removeLine(grid, 'row', at.row))],
    ['Add column', apply((grid, at) => insertLine(grid, 'column', at.column + at.columnSpan))],
    ['Delete column', apply((grid, at) => removeLine(grid, 'column', at.column))],
    [
      'Join right',
      table && cell && mergeableWith(table, cell, 'column') && apply((grid, at) => mergeCells(grid, at, 'column')),
    ],
    [
      'Join down',
      table && cell && mergeableWith(table, cell, 'row') && apply((grid, at) => mergeCells(grid, at, 'row')),
    ],
    ['Split', cell && cell.rowSpan * cell.columnSpan > 1 && apply(splitCell)],
  ];
}
