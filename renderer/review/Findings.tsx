import type { ReactElement } from 'react';
import { DIAGNOSES, type Diagnosis } from '../../shared/diagnoses.ts';
import { boxAround } from '../../shared/geometry.ts';
import type { PageDetail } from '../../shared/review.ts';
import { useApp } from '../app/app-context.ts';
import { AddLanguage } from '../controls/AddLanguage.tsx';
import { SETTLED, type Spot } from './spots.ts';

interface Props {
  page: PageDetail;
  onSpot(spot: Spot): void;
}

/** The gravest is spelt out. The others are a line each until opened. */
export function Findings({ page, onSpot }: Props): ReactElement {
  const gravestFirst = page.diagnoses.toSorted((a, b) => a.confidence - b.confidence);
  return (
    <div className="findings">
      {gravestFirst.length === 0 && <p className="muted">No fault was found on this page.</p>}
      {gravestFirst.map((diagnosis, index) => (
        <Finding key={index} diagnosis={diagnosis} open={index === 0} onSpot={onSpot} />
      ))}
    </div>
  );
}

function Finding({
  diagnosis,
  open,
  onSpot,
}: Pick<Props, 'onSpot'> & { diagnosis: Diagnosis; open: boolean }): ReactElement {
  const { code, message, regions, confidence, hiddenText, missingLanguage } = diagnosis;
  const { installedLanguages } = useApp();
  const settled = confidence >= SETTLED;
  return (
    <details className={settled ? 'finding repaired' : 'finding flagged'} open={open}>
      <summary>
        <strong>{DIAGNOSES[code].title}</strong>
        <span className="verdict">{settled ? 'dealt with' : 'please check'}</span>
        <span className="clip muted preview">{message}</span>
      </summary>
      <p className="breaks">
        {message}{' '}
        {regions.length > 0 && (
          <button
            className="link"
            onClick={() => onSpot({ box: boxAround(regions.map((box) => ({ box }))), zoom: true })}
          >
            Show where
          </button>
        )}
      </p>
      {hiddenText && <p className="quoted">{hiddenText}</p>}
      <p className="muted">{DIAGNOSES[code].explanation}</p>
      {missingLanguage && !installedLanguages.includes(missingLanguage) && <AddLanguage code={missingLanguage} />}
    </details>
  );
}
