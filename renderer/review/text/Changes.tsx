import { Fragment, type ReactElement, useMemo } from 'react';
import type { Block } from '../../../shared/blocks.ts';
import { exportChanges } from '../../../shared/text-changes.ts';
import type { PageDetail } from '../../../shared/review.ts';
import type { Spot } from '../spots.ts';

const TAGS = { same: 'span', removed: 'del', added: 'ins' } as const;

interface Props {
  page: PageDetail;
  blocks: readonly Block[];
  spot: Spot | undefined;
  onSpot(spot: Spot): void;
}

export function Changes({ page, blocks, spot, onSpot }: Props): ReactElement {
  const { rawText, diagnoses } = page;
  const excluded = page.status === 'excluded' || page.earlierReview?.decision === 'excluded';
  const stretches = useMemo(
    () => exportChanges({ rawText, diagnoses, blocks }, excluded),
    [rawText, diagnoses, blocks, excluded],
  );
  return (
    <div className="rendered">
      <p className="muted legend">
        <del>What copying from the file gives</del>, and <ins>what will be exported</ins>.
        {rawText.trim() === '' && ' The file holds no text for this page.'}
        {excluded && ' The page is excluded, so none of it will be.'}
      </p>
      <p dir="auto">
        {stretches.map(({ kind, words }, index) => {
          const Tag = TAGS[kind];
          return (
            <Fragment key={index}>
              <Tag>
                {words.map(({ text, box, word }, at) => (
                  <Fragment key={at}>
                    {at > 0 && ' '}
                    <span
                      className={box && box === spot?.box ? 'word spot' : 'word'}
                      onClick={box && (() => onSpot({ box, word }))}
                    >
                      {text}
                    </span>
                  </Fragment>
                ))}
              </Tag>{' '}
            </Fragment>
          );
        })}
      </p>
    </div>
  );
}
