import { type ReactElement, type ReactNode, useState } from 'react';
import { currentCheck, unseenPages } from '../../shared/standing.ts';
import { openDialog, useAudit } from '../app/app-context.ts';
import { call } from '../app/bridge.ts';
import { perform } from '../app/use-action.ts';
import { ReviewerName } from '../controls/ReviewerName.tsx';
import { ExportDialog } from '../export/ExportDialog.tsx';
import { FLAGGED, type QueueView, viewOf } from '../review/queue/queue-view.ts';
import { PlanDialog } from '../spot-check/PlanDialog.tsx';
import { ResultDialog } from '../spot-check/ResultDialog.tsx';
import { FatesDialog } from './FatesDialog.tsx';
import { SignDialog } from './SignDialog.tsx';
import { type AuditState, headlineOf, nextStep, type StepName, stepsOf } from './steps.ts';
import { Trust } from './Trust.tsx';

type Opened = 'fates' | 'plan' | 'result' | 'sign' | 'report';
type StepButton = [label: string, press: (() => void) | false];

const MARKS = { done: ['✓', 'Done'], reserved: ['!', 'Done, with reservations'] } as const;

export function StepList({ audit, onShow }: { audit: AuditState; onShow(view: QueueView): void }): ReactElement {
  const { run } = useAudit();
  const [opened, setOpened] = useState<Opened>();
  const open = (dialog: Opened) => (): void => setOpened(dialog);
  const close = (): void => setOpened(undefined);
  const { overview, spotChecks } = audit;
  const { finished, statuses } = overview;
  const steps = stepsOf(audit);
  const next = nextStep(steps, audit);
  const check = currentCheck(spotChecks);
  // Once a failed group is in the queue, the rest needs a sample of its own.
  const showsResult = check?.outcome === 'passed' || (check?.outcome === 'failed' && check.recalled.length === 0);

  function sampleButton(): StepButton {
    if (check?.outcome === 'open') return ['Check the sample', () => onShow(viewOf({ spotCheck: 'open' }))];
    if (showsResult) return ['See the result…', open('result')];
    return [
      spotChecks.latest ? 'Draw a new sample…' : 'Draw a sample…',
      finished && unseenPages(spotChecks) > 0 && open('plan'),
    ];
  }

  const buttons: Record<StepName, StepButton> = {
    read:
      finished || run ? ['See the files…', open('fates')] : ['Read the rest', () => perform(call('startAudit', {}))],
    review:
      statuses.flagged === 0 && statuses.wrong > 0
        ? ['See the wrong pages', () => onShow(viewOf({ statuses: ['wrong'] }))]
        : ['Review flagged pages', statuses.flagged > 0 && (() => onShow(FLAGGED))],
    sample: sampleButton(),
    export: ['Export the text…', () => openDialog.set('export')],
    sign: steps.sign.state === 'done' ? ['Save the report…', open('report')] : ['Sign off…', finished && open('sign')],
  };
  const details: ReactNode = spotChecks.latest && !showsResult && (
    <button className="link" onClick={open('result')}>
      Details
    </button>
  );

  return (
    <section className="card steps" aria-label="Steps">
      <h2>{headlineOf(steps, next, audit)}</h2>
      <Trust standing={audit} />
      <ol className="plain-list">
        {(Object.keys(steps) as StepName[]).map((name, index) => {
          const [{ title, state, text }, [label, press]] = [steps[name], buttons[name]];
          const [mark, meaning] = state === 'open' ? [index + 1, 'To do'] : MARKS[state];
          return (
            <li key={name} className={`step ${state}`} aria-current={name === next ? 'step' : undefined}>
              <span className="step-mark" role="img" aria-label={meaning} title={meaning}>
                {mark}
              </span>
              <div>
                <h3>{title}</h3>
                <p className="muted">
                  {text} {name === 'sample' && details}
                </p>
              </div>
              <button
                className={name === (next ?? 'sign') ? 'primary' : undefined}
                disabled={!press}
                onClick={press || undefined}
              >
                {label}
              </button>
            </li>
          );
        })}
      </ol>
      <ReviewerName />
      {opened === 'fates' && <FatesDialog overview={overview} onClose={close} />}
      {opened === 'plan' && (
        <PlanDialog standing={audit} onDrawn={() => onShow(viewOf({ spotCheck: 'open' }))} onClose={close} />
      )}
      {opened === 'result' && <ResultDialog standing={audit} onShow={onShow} onPlan={open('plan')} onClose={close} />}
      {opened === 'sign' && <SignDialog standing={audit} onSigned={open('report')} onClose={close} />}
      {opened === 'report' && <ExportDialog reportOnly onClose={close} />}
    </section>
  );
}
