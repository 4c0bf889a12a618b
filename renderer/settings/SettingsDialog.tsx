import { type ReactElement, useState } from 'react';
import { MOST_JOBS, type Settings } from '../../shared/audit.ts';
import type { OcrMode } from '../../shared/read-options.ts';
import { openDialog, useAudit } from '../app/app-context.ts';
import { call } from '../app/bridge.ts';
import { useAction } from '../app/use-action.ts';
import { Choice, Tick } from '../controls/Choice.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { LanguagePicker } from '../controls/LanguagePicker.tsx';
import { ThresholdField } from './ThresholdField.tsx';

const OCR_CHOICES: Record<OcrMode, string> = {
  auto: 'Only where it is needed',
  never: 'Never: flag those pages instead',
  always: 'On every page (slow)',
};

export function SettingsDialog({ onClose }: { onClose(): void }): ReactElement {
  const audit = useAudit();
  const [settings, setSettings] = useState(audit.settings);
  const change = (part: Partial<Settings>): void => setSettings((current) => ({ ...current, ...part }));
  const action = useAction();
  const onSubmit = (): void => action.run(() => call('saveSettings', { settings }), onClose);
  return (
    <Dialog
      title="Settings"
      submit={{ label: 'Save', disabled: settings.languages.length === 0, action, onSubmit }}
      onClose={onClose}
    >
      <LanguagePicker chosen={settings.languages} onChange={(languages) => change({ languages })} />
      <Choice
        label="Character recognition (OCR)"
        value={settings.ocr}
        options={OCR_CHOICES}
        onChange={(ocr) => change({ ocr })}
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
        <span className="grow muted breaks">Stored in {audit.database}</span>
        <button type="button" onClick={() => openDialog.set('backUp')}>
          Back up…
        </button>
      </div>
    </Dialog>
  );
}
