import { useLayoutEffect, useRef, useState } from 'react';
import { messageOf } from '../../shared/errors.ts';
import { notifyFailure } from './Notices.tsx';
import { refreshAll } from './queries.ts';

/** Calls `after` if the work succeeds, unless it was cancelled in the meantime. */
type Start = <Result>(work: (signal: AbortSignal) => Promise<Result>, after?: (result: Result) => void) => void;

export interface Action {
  busy: boolean;
  error: string | undefined;
  /** For work that changes something: the screens are refreshed before `after`. */
  run: Start;
  /** For work that stores nothing. */
  read: Start;
  cancel(): void;
}

/** For work whose progress and failure show where it was started. It is cancelled when that place goes. */
export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const running = useRef<AbortController>(undefined);
  useLayoutEffect(() => () => running.current?.abort(), []);

  function end(): void {
    running.current = undefined;
    setBusy(false);
  }

  const read: Start = (work, after) => {
    if (running.current) return;
    const { signal } = (running.current = new AbortController());
    setBusy(true);
    setError(undefined);
    work(signal).then(
      (result) => {
        if (signal.aborted) return;
        end();
        after?.(result);
      },
      (failure: unknown) => {
        if (signal.aborted) return;
        end();
        setError(messageOf(failure));
      },
    );
  };

  return {
    busy,
    error,
    read,
    run: (work, after) => read((signal) => work(signal).then((result) => refreshAll().then(() => result)), after),
    cancel() {
      running.current?.abort();
      end();
    },
  };
}

/** For work with no place of its own to show a failure. */
export const perform = (work: Promise<unknown>): void => void work.then(refreshAll, notifyFailure);
