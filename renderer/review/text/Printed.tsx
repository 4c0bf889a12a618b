import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Preformatted, Word } from '../../../shared/blocks.ts';
import { piecesOf } from '../../../shared/printed/pieces.ts';

interface Props {
  block: Preformatted;
  className: string;
  children(words: readonly Word[]): ReactNode;
}

/** Each piece is given its width, since no fixed-pitch font has every script. */
export const Printed = ({ block, className, children: show }: Props): ReactElement => (
  <p className={className} dir="auto" role="group" aria-label="Text as printed" tabIndex={0}>
    {piecesOf(block).map((line, row) => (
      <Fragment key={row}>
        {row > 0 && '\n'}
        {line.map(({ from, to, words }, index) => (
          <Fragment key={index}>
            {' '.repeat(from - (line[index - 1]?.to ?? 0))}
            <span className="piece" style={{ minWidth: `${to - from}ch` }}>
              {show(words)}
            </span>
          </Fragment>
        ))}
      </Fragment>
    ))}
  </p>
);
