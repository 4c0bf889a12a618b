import type { ComponentProps, ReactElement } from 'react';
import { type KeyCommand, keyLabel, KEYS } from '../app/keys.ts';

interface Props extends ComponentProps<'button'> {
  command: KeyCommand;
  quiet?: boolean;
  hint?: string;
  /** Where the key is the button's own label, or there is no room for it. */
  hideKey?: boolean;
}

/** A button that shows its key. The key itself is bound with `useKeys`. */
export function KeyButton({ command, quiet, hint, hideKey, children, ...button }: Props): ReactElement {
  const entry = KEYS[command];
  const key = keyLabel(entry.keys[0]);
  return (
    <button
      type="button"
      className={quiet ? 'quiet' : undefined}
      title={`${hint ?? ('does' in entry ? entry.does : '')} (${key})`}
      aria-keyshortcuts={entry.keys[0].replace('Mod', 'Control')}
      {...button}
    >
      {children}
      {!hideKey && <kbd aria-hidden>{key}</kbd>}
    </button>
  );
}
