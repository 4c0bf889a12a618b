import type { ReactElement, ReactNode } from 'react';
import { useAction } from '../app/use-action.ts';
import { Dialog } from './Dialog.tsx';

interface Props {
  title: string;
  verb: string;
  children: ReactNode;
  /** Fields to fill in before agreeing. */
  fields?: ReactNode;
  onConfirm(): Promise<unknown>;
  onClose(): void;
}

/** Without fields, Cancel has the focus, so a key that is pressed twice agrees to nothing. */
export function ConfirmDialog({ title, verb, children, fields, onConfirm, onClose }: Props): ReactElement {
  const action = useAction();
  const onSubmit = (): void => action.run(onConfirm, onClose);
  return (
    <Dialog title={title} submit={{ label: verb, action, onSubmit }} onClose={onClose}>
      <p>{children}</p>
      {fields}
    </Dialog>
  );
}
