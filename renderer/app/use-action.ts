import { useState } from 'react';
import { messageOf } from '../../shared/errors.ts';
import { notifyFailure } from './Notices.tsx';
import { refreshAll } from './queries.ts';

export interface Action {
  busy: boolean;
  error: string | undefined;
  /** Does the work, refreshes the screens, and then calls `after` if the work succeeded. */
  run(work: () => Promise<unknown>, after?: () => void): void;
}

/** For work whose progress and failure show where it was started. */
export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  return {
    busy,
    error,
    run(work, after) {
      if (busy) return;
      setBusy(true);
      setError(undefined);
      work()
        .then(refreshAll)
        .then(after, (failure: unknown) => setError(messageOf(failure)))
        .finally(() => setBusy(false));
    },
  };
}

/** For work with no place of its own to show a failure. */
export const perform = (work: Promise<unknown>): void => void work.then(refreshAll, notifyFailure);
