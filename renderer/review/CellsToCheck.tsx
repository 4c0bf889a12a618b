import { Fragment, type ReactNode } from 'react';
import { type Block, joinWords } from '../../shared/blocks.ts';
import type { Box } from '../../shared/geometry.ts';
import { cellsIn, type Spot, spotOver } from './spots.ts';

const MOST_NAMED = 6;
const QUOTED_CHARACTERS = 20;

interface Props {
  blocks: readonly Block[];
  regions: readonly Box[];
  onSpot(spot: Spot): void;
}

/** Names the cells that a finding is about. Each leads to its place. */
export function CellsToCheck({ blocks, regions, onSpot }: Props): ReactNode {
  const cells = cellsIn(blocks, regions);
  if (cells.length === 0) return null;
  return (
    <p className="cells-to-check">
      Check{' '}
      {cells.slice(0, MOST_NAMED).map(({ row, column, words }, index) => {
        const text = joinWords(words);
        return (
          <Fragment key={index}>
            {index > 0 && '; '}
            <button className="link" onClick={() => onSpot({ ...spotOver(words.map(({ box }) => box)), zoom: true })}>
              row {row + 1}, column {column + 1}
            </button>{' '}
            (<bdi>{text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text}</bdi>)
          </Fragment>
        );
      })}
      {cells.length > MOST_NAMED && `, and ${cells.length - MOST_NAMED} more that are marked`}.
    </p>
  );
}
