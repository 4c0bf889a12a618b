import type { ReactElement } from 'react';

interface Props<Value extends string> {
  label: string;
  /** The label is for screen readers only. */
  bare?: boolean;
  value: Value;
  options: Readonly<Record<Value, string>>;
  onChange(value: Value): void;
}

export function Choice<Value extends string>({ label, bare, value, options, onChange }: Props<Value>): ReactElement {
  const select = (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value as Value)}>
      {Object.entries<string>(options).map(([key, text]) => (
        <option key={key} value={key}>
          {text}
        </option>
      ))}
    </select>
  );
  return bare ? (
    select
  ) : (
    <label className="field">
      {label}
      {select}
    </label>
  );
}

export const Tick = ({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}): ReactElement => (
  <label className="tick">
    <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
    {label}
  </label>
);
