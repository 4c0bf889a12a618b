import type { ReactElement } from 'react';
import { languageName, LANGUAGES } from '../../shared/languages.ts';
import { useApp } from '../app/app-context.ts';
import { useAction } from '../app/use-action.ts';
import { Choice, Tick } from './Choice.tsx';
import { Failure } from './Dialog.tsx';
import { PathField } from './PathField.tsx';
import type { LanguageChoice } from './use-languages.ts';

export function LanguagePicker({ choice }: { choice: LanguageChoice }): ReactElement {
  const { ticked, onTicked, adding, onAdding, file, onFile, install } = choice;
  const { installedLanguages } = useApp();
  const action = useAction();
  const others = Object.entries(LANGUAGES)
    .filter(([code]) => !installedLanguages.includes(code))
    .sort((a, b) => a[1].localeCompare(b[1]));
  return (
    <fieldset>
      <legend>Languages of the scanned pages</legend>
      <div className="row wrap">
        {[...new Set([...installedLanguages, ...ticked])].map((code) => (
          <Tick
            key={code}
            label={languageName(code)}
            checked={ticked.includes(code)}
            onChange={(on) => onTicked(on ? [...ticked, code] : ticked.filter((other) => other !== code))}
          />
        ))}
        <Choice
          bare
          label="Add a language"
          value={adding}
          options={{ '': 'Add a language…', ...Object.fromEntries(others) }}
          onChange={onAdding}
        />
      </div>
      {adding && (
        <div className="inset">
          <p>
            {languageName(adding)} is downloaded once, now or when you go on, as a few megabytes. Nothing about your
            documents is sent. Without a network, name its <code>.traineddata</code> file instead.
          </p>
          <PathField label="Language file (optional)" kind="file" value={file} onChange={onFile} />
          <button type="button" aria-busy={action.busy} onClick={() => action.read(install)}>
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
