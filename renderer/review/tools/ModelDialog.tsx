import { type ReactElement, useState } from 'react';
import { isLocalEndpoint } from '../../../shared/endpoint.ts';
import type { PageDetail } from '../../../shared/review.ts';
import { useApp } from '../../app/app-context.ts';
import { call } from '../../app/bridge.ts';
import { refreshAll } from '../../app/queries.ts';
import { useAction } from '../../app/use-action.ts';
import { Tick } from '../../controls/Choice.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { UnlockButton } from '../../controls/PasswordDialog.tsx';
import { ApiKeyField } from './ApiKeyField.tsx';

interface Props {
  page: PageDetail;
  onSuggested(): void;
  onClose(): void;
}

export function ModelDialog({ page, onSuggested, onClose }: Props): ReactElement {
  const { preferences } = useApp();
  const [endpoint, setEndpoint] = useState(preferences.endpoint);
  const [model, setModel] = useState(preferences.model);
  const [key, setKey] = useState('');
  const [allowed, setAllowed] = useState<string>();
  const [forwarded, setForwarded] = useState<{ choice: string; destination: string }>();
  const action = useAction();
  const choice = JSON.stringify([endpoint, model]);
  const destination = forwarded?.choice === choice ? forwarded.destination : undefined;
  const remote = destination !== undefined || (endpoint.trim() !== '' && !isLocalEndpoint(endpoint.trim()));
  const mayLeaveMachine = allowed === choice;
  async function send(signal: AbortSignal): Promise<{ destination: string } | null> {
    // First, so that the choice outlasts a failure, Cancel or a reload.
    await call('chooseModel', { endpoint, model, key });
    setKey('');
    void refreshAll();
    return call('askModel', { id: page.id, endpoint, model, mayLeaveMachine }, signal);
  }
  const onSubmit = (): void =>
    action.run(send, (unsent) => {
      if (unsent) return setForwarded({ choice, ...unsent });
      onSuggested();
      onClose();
    });
  const ready = endpoint.trim() !== '' && model.trim() !== '' && (!remote || mayLeaveMachine);
  return (
    <Dialog
      title="Ask a vision model"
      submit={{ label: 'Send this page', busyLabel: 'Waiting for the model…', disabled: !ready, action, onSubmit }}
      onClose={onClose}
    >
      <p className="muted">
        A picture of this page goes to a model that you run or rent. Its answer is only a suggestion.
      </p>
      <label className="field">
        Address
        <input
          value={endpoint}
          placeholder="http://localhost:11434/v1"
          spellCheck={false}
          onChange={({ target }) => setEndpoint(target.value)}
        />
      </label>
      <label className="field">
        Model
        <input value={model} spellCheck={false} onChange={({ target }) => setModel(target.value)} />
      </label>
      <ApiKeyField endpoint={endpoint} value={key} onChange={setKey} />
      {remote && (
        <div className="inset">
          <p>
            <strong>
              {destination
                ? `This model runs at ${destination}, so the page will leave this machine.`
                : 'This address is not on this machine, so the page will leave it.'}
            </strong>
          </p>
          <Tick
            label="Send it all the same"
            checked={mayLeaveMachine}
            onChange={(on) => setAllowed(on ? choice : undefined)}
          />
        </div>
      )}
      <UnlockButton file={page} message={action.error ?? ''} />
    </Dialog>
  );
}
