import { type ReactElement, useState } from 'react';
import {
  DEFAULT_CHUNK_TOKENS,
  DELTA_FORMATS,
  EXPORT_FILE_NAMES,
  type ExportFormat,
  type ExportObstacle,
  type ExportOptions,
  type ExportOutcome,
  type FlaggedPolicy,
} from '../../shared/export-options.ts';
import { draftsText } from '../../shared/export-text.ts';
import { count } from '../../shared/wording.ts';
import { useAudit } from '../app/app-context.ts';
import { call, inTurn } from '../app/bridge.ts';
import { useCall } from '../app/queries.ts';
import { useAction } from '../app/use-action.ts';
import { Choice, Tick } from '../controls/Choice.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { PasswordDialog } from '../controls/PasswordDialog.tsx';
import { PathField } from '../controls/PathField.tsx';
import { Exported } from './Exported.tsx';
import { Exporting } from './Exporting.tsx';
import { ChunkSizes, DeltaFields, FormatChoice } from './FormatFields.tsx';
import { useDraftCount } from './use-draft-count.ts';

const POLICIES: Record<FlaggedPolicy, string> = {
  include: 'Export them as they are',
  skip: 'Leave them out',
  fail: 'Export nothing until they are reviewed',
};

export function ExportDialog({ onClose }: { onClose(): void }): ReactElement {
  const { roots, finished } = useAudit();
  const flagged = useCall('overview', {}).data?.statuses.flagged ?? 0;
  const drafts = useDraftCount();
  const beside = (format: ExportFormat): string =>
    `${roots[0]?.path ?? 'export'}-${EXPORT_FILE_NAMES[format] ?? format}`;
  const [options, setOptions] = useState<ExportOptions>({
    format: 'txt',
    out: beside('txt'),
    keepFurniture: false,
    flagged: 'include',
    partial: false,
    chunkTokens: DEFAULT_CHUNK_TOKENS,
    overlapTokens: 0,
  });
  const [result, setResult] = useState<ExportOutcome | ExportObstacle>();
  const action = useAction();

  const change = (part: Partial<ExportOptions>): void => setOptions({ ...options, ...part });
  const chooseFormat = (format: ExportFormat): void =>
    change({
      format,
      out: options.out === beside(options.format) ? beside(format) : options.out,
      since: undefined,
      saveState: undefined,
    });
  function start(replace: boolean): void {
    setResult(undefined);
    action.read(async (signal) => {
      await inTurn(async () => undefined);
      return call('export', { ...options, replace }, signal);
    }, setResult);
  }

  if (result && 'out' in result) return <Exported outcome={result} onUnlocked={() => start(false)} onClose={onClose} />;
  const toFile = options.format in EXPORT_FILE_NAMES;
  const incomplete = !options.out.trim() || options.since?.trim() === '' || !(finished || options.partial);
  return (
    <>
      <Dialog
        title="Export"
        submit={{
          label: 'Export',
          busyLabel: 'Exporting…',
          disabled: incomplete,
          action,
          onSubmit: () => start(false),
        }}
        onClose={onClose}
      >
        {action.busy ? (
          <Exporting format={options.format} out={options.out} />
        ) : (
          <>
            {drafts > 0 && <p className="inset">{draftsText(drafts)}</p>}
            <FormatChoice value={options.format} onChange={chooseFormat} />
            {options.format === 'chunks' && <ChunkSizes options={options} onChange={change} />}
            <PathField
              label={toFile ? 'Save as' : 'Save in folder'}
              kind={toFile ? 'new-file' : 'folder'}
              value={options.out}
              onChange={(out) => change({ out })}
            />
            {flagged > 0 && (
              <Choice
                label={`${count(flagged, 'flagged page')} not yet reviewed`}
                value={options.flagged}
                options={POLICIES}
                onChange={(policy) => change({ flagged: policy })}
              />
            )}
            <Tick
              label="Keep running headers, footers and page numbers"
              checked={options.keepFurniture}
              onChange={(keepFurniture) => change({ keepFurniture })}
            />
            {options.format === 'jsonl' && (
              <Tick
                label="Add each page’s blocks, with their boxes and table cells"
                checked={options.blocks ?? false}
                onChange={(blocks) => change({ blocks })}
              />
            )}
            {DELTA_FORMATS.includes(options.format) && <DeltaFields options={options} onChange={change} />}
            {!finished && (
              <Tick
                label="The audit is unfinished: export what has been read so far"
                checked={options.partial}
                onChange={(partial) => change({ partial })}
              />
            )}
          </>
        )}
      </Dialog>
      {result && 'locked' in result && (
        <PasswordDialog file={result.locked} onUnlocked={() => start(false)} onClose={() => setResult(undefined)} />
      )}
      {result && 'inTheWay' in result && (
        <Dialog
          title="Replace this file?"
          submit={{ label: 'Replace', action, onSubmit: () => start(true) }}
          onClose={() => setResult(undefined)}
        >
          <p className="breaks">
            {result.inTheWay} was not exported from this audit, or has changed since. What it holds would be lost.
          </p>
        </Dialog>
      )}
    </>
  );
}
