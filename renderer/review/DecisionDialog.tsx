import { type ReactElement, useState } from 'react';
import type { Input } from '../../shared/contract/calls.ts';
import type { PageDetail } from '../../shared/review.ts';
import { useAction } from '../app/use-action.ts';
import { Choice } from '../controls/Choice.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { NoteField, rememberNote } from '../controls/NoteField.tsx';
import { ReviewerName } from '../controls/ReviewerName.tsx';

export type Verdict = Input<'decide'>['decision'];

export const verdictOn = ({ review }: PageDetail): Verdict | undefined =>
  review?.decision === 'corrected' ? 'accepted' : review?.decision;

interface Props {
  page: PageDetail;
  edited: boolean;
  /** The decision is given, and only its reason is asked for. */
  excluding: boolean;
  onDecide(decision: Verdict, note: string): void;
  onClose(): void;
}

export function DecisionDialog({ page, edited, excluding, onDecide, onClose }: Props): ReactElement {
  const held = verdictOn(page);
  // Enter must not accept a page whose note says what is wrong with it.
  const [decision, setDecision] = useState<Verdict>(excluding ? 'excluded' : edited ? 'accepted' : (held ?? 'wrong'));
  const [note, setNote] = useState(!excluding || held === 'excluded' ? (page.review?.note ?? '') : '');
  const action = useAction();
  const verbs = {
    accepted: edited ? 'Save correction' : 'Accept',
    wrong: 'Wrong, cannot fix now',
    excluded: 'Exclude',
  };
  function onSubmit(): void {
    rememberNote(note);
    onClose();
    onDecide(decision, note);
  }
  return (
    <Dialog
      title={excluding ? `Exclude page ${page.page}` : `Decide page ${page.page} with a note`}
      submit={{ label: verbs[decision], action, onSubmit }}
      onClose={onClose}
    >
      <NoteField excluding={decision === 'excluded'} value={note} onChange={setNote} />
      {!excluding && <Choice<Verdict> label="Decision" value={decision} options={verbs} onChange={setDecision} />}
      {decision === 'excluded' && page.sample === 'open' && (
        <p className="inset">
          The spot check will count it as wrong. If its text is right, mark it so first, then exclude it.
        </p>
      )}
      <ReviewerName />
    </Dialog>
  );
}
