import { type ReactElement, type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import type { FileName } from '../../shared/audit.ts';
import { useFileLabel } from '../app/app-context.ts';
import { call } from '../app/bridge.ts';
import { useAction } from '../app/use-action.ts';
import { Dialog } from './Dialog.tsx';

interface Props {
  file: FileName;
  onUnlocked?(): void;
}

/** For wherever a locked file stands in the way. Given the `message` of a failure, it shows only if that is the cause. */
export function UnlockButton({ message, ...props }: Props & { message?: string }): ReactNode {
  const [asking, setAsking] = useState(false);
  if (message !== undefined && !message.includes('is password-protected')) return null;
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        Enter password…
      </button>
      {asking && <PasswordDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}

export function PasswordDialog({ file, onUnlocked, onClose }: Props & { onClose(): void }): ReactElement {
  const [password, setPassword] = useState('');
  const action = useAction();
  const onSubmit = (): void =>
    action.run(
      () => call('unlock', { password, name: { root: file.root, file: file.file } }).then(onUnlocked),
      onClose,
    );
  // In a portal, because the button may be inside another dialog's form.
  return createPortal(
    <Dialog
      title={`Unlock ${useFileLabel()(file)}`}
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
    </Dialog>,
    document.body,
  );
}
