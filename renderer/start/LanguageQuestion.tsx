import { type ReactElement, useState } from 'react';
import { call } from '../app/bridge.ts';
import { useAction } from '../app/use-action.ts';
import { Tick } from '../controls/Choice.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { LanguagePicker } from '../controls/LanguagePicker.tsx';

interface Props {
  folder: string;
  onOpened(): void;
  onClose(): void;
}

/** Asked once, before the first audit. */
export function LanguageQuestion({ folder, onOpened, onClose }: Props): ReactElement {
  const [languages, setLanguages] = useState(['eng']);
  const [images, setImages] = useState(false);
  const action = useAction();
  const onSubmit = (): void =>
    action.run(() => call('openFolder', { path: folder, settings: { languages, images } }), onOpened);
  return (
    <Dialog
      title="Which languages are your documents in?"
      submit={{ label: 'Start the audit', disabled: languages.length === 0, action, onSubmit }}
      onClose={onClose}
    >
      <p className="muted">
        This matters only for scans, whose letters have to be recognised from the picture. You can change it later in
        Settings.
      </p>
      <LanguagePicker chosen={languages} onChange={setLanguages} />
      <Tick label="Also audit pictures (PNG, JPEG, TIFF)" checked={images} onChange={setImages} />
    </Dialog>
  );
}
