import type { ReactElement } from 'react';
import { openDialog, useApp } from '../app/app-context.ts';
import { call } from '../app/bridge.ts';
import { useAction } from '../app/use-action.ts';
import { Failure } from '../controls/Dialog.tsx';
import { RecentAudits } from './RecentAudits.tsx';

export function StartScreen(): ReactElement {
  const { desktop } = useApp();
  const action = useAction();
  return (
    <main className="start">
      <img src="icon.svg" alt="" />
      <h1>Inkcheck</h1>
      <p className="lead">
        The text inside a PDF can differ from what its pages show. Inkcheck compares the two, mends what it can, and
        shows you the few pages that need a person.
      </p>
      <div className="drop-zone">
        <button className="primary large" onClick={() => openDialog.set('open')}>
          Choose a folder…
        </button>
        <p className="muted">{desktop && 'Or drop one here. '}Your files are never changed and stay on this machine.</p>
      </div>
      <div className="row">
        <button className="quiet" aria-busy={action.busy} onClick={() => action.run(() => call('openSample', {}))}>
          {action.busy ? 'Opening…' : 'Try a sample folder'}
        </button>
        <button className="quiet" onClick={() => openDialog.set('restore')}>
          Open a backup…
        </button>
      </div>
      <Failure text={action.error} />
      <RecentAudits onOpen={(database) => action.run(() => call('openAudit', { database }))} />
    </main>
  );
}
