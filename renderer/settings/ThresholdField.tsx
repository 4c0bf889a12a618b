import type { ReactElement } from 'react';
import { percent } from '../../shared/wording.ts';

export const ThresholdField = ({ value, onChange }: { value: number; onChange(value: number): void }): ReactElement => (
  <label className="field">
    <span>
      Flag pages below <strong>{percent(value)}</strong> confidence
    </span>
    <input
      type="range"
      min={0}
      max={100}
      value={Math.round(value * 100)}
      onChange={({ target }) => onChange(target.valueAsNumber / 100)}
    />
  </label>
);
