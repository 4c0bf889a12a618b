import { type ReactElement, useId } from 'react';
import type { Input } from '../../shared/contract/calls.ts';
import { useApp } from '../app/app-context.ts';
import { call } from '../app/bridge.ts';
import { notifyFailure } from '../app/Notices.tsx';

export type PathKind = Input<'choosePath'>['kind'];

interface Props {
  label: string;
  kind: PathKind;
  value: string;
  placeholder?: string;
  onChange(path: string): void;
}

export function PathField({
  label,
  kind,
  value,
  placeholder = 'Type or paste the full path',
  onChange,
}: Props): ReactElement {
  const id = useId();
  const browse = (): void =>
    void call('choosePath', { kind, title: label, suggested: value || undefined }).then(
      (path) => path && onChange(path),
      notifyFailure,
    );
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="row">
        <input
          id={id}
          className="grow"
          value={value}
          spellCheck={false}
          placeholder={placeholder}
          onChange={(event) => onChange(event.target.value)}
        />
        {useApp().desktop && (
          <button type="button" onClick={browse}>
            Browse…
          </button>
        )}
      </div>
    </div>
  );
}
