import { type ReactElement, useRef } from 'react';
import { DIAGNOSES, DIAGNOSIS_CODES, type DiagnosisCode } from '../../../shared/diagnoses.ts';
import type { PageFilter, PageOrder } from '../../../shared/page-filter.ts';
import { DECISIONS, type Status, STATUSES } from '../../../shared/page.ts';
import { STATUS_WORDS } from '../../../shared/status-words.ts';
import { percent } from '../../../shared/wording.ts';
import { useKeys } from '../../app/keys.ts';
import { useCall } from '../../app/queries.ts';
import { Choice, Tick } from '../../controls/Choice.tsx';
import { FilterField } from './FilterField.tsx';
import type { OnView, QueueView } from './queue-view.ts';

const STATUS_CHOICES: Record<string, string> = {
  '': 'Any status',
  ...Object.fromEntries(STATUSES.map((status) => [status, STATUS_WORDS[status].name])),
  [DECISIONS.join()]: 'Reviewed',
  drafted: 'With a draft',
};
const DIAGNOSIS_CHOICES: Record<string, string> = {
  '': 'Any finding',
  ...Object.fromEntries(DIAGNOSIS_CODES.map((code) => [code, DIAGNOSES[code].title])),
};
const RANGES: [number, number][] = [
  [0, 0.5],
  [0.5, 0.8],
  [0.8, 0.95],
  [0.95, 2],
];

const statusFilter = (choice: string): PageFilter => ({
  drafted: choice === 'drafted' || undefined,
  statuses: choice === '' || choice === 'drafted' ? undefined : (choice.split(',') as Status[]),
});

export function Filters({ view, onView }: { view: QueueView; onView: OnView }): ReactElement {
  const { filter, order } = view;
  const change = (part: PageFilter): void => onView({ order, filter: { ...filter, ...part } });
  const type = (part: 'search' | 'path', text: string): void =>
    onView(
      {
        order,
        filter: { ...filter, [part]: text || undefined, ...(part === 'search' && !text && { hidden: undefined }) },
      },
      filter[part] && text ? 'replace' : undefined,
    );
  const searchField = useRef<HTMLInputElement>(null);
  useKeys({ search: () => searchField.current?.select() });
  const ranges = filter.confidence ? [...RANGES, filter.confidence] : RANGES;
  const rangeChoices = ranges.map(([from, to]) => [
    [from, to].join(),
    `${percent(from)} to ${percent(Math.min(1, to))}`,
  ]);
  const [document] = useCall('documentRows', { ids: filter.document ? [filter.document] : [] }).data ?? [];
  return (
    <div className="filters">
      <FilterField
        ref={searchField}
        label="Search the text"
        placeholder="Search the text  ( / )"
        value={filter.search ?? ''}
        onChange={(text) => type('search', text)}
      />
      {filter.search && (
        <Tick
          label="Also in hidden text"
          checked={filter.hidden ?? false}
          onChange={(hidden) => change({ hidden: hidden || undefined })}
        />
      )}
      <FilterField
        label="Folder or file name"
        placeholder="Folder or file name"
        value={filter.path ?? ''}
        onChange={(text) => type('path', text)}
      />
      <Choice
        bare
        label="Status"
        value={filter.drafted ? 'drafted' : (filter.statuses?.join() ?? '')}
        options={STATUS_CHOICES}
        onChange={(value) => change(statusFilter(value))}
      />
      <Choice<string>
        bare
        label="Order"
        value={order}
        options={filter.spotCheck ? { [order]: 'Random order' } : { worst: 'Worst first', document: 'By document' }}
        onChange={(value) => onView({ filter, order: value as PageOrder })}
      />
      <Choice<string>
        bare
        label="Finding"
        value={filter.diagnosis ?? ''}
        options={DIAGNOSIS_CHOICES}
        onChange={(value) => change({ diagnosis: (value as DiagnosisCode) || undefined })}
      />
      <Choice
        bare
        label="Confidence"
        value={filter.confidence?.join() ?? ''}
        options={{ '': 'Any confidence', ...Object.fromEntries(rangeChoices) }}
        onChange={(value) => change({ confidence: ranges.find((range) => range.join() === value) })}
      />
      {filter.document && (
        <Chip text={document?.file ?? 'One document'} onRemove={() => change({ document: undefined })} />
      )}
      {filter.spotCheck && <Chip text="Spot check" onRemove={() => change({ spotCheck: undefined })} />}
    </div>
  );
}

const Chip = ({ text, onRemove }: { text: string; onRemove(): void }): ReactElement => (
  <button className="chip" aria-label={`Remove the filter: ${text}`} onClick={onRemove}>
    <span className="clip">{text}</span> <span aria-hidden>✕</span>
  </button>
);
