import { type ReactElement, useEffect } from 'react';
import { messageOf } from '../../shared/errors.ts';
import { signal, useSignal } from './signal.ts';

const SHOWN_MS = 4000;

const notice = signal<{ text: string; failure: boolean } | null>(null);

export const notify = (text: string): void => notice.set({ text, failure: false });

export const notifyFailure = (error: unknown): void => notice.set({ text: messageOf(error), failure: true });

export const dismissNotice = (): void => notice.set(null);

/** A failure stays until it is dismissed. */
export function Notices(): ReactElement {
  const shown = useSignal(notice);
  useEffect(() => {
    if (!shown || shown.failure) return undefined;
    const timer = setTimeout(dismissNotice, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div className="notices" role="status">
      {shown && (
        <p className={shown.failure ? 'notice failure' : 'notice'}>
          {shown.text}
          {shown.failure && <button onClick={dismissNotice}>Dismiss</button>}
        </p>
      )}
    </div>
  );
}
