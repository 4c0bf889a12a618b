import type { ReactElement } from 'react';
import { languageName } from '../../shared/languages.ts';
import { call } from '../app/bridge.ts';
import { useAction } from '../app/use-action.ts';
import { Failure } from './Dialog.tsx';

export function AddLanguage({ code }: { code: string }): ReactElement {
  const action = useAction();
  return (
    <>
      <button aria-busy={action.busy} onClick={() => action.run(() => call('addLanguage', { code }))}>
        {action.busy ? 'Downloading…' : `Download ${languageName(code)}`}
      </button>
      <Failure text={action.error} />
    </>
  );
}
