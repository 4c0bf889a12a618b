// "Look for changes", and what it found.
import { type ReactElement, type ReactNode, useState } from 'react';
import { type FileName, nameKey } from '../../shared/audit.ts';
import type { FileChanges } from '../../shared/summary.ts';
import { count } from '../../shared/wording.ts';
import { Dialog, Failure } from '../controls/Dialog.tsx';
import { useAudit, useFileLabel } from './app-context.ts';
import { call } from './bridge.ts';
import { useCall } from './queries.ts';
import { perform } from './use-action.ts';
import './file-changes.css';

const FILES_AT_A_TIME = 200;

const MEANINGS: Record<keyof FileChanges, string> = {
  added: 'New files are now part of the audit.',
  changed: 'Decisions hold on the pages that stayed the same.',
  moved: 'Decisions follow a file to its new place.',
  deleted: 'The text leaves the audit. Decisions are kept, and apply again if a file returns.',
};
const KINDS = Object.keys(MEANINGS) as (keyof FileChanges)[];

/** Starts a run. It carries on an audit that is unfinished. */
export const LookForChanges = (): ReactElement => (
  <button className="quiet" onClick={() => perform(call('startAudit', {}))}>
    {useAudit().finished ? 'Look for changes' : 'Carry on'}
  </button>
);

export function ChangesBanner(): ReactNode {
  const { changes } = useAudit();
  const [listing, setListing] = useState(false);
  if (!changes) return null;
  const parts = KINDS.filter((kind) => changes[kind] > 0).map((kind) => `${count(changes[kind], 'file')} ${kind}`);
  return (
    <div className="banner changes-found">
      <span className="grow" role="status">
        {parts.length > 0 ? `${parts.join(', ')}.` : 'No file was added, changed, moved or deleted.'}
      </span>
      {parts.length > 0 && <button onClick={() => setListing(true)}>Show the files</button>}
      <button className="quiet" onClick={() => perform(call('dismissChanges', {}))}>
        Dismiss
      </button>
      {listing && <ChangesDialog onClose={() => setListing(false)} />}
    </div>
  );
}

function ChangesDialog({ onClose }: { onClose(): void }): ReactElement {
  const { data: changes, error } = useCall('fileChanges', {});
  return (
    <Dialog title="What has changed in the folder" onClose={onClose}>
      {changes && KINDS.map((kind) => <ChangedFiles key={kind} kind={kind} files={changes[kind]} />)}
      <Failure text={error?.message} />
    </Dialog>
  );
}

interface ListProps {
  kind: keyof FileChanges;
  files: readonly (FileName & { from?: FileName })[];
}

function ChangedFiles({ kind, files }: ListProps): ReactNode {
  const labelOf = useFileLabel();
  const [most, setMost] = useState(FILES_AT_A_TIME);
  if (files.length === 0) return null;
  return (
    <section className="changed-files">
      <h3>
        {count(files.length, 'file')} {kind}
      </h3>
      <p className="muted">{MEANINGS[kind]}</p>
      <ul aria-label={`Files ${kind}`}>
        {files.slice(0, most).map((name) => (
          <li key={nameKey(name)} className="breaks">
            <bdi>{labelOf(name)}</bdi>
            {name.from && (
              <span className="muted">
                , from <bdi>{labelOf(name.from)}</bdi>
              </span>
            )}
          </li>
        ))}
      </ul>
      {files.length > most && (
        <button type="button" onClick={() => setMost(most + FILES_AT_A_TIME)}>
          Show more
        </button>
      )}
    </section>
  );
}
