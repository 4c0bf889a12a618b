import { type ReactElement, useState } from 'react';
import { languageName, LANGUAGES } from '../../shared/languages.ts';
import { useApp } from '../app/app-context.ts';
import { call } from '../app/bridge.ts';
import { useAction } from '../app/use-action.ts';
import { Choice, Tick } from './Choice.tsx';
import { Failure } from './Dialog.tsx';
import { PathField } from './PathField.tsx';

interface Props {
  chosen: string[];
  onChange(languages: string[]): void;
}

export function LanguagePicker({ chosen, onChange }: Props): ReactElement {
  const { installedLanguages } = useApp();
  const [adding, setAdding] = useState('');
  const [file, setFile] = useState('');
  const action = useAction();
  const others = Object.entries(LANGUAGES)
    .filter(([code]) => !installedLanguages.includes(code))
    .sort((a, b) => a[1].localeCompare(b[1]));
  const install = (): void =>
    action.run(
      (signal) => call('addLanguage', { code: adding, file: file.trim() || undefined }, signal),
      () => {
        onChange([...new Set([...chosen, adding])]);
        setAdding('');
        setFile('');
      },
    );
  return (
    <fieldset>
      <legend>Languages of the scanned pages</legend>
      <div className="row wrap">
        {[...new Set([...installedLanguages, ...chosen])].map((code) => (
          <Tick
            key={code}
            label={languageName(code)}
            checked={chosen.includes(code)}
            onChange={(on) => onChange(on ? [...chosen, code] : chosen.filter((other) => other !== code))}
          />
        ))}
        <Choice
          bare
          label="Add a language"
          value={adding}
          options={{ '': 'Add a language…', ...Object.fromEntries(others) }}
          onChange={setAdding}
        />
      </div>
      {adding && (
        <div className="inset">
          <p>
            {languageName(adding)} is downloaded once, as a few megabytes. Nothing about your documents is sent. Without
            a network, name its <code>.traineddata</code> file instead.
          </p>
          <PathField label="Language file (optional)" kind="file" value={file} onChange={setFile} />
          <button type="button" aria-busy={action.busy} onClick={install}>
            {action.busy ? 'Installing…' : `${file.trim() ? 'Install' : 'Download'} ${languageName(adding)}`}
          </button>
          {action.busy && (
            <button type="button" className="quiet" onClick={action.cancel}>
              Stop
            </button>
          )}
          <Failure text={action.error} />
        </div>
      )}
    </fieldset>
  );
}
