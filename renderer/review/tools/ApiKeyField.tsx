import { type ReactElement, useId } from 'react';
import type { AppState } from '../../../shared/contract/app-state.ts';
import { isSameAddress } from '../../../shared/endpoint.ts';
import { useApp } from '../../app/app-context.ts';
import { call } from '../../app/bridge.ts';
import { perform } from '../../app/use-action.ts';

interface Props {
  endpoint: string;
  value: string;
  onChange(key: string): void;
}

function noteOn({ apiKey, desktop }: AppState, applies: boolean, typed: boolean): string {
  if (apiKey && !typed) {
    if (!applies) return `The key for ${apiKey.address} is not sent to this address.`;
    if (apiKey.stored) return 'A key for this address is stored, encrypted by this system.';
    return `A key for this address is kept until Inkcheck stops${desktop ? ', as this system has no keychain' : ''}.`;
  }
  const kept = desktop ? 'It is stored encrypted' : 'It is kept until Inkcheck stops';
  return `${kept}, and goes only to this address.${apiKey ? ` It replaces the key for ${apiKey.address}.` : ''}`;
}

/** A key that is kept never comes back to this field. */
export function ApiKeyField({ endpoint, value, onChange }: Props): ReactElement {
  const app = useApp();
  const [field, note] = [useId(), useId()];
  const applies = app.apiKey !== null && isSameAddress(endpoint, app.apiKey.address);
  return (
    <div className="field">
      <label htmlFor={field}>API key, if the server needs one</label>
      <div className="row">
        <input
          id={field}
          className="grow"
          type="password"
          autoComplete="off"
          aria-describedby={note}
          placeholder={applies ? 'Leave empty to use the key that is kept' : undefined}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
        {app.apiKey && (
          <button type="button" onClick={() => perform(call('forgetApiKey', {}))}>
            Forget the key
          </button>
        )}
      </div>
      <p id={note} className="muted breaks">
        {noteOn(app, applies, value !== '')}
      </p>
    </div>
  );
}
