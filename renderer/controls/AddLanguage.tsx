import type { ReactElement } from 'react';
import { languageName } from '../../shared/languages.ts';
import { call } from '../app/bridge.ts';
import { signal, useSignal } from '../app/signal.ts';
import { perform } from '../app/use-action.ts';

/** By language. A download goes on while the reviewer moves to other pages, so it belongs to no one button. */
const downloads = signal<Readonly<Record<string, AbortController | undefined>>>({});

function download(code: string): void {
  const stop = new AbortController();
  downloads.set({ ...downloads.get(), [code]: stop });
  const added = call('addLanguage', { code }, stop.signal).catch((error: unknown) => {
    if (!stop.signal.aborted) throw error;
  });
  perform(added.finally(() => downloads.set({ ...downloads.get(), [code]: undefined })));
}

export function AddLanguage({ code }: { code: string }): ReactElement {
  const running = useSignal(downloads)[code];
  return (
    <button aria-busy={running !== undefined} onClick={() => (running ? running.abort() : download(code))}>
      {running ? 'Downloading… Cancel' : `Download ${languageName(code)}`}
    </button>
  );
}
