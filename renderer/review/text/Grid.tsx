import type { ReactElement, ReactNode } from 'react';
import type { Cell, Table } from '../../../shared/blocks.ts';

interface Props {
  table: Table;
  isDoubted(cell: Cell): boolean;
  children(cell: Cell): ReactNode;
}

/** A table with its spans, whatever goes in the cells. */
export function Grid({ table, isDoubted, children }: Props): ReactElement {
  const rows = Map.groupBy(table.cells, ({ row }) => row);
  return (
    <table className={table.doubtful ? 'grid doubtful' : 'grid'}>
      {table.doubtful && <caption>▲ The rows and columns of this table are in doubt</caption>}
      <tbody>
        {Array.from({ length: table.rows }, (_, row) => (
          <tr key={row}>
            {rows.get(row)?.map((cell) => (
              <td
                key={cell.column}
                className={`${row < table.headerRows ? 'head' : ''}${isDoubted(cell) ? ' in-doubt' : ''}`}
                rowSpan={cell.rowSpan}
                colSpan={cell.columnSpan}
                dir="auto"
              >
                {children(cell)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
