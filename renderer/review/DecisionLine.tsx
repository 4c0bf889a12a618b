import type { ReactElement } from 'react';
import type { Review } from '../../shared/page.ts';
import { decidedText } from '../../shared/review.ts';
import { dateAndTime } from '../controls/dates.ts';

/** Who decided the page, when and why. */
export function DecisionLine({ review, onReopen }: { review: Review; onReopen?(): void }): ReactElement {
  const text = `${decidedText(review)}, ${dateAndTime(review.at)}${review.note ? `: ${review.note}` : ''}`;
  return (
    <div className="decision-line row">
      <span className="grow muted" title={text}>
        {text}
      </span>
      {onReopen && (
        <button className="quiet" onClick={onReopen}>
          Take the decision back
        </button>
      )}
    </div>
  );
}
