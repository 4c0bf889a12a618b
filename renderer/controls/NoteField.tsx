import type { ReactElement } from 'react';
import { LONGEST_NOTE } from '../../shared/review.ts';
import { signal, useSignal } from '../app/signal.ts';

const MOST_OFFERED = 12;

/** One reason often serves many pages, so the field offers those that this window has used. */
const usedNotes = signal<readonly string[]>([]);

export function rememberNote(note: string): void {
  if (note.trim()) usedNotes.set([...new Set([note.trim(), ...usedNotes.get()])].slice(0, MOST_OFFERED));
}

interface Props {
  excluding: boolean;
  value: string;
  onChange(note: string): void;
}

export function NoteField({ excluding, value, onChange }: Props): ReactElement {
  return (
    <div className="field">
      <label className="field">
        {excluding ? 'Why exclude?' : 'Note'}
        <input
          list="used-notes"
          maxLength={LONGEST_NOTE}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      </label>
      <datalist id="used-notes">
        {useSignal(usedNotes).map((note) => (
          <option key={note} value={note} />
        ))}
      </datalist>
      <p className="muted">It goes into the report and exports{excluding && ', so do not quote what must stay out'}.</p>
    </div>
  );
}
