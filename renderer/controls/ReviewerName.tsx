import { type ReactElement, useState } from 'react';
import { createPortal } from 'react-dom';
import { LONGEST_NAME } from '../../shared/review.ts';
import { useApp } from '../app/app-context.ts';
import { call } from '../app/bridge.ts';
import { useAction } from '../app/use-action.ts';
import { Dialog } from './Dialog.tsx';

/** The name that decisions are recorded under, with a way to change it. */
export function ReviewerName(): ReactElement {
  const { reviewer } = useApp().preferences;
  const [typed, setTyped] = useState<string>();
  const action = useAction();
  const close = (): void => setTyped(undefined);
  const onSubmit = (): void => action.run(() => call('setReviewer', { name: typed! }), close);
  return (
    <p className="muted breaks">
      Decisions are recorded as made by <strong>{reviewer}</strong>.{' '}
      <button type="button" className="link" onClick={() => setTyped(reviewer)}>
        Change the name
      </button>
      {typed !== undefined &&
        createPortal(
          <Dialog
            title="Who is reviewing?"
            submit={{ label: 'Use this name', disabled: !typed.trim(), action, onSubmit }}
            onClose={close}
          >
            <NameField value={typed} onChange={setTyped} />
            <p className="muted">
              It goes into the report and exports. Earlier decisions keep the name that they have.
            </p>
          </Dialog>,
          document.body,
        )}
    </p>
  );
}

export const NameField = ({ value, onChange }: { value: string; onChange(name: string): void }): ReactElement => (
  <label className="field">
    Your name
    <input
      maxLength={LONGEST_NAME}
      value={value}
      onFocus={(event) => event.target.select()}
      onChange={(event) => onChange(event.target.value)}
    />
  </label>
);
