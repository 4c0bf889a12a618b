import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { RecordFields } from '../../shared/comparison.ts';
import type { ShownComparison } from '../../shared/contract/compare-calls.ts';
import { count } from '../../shared/wording.ts';
import { useApp } from '../app/app-context.ts';
import { ask } from '../app/bridge.ts';
import { callQuery } from '../app/queries.ts';
import { useAction } from '../app/use-action.ts';
import { Failure } from '../controls/Dialog.tsx';
import { PathField } from '../controls/PathField.tsx';
import type { Asked } from './last-comparison.ts';

const PROGRESS_MS = 500;

const FIELDS = { textField: 'Text field', fileField: 'File field', pageField: 'Page field' } as const;

interface Props {
  asked: Asked | undefined;
  /** Without a result when a comparison starts, and with one if it succeeds. */
  onChange(asked: Asked, result?: ShownComparison): void;
}

export function ChooseText({ asked, onChange }: Props): ReactElement {
  const { desktop } = useApp();
  const [typed, setTyped] = useState<Asked>(asked ?? { path: '' });
  const [oneFile, setOneFile] = useState(false);
  const action = useAction();
  const progress = useQuery({
    ...callQuery('compareProgress', { path: typed.path }),
    enabled: action.busy,
    refetchInterval: PROGRESS_MS,
    gcTime: 0,
  });
  return (
    <form
      className="card"
      onSubmit={(event) => {
        event.preventDefault();
        onChange(typed);
        action.read(
          (signal) => ask('compare', typed, signal),
          (result) => onChange(typed, result),
        );
      }}
    >
      <PathField
        label="Folder of .txt or .md files, or JSON Lines file"
        kind={oneFile ? 'file' : 'folder'}
        value={typed.path}
        onChange={(path) => setTyped({ ...typed, path })}
      />
      {desktop && (
        <label className="tick">
          <input type="checkbox" checked={oneFile} onChange={(event) => setOneFile(event.target.checked)} />
          Browse for a file
        </label>
      )}
      <details>
        <summary>Other field names</summary>
        <p className="muted">Records from Inkcheck, LangChain, LlamaIndex, Unstructured, Docling and Tika need none.</p>
        {(Object.keys(FIELDS) as (keyof RecordFields)[]).map((name) => (
          <label key={name} className="field">
            {FIELDS[name]}
            <input
              value={typed[name] ?? ''}
              spellCheck={false}
              onChange={(event) => setTyped({ ...typed, [name]: event.target.value.trim() || undefined })}
            />
          </label>
        ))}
      </details>
      <Failure text={action.error} />
      <div className="row">
        <button className="primary" disabled={typed.path.trim() === ''} aria-busy={action.busy}>
          Compare
        </button>
        {action.busy && (
          <>
            <button type="button" onClick={action.cancel}>
              Cancel
            </button>
            <span role="status">
              {progress.data ? `Compared ${count(progress.data, 'page')}` : 'Reading the text…'}
            </span>
          </>
        )}
      </div>
    </form>
  );
}
