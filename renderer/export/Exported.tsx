import type { ReactElement, ReactNode } from 'react';
import type { FailedFile } from '../../shared/audit.ts';
import type { ExportOutcome } from '../../shared/export-options.ts';
import { EXPORT_LISTS, exportText } from '../../shared/export-text.ts';
import { count } from '../../shared/wording.ts';
import { useFileLabel } from '../app/app-context.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { UnlockButton } from '../controls/PasswordDialog.tsx';

interface Props {
  outcome: ExportOutcome;
  /** It holds no text, and names the files that failed itself. */
  report: boolean;
  /** A file that failed can now be opened. */
  onUnlocked(): void;
  onClose(): void;
}

export function Exported({ outcome, report, onUnlocked, onClose }: Props): ReactElement {
  const labelOf = useFileLabel();
  if (report) {
    return (
      <Dialog title="Report saved" onClose={onClose}>
        <p className="breaks">The report is in {outcome.out}. Open it in a browser to read or print it.</p>
      </Dialog>
    );
  }
  const withCause = (file: FailedFile): ReactNode => (
    <>
      {labelOf(file)} {file.cause} {file.locked && <UnlockButton file={file} onUnlocked={onUnlocked} />}
    </>
  );
  const lists: [string, ReactNode[]][] = [
    [`${count(outcome.failed.length, 'file')} failed`, outcome.failed.map(withCause)],
    [EXPORT_LISTS.outOfDate, outcome.outOfDate.map(withCause)],
    [EXPORT_LISTS.stripped, outcome.stripped.map((file) => `${labelOf(file)} ${file.cause}`)],
    [EXPORT_LISTS.earlier, outcome.folder?.earlier ?? []],
    [EXPORT_LISTS.withdrawn, outcome.withdrawn ?? []],
    [EXPORT_LISTS.kept, outcome.kept],
  ];
  return (
    <Dialog title="Exported" onClose={onClose}>
      <p className="breaks">{exportText(outcome).join(' ')}</p>
      {lists.map(
        ([title, lines]) =>
          lines.length > 0 && (
            <section key={title}>
              <h3>{title}</h3>
              <ul className="plain-list">
                {lines.map((line, index) => (
                  <li key={index}>{line}</li>
                ))}
              </ul>
            </section>
          ),
      )}
    </Dialog>
  );
}
