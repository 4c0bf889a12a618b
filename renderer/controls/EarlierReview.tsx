import type { ReactNode } from 'react';
import type { EarlierReview as Review } from '../../shared/audit.ts';
import type { Block } from '../../shared/blocks.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import { dateAndTime } from './dates.ts';
import './earlier-review.css';

/** Why a page is back in the queue, with what was typed for it before. */
export function EarlierReview({ review, onUse }: { review: Review | null; onUse(blocks: Block[]): void }): ReactNode {
  if (!review) return null;
  const { decision, decidedAt, blocks } = review;
  return (
    <section className="banner earlier-review" aria-label="Earlier decision">
      <div className="grow">
        <p>
          <strong>This page has changed since it was {decision === 'wrong' ? 'marked as wrong' : decision}</strong> on{' '}
          {dateAndTime(decidedAt)}.{' '}
          {decision === 'excluded' ? 'It stays out of exports until you decide.' : 'The text below is read afresh.'}
        </p>
        {blocks && (
          <details>
            <summary>The earlier correction</summary>
            <p className="quoted">{toPlainText(blocks)}</p>
          </details>
        )}
      </div>
      {blocks && <button onClick={() => onUse(blocks)}>Use the correction</button>}
    </section>
  );
}
