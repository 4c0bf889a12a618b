import { type ReactElement, useState } from 'react';
import {
  DEFAULT_CHUNK_TOKENS,
  EXPORT_FILE_NAMES,
  type ExportFormat,
  type ExportOptions,
  type ExportOutcome,
  type FlaggedPolicy,
} from '../../shared/export-options.ts';
import { exportText } from '../../shared/export-text.ts';
import { count } from '../../shared/wording.ts';
import { useAudit, useFileLabel } from '../app/app-context.ts';
import { call, inTurn } from '../app/bridge.ts';
import { useCall } from '../app/queries.ts';
import { useAction } from '../app/use-action.ts';
import { Choice, Tick } from '../controls/Choice.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { PathField } from '../controls/PathField.tsx';

const FORMATS: Record<ExportFormat, [name: string, use: string]> = {
  txt: ['Plain text', 'A text file for each document'],
  md: ['Markdown', 'The same, with headings and tables'],
  pdf: ['Searchable PDFs', 'Copies that look the same and hold the cleaned text'],
  csv: ['Spreadsheets', 'Each table, and the status of every page'],
  report: ['Report', 'One web page to hand to a colleague'],
  jsonl: ['JSON Lines', 'A record for each page, for scripts'],
  chunks: ['Chunks', 'Passages for search and RAG'],
};

const POLICIES: Record<FlaggedPolicy, string> = {
  include: 'Export them as they are',
  skip: 'Leave them out',
  fail: 'Export nothing until they are reviewed',
};

export function ExportDialog({ onClose }: { onClose(): void }): ReactElement {
  const { roots, finished } = useAudit();
  const flagged = useCall('overview', {}).data?.statuses.flagged ?? 0;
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
  const [outcome, setOutcome] = useState<ExportOutcome>();
  const action = useAction();
  if (outcome) return <Exported outcome={outcome} onClose={onClose} />;

  const change = (part: Partial<ExportOptions>): void => setOptions({ ...options, ...part });
  const onSubmit = (): void =>
    action.run(async () => {
      await inTurn(async () => undefined);
      setOutcome(await call('export', options));
    });
  const toFile = options.format in EXPORT_FILE_NAMES;
  const tokens = (label: string, name: 'chunkTokens' | 'overlapTokens', min: number, max: number): ReactElement => (
    <label className="field grow">
      {label}
      <input
        type="number"
        required
        min={min}
        max={max}
        defaultValue={options[name]}
        onChange={({ target }) => change({ [name]: target.valueAsNumber || 0 })}
      />
    </label>
  );
  return (
    <Dialog
      title="Export"
      submit={{
        label: 'Export',
        busyLabel: 'Exporting…',
        disabled: !options.out.trim() || !(finished || options.partial),
        action,
        onSubmit,
      }}
      onClose={onClose}
    >
      <fieldset className="formats">
        <legend>Format</legend>
        {(Object.keys(FORMATS) as ExportFormat[]).map((format) => (
          <label key={format} className="tick">
            <input
              type="radio"
              name="format"
              checked={format === options.format}
              onChange={() =>
                change({ format, out: options.out === beside(options.format) ? beside(format) : options.out })
              }
            />
            <span>{FORMATS[format][0]}</span>
            <span className="muted">{FORMATS[format][1]}</span>
          </label>
        ))}
      </fieldset>
      {options.format === 'chunks' && (
        <div className="row">
          {tokens('Largest chunk, in tokens', 'chunkTokens', 16, 1_000_000)}
          {tokens('Overlap, in tokens', 'overlapTokens', 0, options.chunkTokens - 1)}
        </div>
      )}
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
      {!finished && (
        <Tick
          label="The audit is unfinished: export what has been read so far"
          checked={options.partial}
          onChange={(partial) => change({ partial })}
        />
      )}
    </Dialog>
  );
}

function Exported({ outcome, onClose }: { outcome: ExportOutcome; onClose(): void }): ReactElement {
  const labelOf = useFileLabel();
  const lists: [string, string[]][] = [
    [`${count(outcome.failed.length, 'file')} failed`, outcome.failed.map((file) => `${labelOf(file)} ${file.cause}`)],
    ['Left as they are, because someone else wrote or changed them', outcome.kept],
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
                {lines.map((line) => (
                  <li key={line}>{line}</li>
                ))}
              </ul>
            </section>
          ),
      )}
    </Dialog>
  );
}
