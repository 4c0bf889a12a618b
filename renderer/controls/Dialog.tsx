import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import type { Action } from '../app/use-action.ts';

interface Props {
  title: string;
  children: ReactNode;
  wide?: boolean;
  /** The main button. Enter presses it. */
  submit?: { label: string; busyLabel?: string; disabled?: boolean; action: Action; onSubmit(): void };
  onClose(): void;
}

export function Dialog({ title, children, wide, submit, onClose }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.scrollTop = 0;
    // Closing, rather than only removing it, hands the focus back.
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={wide ? 'wide' : undefined}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === dialog.current && onClose()}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          submit?.onSubmit();
        }}
      >
        <h2 id={titleId}>{title}</h2>
        {children}
        <Failure text={submit?.action.error} />
        <div className="dialog-buttons">
          <button type="button" onClick={onClose}>
            {submit ? 'Cancel' : 'Close'}
          </button>
          {submit && (
            <button className="primary" disabled={submit.disabled} aria-busy={submit.action.busy}>
              {submit.action.busy ? (submit.busyLabel ?? 'Working…') : submit.label}
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}

/** In a small window the form scrolls, and a failure out of sight would look like a button that does nothing. */
const bringIntoView = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

export const Failure = ({ text }: { text: string | undefined }): ReactNode =>
  text && (
    <p key={text} ref={bringIntoView} className="failure" role="alert">
      {text}
    </p>
  );
