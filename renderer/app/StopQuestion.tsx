// Closing an audit, or opening another, stops the work that is going on in it.
import { type ReactNode, useEffect } from 'react';
import { ConfirmDialog } from '../controls/ConfirmDialog.tsx';
import { verdictUnderWay } from '../repairs/verdicts.ts';
import { liveRun } from './app-context.ts';
import { call } from './bridge.ts';
import { signal, useSignal } from './signal.ts';
import { perform } from './use-action.ts';

interface Question {
  title: string;
  verb: string;
  /** What becomes of the work. */
  text: string;
  leave(): void;
}

const question = signal<Question | null>(null);

const RUN_STOPS =
  'The audit has not finished. What has been read and decided is kept: to read the rest, open it from Recent audits and press “Carry on”.';
const VERDICT_STOPS = 'Your verdict on a repair is not stored yet, and would have to be given again.';

function askIfBusy(asked: Omit<Question, 'text'>): void {
  const text = [liveRun.get() && RUN_STOPS, verdictUnderWay.get() && VERDICT_STOPS].filter(Boolean).join(' ');
  if (text) question.set({ ...asked, text });
  else asked.leave();
}

export const closeAudit = (): void =>
  askIfBusy({
    title: 'Stop this audit and close it?',
    verb: 'Stop and close',
    leave() {
      verdictUnderWay.get()?.abort();
      perform(call('closeAudit', {}));
    },
  });

export const openAnother = (leave: () => void): void =>
  askIfBusy({ title: 'Opening another audit stops this one', verb: 'Open another', leave });

const dismiss = (): void => question.set(null);

export function StopQuestion(): ReactNode {
  const asked = useSignal(question);
  useEffect(() => dismiss, []);
  return (
    asked && (
      <ConfirmDialog title={asked.title} verb={asked.verb} onConfirm={async () => asked.leave()} onClose={dismiss}>
        {asked.text}
      </ConfirmDialog>
    )
  );
}
