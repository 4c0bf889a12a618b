import type { ReactElement } from 'react';
import type { Block } from '../../shared/blocks.ts';
import { DIAGNOSES, type Diagnosis, isFault, leavesUnread } from '../../shared/diagnoses.ts';
import { overruleLabel } from '../../shared/overrules.ts';
import type { PageDetail } from '../../shared/review.ts';
import { hitsIn, phrasesOf } from '../../shared/search.ts';
import { useApp } from '../app/app-context.ts';
import { signal, useSignal } from '../app/signal.ts';
import { AddLanguage } from '../controls/AddLanguage.tsx';
import { CellsToCheck } from './CellsToCheck.tsx';
import { SETTLED, type Spot, spotOver } from './spots.ts';
import { Highlighted } from './text/Highlighted.tsx';

const tallWindow = matchMedia('(height >= 520px)');
const roomy = signal(tallWindow.matches);
tallWindow.addEventListener('change', () => roomy.set(tallWindow.matches));

interface Props {
  page: PageDetail;
  blocks: readonly Block[];
  search: string;
  onSpot(spot: Spot): void;
  onOverrule(name: string): void;
}

/** The gravest is spelt out, if the window has room. The others are a line each until opened. */
export function Findings({ page, ...rest }: Props): ReactElement {
  const hasRoom = useSignal(roomy);
  const gravestFirst = page.diagnoses.toSorted((a, b) => a.confidence - b.confidence);
  return (
    <div className="findings">
      {gravestFirst.length === 0 && <p className="muted">No fault was found on this page.</p>}
      {gravestFirst.map((diagnosis, index) => (
        <Finding key={index} diagnosis={diagnosis} open={index === 0 && hasRoom} {...rest} />
      ))}
      {page.overrules.map((name) => (
        <p key={name} className="finding corrected breaks">
          <strong>Your ruling:</strong> {overruleLabel(name, true)}.{' '}
          <button className="link" onClick={() => rest.onOverrule(name)}>
            Take it back
          </button>
        </p>
      ))}
    </div>
  );
}

function verdictOf({ code, confidence, remedy }: Diagnosis): [tone: string, words: string] {
  if (confidence < SETTLED && code !== 'as-printed') return ['flagged', 'please check'];
  if (leavesUnread(code)) return [isFault(code) ? 'flagged' : 'clean', 'not read'];
  if (!isFault(code)) return ['clean', 'no fault'];
  return remedy === 'none' || remedy === 'review' ? ['clean', 'left as it is'] : ['repaired', 'repaired'];
}

function Finding({
  diagnosis,
  open,
  blocks,
  search,
  onSpot,
  onOverrule,
}: Omit<Props, 'page'> & { diagnosis: Diagnosis; open: boolean }): ReactElement {
  const { code, message, regions, hiddenText, missingLanguage, repair } = diagnosis;
  const { installedLanguages } = useApp();
  const [tone, verdict] = verdictOf(diagnosis);
  const hits = hitsIn(hiddenText ?? '', phrasesOf(search));
  return (
    <details className={`finding ${tone}`} open={open || hits.length > 0}>
      <summary>
        <strong>{DIAGNOSES[code].title}</strong>
        <span className="verdict">{verdict}</span>
        <span className="clip muted preview">{message}</span>
      </summary>
      <p className="breaks">
        {message}{' '}
        {regions.length > 0 && (
          <button className="link" onClick={() => onSpot({ ...spotOver(regions), zoom: true })}>
            Show where
          </button>
        )}{' '}
        {repair && (
          <button className="link" onClick={() => onOverrule(repair)}>
            {overruleLabel(repair, true)}
          </button>
        )}
      </p>
      {diagnosis.confidence < SETTLED && <CellsToCheck blocks={blocks} regions={regions} onSpot={onSpot} />}
      {hiddenText && (
        <p className="quoted">
          <Highlighted text={hiddenText} hits={hits} />
        </p>
      )}
      <p className="muted">{DIAGNOSES[code].explanation}</p>
      {missingLanguage && !installedLanguages.includes(missingLanguage) && <AddLanguage code={missingLanguage} />}
    </details>
  );
}
