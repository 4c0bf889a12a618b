import { type ReactElement, useState } from 'react';
import { nameKey, type Overview } from '../../shared/audit.ts';
import { type Fate, FATE_NAMES, FATES, type FileFate } from '../../shared/file-fates.ts';
import { useFileLabel } from '../app/app-context.ts';
import { useCall } from '../app/queries.ts';
import { Dialog, Failure } from '../controls/Dialog.tsx';
import { UnlockButton } from '../controls/PasswordDialog.tsx';

const FILES_AT_A_TIME = 50;

interface Props {
  overview: Overview;
  only?: Fate;
  onClose(): void;
}

export function FatesDialog({ overview: { fates }, only, onClose }: Props): ReactElement {
  const { data: files, error } = useCall('fileFates', {});
  return (
    <Dialog title="What became of each file" onClose={onClose}>
      {(only ? [only] : FATES)
        .filter((fate) => fates[fate] > 0)
        .map((fate) => (
          <section key={fate} className="fate">
            <h3 className="row">
              <span className="grow">{FATE_NAMES[fate]}</span> {fates[fate].toLocaleString('en')}
            </h3>
            {files && fate !== 'read' && (
              <FileList files={files.filter((one) => one.fate === fate)} total={fates[fate]} />
            )}
          </section>
        ))}
      <Failure text={error?.message} />
    </Dialog>
  );
}

function FileList({ files, total }: { files: FileFate[]; total: number }): ReactElement {
  const [most, setMost] = useState(FILES_AT_A_TIME);
  const labelOf = useFileLabel();
  return (
    <ul className="plain-list">
      {files.slice(0, most).map((file) => (
        <li key={nameKey(file)} className="row">
          <span className="grow breaks">
            {labelOf(file)} <span className="muted">{file.cause}</span>
          </span>
          {file.fate === 'locked' && <UnlockButton file={file} />}
        </li>
      ))}
      {files.length > most ? (
        <li>
          <button type="button" className="quiet" onClick={() => setMost(most * 4)}>
            Show more
          </button>
        </li>
      ) : (
        total > files.length && (
          <li className="muted">{(total - files.length).toLocaleString('en')} are not named until the next audit.</li>
        )
      )}
    </ul>
  );
}
