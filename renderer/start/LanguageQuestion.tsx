import { type ReactElement, useState } from 'react';
import { call } from '../app/bridge.ts';
import { useAction } from '../app/use-action.ts';
import { Tick } from '../controls/Choice.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { LanguagePicker } from '../controls/LanguagePicker.tsx';
import { useLanguages } from '../controls/use-languages.ts';

interface Props {
  folder: string;
  onOpened(): void;
  onClose(): void;
}

/** Asked once, before the first audit. */
export function LanguageQuestion({ folder, onOpened, onClose }: Props): ReactElement {
  const choice = useLanguages(...useState(['eng']));
  const [images, setImages] = useState(false);
  const action = useAction();
  const start = async (signal: AbortSignal): Promise<void> =>
    call('openFolder', { path: folder, settings: { languages: await choice.install(signal), images } });
  const onSubmit = (): void => action.run(start, onOpened);
  return (
    <Dialog
      title="Which languages are your documents in?"
      submit={{
        label: 'Start the audit',
        busyLabel: choice.adding ? 'Adding the language…' : undefined,
        disabled: choice.isEmpty,
        action,
        onSubmit,
      }}
      onClose={onClose}
    >
      <p className="muted">
        This matters only for scans, whose letters have to be recognised from the picture. You can change it later in
        Settings.
      </p>
      <LanguagePicker choice={choice} />
      <Tick label="Also audit pictures (PNG, JPEG, TIFF)" checked={images} onChange={setImages} />
    </Dialog>
  );
}
