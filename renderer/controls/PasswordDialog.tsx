import { type ReactElement, useState } from 'react';
import { call } from '../app/bridge.ts';
import { useAction } from '../app/use-action.ts';
import { Dialog } from './Dialog.tsx';

export function PasswordDialog({ file, onClose }: { file: string; onClose(): void }): ReactElement {
  const [password, setPassword] = useState('');
  const action = useAction();
  const onSubmit = (): void => action.run(() => call('unlock', { password }), onClose);
  return (
    <Dialog
      title={`Unlock ${file}`}
      submit={{ label: 'Unlock', disabled: password === '', action, onSubmit }}
      onClose={onClose}
    >
      <label className="field">
        Password
        <input
          type="password"
          autoComplete="off"
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
      </label>
      <p className="muted">It is tried on every locked file, and forgotten when this audit is closed.</p>
    </Dialog>
  );
}
