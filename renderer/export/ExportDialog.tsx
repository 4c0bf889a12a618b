import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import {
  DELTA_FORMATS,
  EXPORT_FILE_NAMES,
  type ExportObstacle,
  type ExportOptions,
  type ExportOutcome,
  type FlaggedPolicy,
  isDelta,
} from '../../shared/export-options.ts';
import { draftsText } from '../../shared/export-text.ts';
import { count } from '../../shared/wording.ts';
import { useAudit } from '../app/app-context.ts';
import { call, inTurn } from '../app/bridge.ts';
import { callQuery, useCall } from '../app/queries.ts';
import { useAction } from '../app/use-action.ts';
import { Choice, Tick } from '../controls/Choice.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { PasswordDialog } from '../controls/PasswordDialog.tsx';
import { PathField } from '../controls/PathField.tsx';
import { Exported } from './Exported.tsx';
import { Exporting } from './Exporting.tsx';
import { ChunkSizes, FormatChoice, StateField } from './FormatFields.tsx';
import { useDraftCount } from './use-draft-count.ts';
import { useExportOptions } from './use-export-options.ts';

const POLICIES: Record<FlaggedPolicy, string> = {
  include: 'Export them as they are',
  skip: 'Leave them out',
  fail: 'Export nothing while there are any',
};

interface Props {
  reportOnly?: boolean;
  onClose(): void;
}

/** Nothing can be exported before the earlier choices are known. */
export function ExportDialog(props: Props): ReactNode {
  const { data, isPending } = useQuery({ ...callQuery('exportChoices', {}), gcTime: 0 });
  return !isPending && <ExportForm remembered={data ?? []} {...props} />;
}

function ExportForm({ remembered, reportOnly, onClose }: Props & { remembered: ExportOptions[] }): ReactElement {
  const { roots, finished } = useAudit();
  const { flagged = 0, wrong = 0 } = useCall('overview', {}).data?.statuses ?? {};
  const drafts = useDraftCount();
  const { options, change, chooseKind } = useExportOptions(
    remembered,
    roots[0]?.path ?? 'export',
    reportOnly ? 'report' : undefined,
  );
  const [result, setResult] = useState<ExportOutcome | ExportObstacle>();
  const action = useAction();

  function start(replace: boolean): void {
    setResult(undefined);
    action.run(async (signal) => {
      await inTurn(async () => undefined);
      return call('export', { ...options, replace }, signal);
    }, setResult);
  }

  if (result && 'out' in result)
    return (
      <Exported
        outcome={result}
        report={options.format === 'report'}
        onUnlocked={() => start(false)}
        onClose={onClose}
      />
    );
  const toFile = options.format in EXPORT_FILE_NAMES;
  const incomplete = !options.out.trim() || options.since?.trim() === '' || !(finished || options.partial);
  return (
    <>
      <Dialog
        title={reportOnly ? 'Save the report' : 'Export'}
        submit={{
          label: reportOnly ? 'Save' : 'Export',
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
            {!reportOnly && <FormatChoice value={options.format} onChange={(format) => chooseKind(format, false)} />}
            {options.format === 'chunks' && <ChunkSizes options={options} onChange={change} />}
            {DELTA_FORMATS.includes(options.format) && (
              <Tick
                label="Only what has changed, to keep an index current"
                checked={isDelta(options)}
                onChange={(delta) => chooseKind(options.format, delta)}
              />
            )}
            <PathField
              label={toFile ? 'Save as' : 'Save in folder'}
              kind={toFile ? 'new-file' : 'folder'}
              value={options.out}
              onChange={(out) => change({ out })}
            />
            {isDelta(options) && <StateField options={options} onChange={change} />}
            {(flagged > 0 || (wrong > 0 && (!reportOnly || options.flagged === 'fail'))) && (
              <Choice
                label={[
                  flagged > 0 && `${count(flagged, 'flagged page')} not yet reviewed`,
                  wrong > 0 && `${count(wrong, 'page')} known to be wrong`,
                ]
                  .filter(Boolean)
                  .join(', and ')}
                value={options.flagged}
                options={POLICIES}
                onChange={(policy) => change({ flagged: policy })}
              />
            )}
            {options.format !== 'report' && (
              <Tick
                label="Keep running headers, footers and page numbers"
                checked={options.keepFurniture}
                onChange={(keepFurniture) => change({ keepFurniture })}
              />
            )}
            {options.format === 'jsonl' && (
              <Tick
                label="Add each page’s blocks, with their boxes and table cells"
                checked={options.blocks ?? false}
                onChange={(blocks) => change({ blocks })}
              />
            )}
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
            {result.inTheWay}{' '}
            {result.unread === undefined
              ? 'is not an earlier export of this kind from this audit, or has changed since. What it holds would be lost.'
              : `holds pages of ${result.unread} that this audit has not read yet. They would be lost.`}
          </p>
        </Dialog>
      )}
    </>
  );
}
