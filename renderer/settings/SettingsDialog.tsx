import { type ReactElement, useState } from 'react';
import { MOST_JOBS, type Settings } from '../../shared/audit.ts';
import type { OcrMode } from '../../shared/read-options.ts';
import { useAudit } from '../app/app-context.ts';
import { ask, call } from '../app/bridge.ts';
import { useAction } from '../app/use-action.ts';
import { Choice, Tick } from '../controls/Choice.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { LanguagePicker } from '../controls/LanguagePicker.tsx';
import { PathField } from '../controls/PathField.tsx';
import { useLanguages } from '../controls/use-languages.ts';
import { BackUpDialog } from './BackUpDialog.tsx';
import { ThresholdField } from './ThresholdField.tsx';

const OCR_CHOICES: Record<OcrMode, string> = {
  auto: 'Only where it is needed',
  never: 'Never: flag those pages instead',
  always: 'On every page (slow)',
};

const namesIn = (settings: Partial<Settings>): (keyof Settings)[] => Object.keys(settings) as (keyof Settings)[];

const pick = (settings: Partial<Settings>, names: readonly (keyof Settings)[]): Partial<Settings> =>
  Object.fromEntries(names.map((name) => [name, settings[name]]));

export function SettingsDialog({ onClose }: { onClose(): void }): ReactElement {
  const audit = useAudit();
  // Only what is changed here is saved, so the rest follows another window.
  const [changes, setChanges] = useState<Partial<Settings>>({});
  /** What each changed setting was when it was first changed here. */
  const [seen, setSeen] = useState<Partial<Settings>>({});
  const [clashes, setClashes] = useState<(keyof Settings)[]>([]);
  const settings = { ...audit.settings, ...changes };
  function change(part: Partial<Settings>): void {
    setChanges((current) => ({ ...current, ...part }));
    setSeen((current) => ({ ...pick(audit.settings, namesIn(part)), ...current }));
  }
  const choice = useLanguages(settings.languages, (languages) => change({ languages }));
  const [backingUp, setBackingUp] = useState(false);
  const [backedUp, setBackedUp] = useState<string>();
  const action = useAction();
  async function save(signal: AbortSignal): Promise<boolean> {
    const mine = choice.adding ? { ...changes, languages: await choice.install(signal) } : changes;
    const before = { ...audit.settings, ...seen };
    const stored = (await ask('state', {})).audit!.settings;
    const differs = (name: keyof Settings, from: Partial<Settings>): boolean =>
      String(stored[name]) !== String(from[name]);
    const changedElsewhere = namesIn(mine).filter((name) => differs(name, before) && differs(name, mine));
    setClashes(changedElsewhere);
    setSeen(pick(stored, namesIn(mine)));
    if (changedElsewhere.length === 0) await call('saveSettings', { settings: mine });
    return changedElsewhere.length === 0;
  }
  function takeTheirs(): void {
    setChanges(
      pick(
        changes,
        namesIn(changes).filter((name) => !clashes.includes(name)),
      ),
    );
    setClashes([]);
  }
  const onSubmit = (): void => action.run(save, (saved) => saved && onClose());
  return (
    <>
      <Dialog
        title="Settings"
        submit={{
          label: clashes.length > 0 ? 'Keep mine' : 'Save',
          busyLabel: choice.adding ? 'Adding the language…' : undefined,
          disabled: choice.isEmpty,
          action,
          onSubmit,
        }}
        onClose={onClose}
      >
        <LanguagePicker choice={choice} />
        <Choice
          label="Character recognition (OCR)"
          value={settings.ocr}
          options={OCR_CHOICES}
          onChange={(ocr) => change({ ocr })}
        />
        <PathField
          label="Folder of other OCR models (PP-OCR)"
          kind="folder"
          placeholder="Inkcheck’s own models"
          value={settings.ocrModels ?? ''}
          onChange={(path) => change({ ocrModels: path === '' ? null : path })}
        />
        <ThresholdField value={settings.threshold} onChange={(threshold) => change({ threshold })} />
        <label className="field">
          Pages read at once
          <input
            type="number"
            min={1}
            max={MOST_JOBS}
            placeholder="One for each processor core"
            value={settings.jobs ?? ''}
            onChange={({ target }) => change({ jobs: target.value === '' ? null : target.valueAsNumber })}
          />
        </label>
        <Tick
          label="Also audit pictures (PNG, JPEG, TIFF)"
          checked={settings.images}
          onChange={(images) => change({ images })}
        />
        <p className="muted">Pages that a change affects are read again. Your decisions stay.</p>
        <div className="inset row">
          <span className="grow breaks">
            <span className="muted">Stored in {audit.database}</span>
            <strong className="backed-up" role="status">
              {backedUp}
            </strong>
          </span>
          <button type="button" onClick={() => setBackingUp(true)}>
            Back up…
          </button>
        </div>
        {clashes.length > 0 && (
          <div className="failure row" role="alert">
            <span className="grow">Nothing was saved: another window has changed the same setting meanwhile.</span>
            <button type="button" onClick={takeTheirs}>
              Take theirs
            </button>
          </div>
        )}
      </Dialog>
      {backingUp && <BackUpDialog onDone={setBackedUp} onClose={() => setBackingUp(false)} />}
    </>
  );
}
