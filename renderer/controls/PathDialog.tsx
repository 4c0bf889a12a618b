import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useApp } from '../app/app-context.ts';
import { call } from '../app/bridge.ts';
import { perform, useAction } from '../app/use-action.ts';
import { Dialog } from './Dialog.tsx';
import { PathField, type PathKind } from './PathField.tsx';

interface Props {
  kind: PathKind;
  title: string;
  label: string;
  verb: string;
  suggested?: string;
  onPath(path: string): Promise<unknown>;
  onClose(): void;
}

/** Asks for one path: with the system's own dialog on the desktop, and with a field in a browser. */
export const PathDialog = (props: Props): ReactElement =>
  useApp().desktop ? <NativeDialog {...props} /> : <TypedDialog {...props} />;

function NativeDialog({ kind, title, suggested, onPath, onClose }: Props): null {
  const ask = useEffectEvent(() => {
    const chosen = call('choosePath', { kind, title, suggested }).finally(onClose);
    perform(chosen.then((path) => path && onPath(path)));
  });
  useEffect(() => ask(), []);
  return null;
}

function TypedDialog({ kind, title, label, verb, suggested = '', onPath, onClose }: Props): ReactElement {
  const [path, setPath] = useState(suggested);
  const action = useAction();
  const onSubmit = (): void => action.run(() => onPath(path), onClose);
  return (
    <Dialog title={title} submit={{ label: verb, disabled: !path.trim(), action, onSubmit }} onClose={onClose}>
      <PathField label={label} kind={kind} value={path} onChange={setPath} />
    </Dialog>
  );
}
