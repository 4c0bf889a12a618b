import { type ReactElement, type ReactNode, useState } from 'react';
import type { AuditOnOffer, FolderChoice } from '../../shared/contract/app-state.ts';
import { count } from '../../shared/wording.ts';
import { useApp } from '../app/app-context.ts';
import { call } from '../app/bridge.ts';
import { perform, useAction } from '../app/use-action.ts';
import { dateAndTime } from '../controls/dates.ts';
import { Dialog } from '../controls/Dialog.tsx';
import './audit-choice.css';

/** Asked when a chosen folder has several audits, or one that knows it in another way. */
export function AuditChoice(): ReactNode {
  const { choice } = useApp();
  return choice && <ChoiceDialog key={choice.folder} {...choice} />;
}

function ChoiceDialog({ folder, audits }: FolderChoice): ReactElement {
  const [database, setDatabase] = useState<string | null>(audits[0]!.database);
  const action = useAction();
  const option = (value: string | null, name: string, facts: string[]): ReactElement => (
    <label key={value} className="audit-option" title={value ?? undefined}>
      <input type="radio" name="audit" checked={database === value} onChange={() => setDatabase(value)} />
      <strong>{name}</strong>
      {facts.map((fact) => (
        <span key={fact} className="muted breaks">
          {fact}
        </span>
      ))}
    </label>
  );
  return (
    <Dialog
      title="This folder has been audited before"
      submit={{ label: 'Open', action, onSubmit: () => action.run(() => call('chooseAudit', { database })) }}
      onClose={() => perform(call('dismissChoice', {}))}
    >
      <p className="muted breaks">{folder}</p>
      <div role="radiogroup" aria-label="Audits">
        {audits.map((audit) => option(audit.database, nameOf(audit), factsOf(audit)))}
        {option(null, 'Start afresh', ['A new audit, without the decisions. The others are kept.'])}
      </div>
    </Dialog>
  );
}

const nameOf = ({ restored, reviews }: AuditOnOffer): string =>
  `${restored ? 'Restored backup' : 'Working audit'}, with ${count(reviews, 'decision')}`;

function factsOf({ finished, lastReviewAt, changedAt, movedFrom, roots, shards }: AuditOnOffer): string[] {
  const facts = [
    !finished && 'It is unfinished.',
    lastReviewAt && `Last decision: ${dateAndTime(lastReviewAt)}`,
    `Last changed: ${dateAndTime(changedAt)}`,
    movedFrom && `The folder seems to have moved here from ${movedFrom.path}.`,
    roots.length > 1 && `It covers ${roots.map(({ label }) => label).join(', ')}.`,
    shards.length > 0 && `It holds only shard ${shards.join(', ')}.`,
  ];
  return facts.filter((fact) => typeof fact === 'string');
}
