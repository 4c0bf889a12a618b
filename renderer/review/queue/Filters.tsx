import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { DIAGNOSES, DIAGNOSIS_CODES, type DiagnosisCode } from '../../../shared/diagnoses.ts';
import type { PageFilter } from '../../../shared/page-filter.ts';
import { DECISIONS, type Status, STATUSES } from '../../../shared/page.ts';
import { percent } from '../../../shared/wording.ts';
import { useKeys } from '../../app/keys.ts';
import { useCall } from '../../app/queries.ts';
import { Choice } from '../../controls/Choice.tsx';
import { STATUS_WORDS } from '../../controls/Status.tsx';
import type { QueueView } from './queue-view.ts';

const TYPING_PAUSE_MS = 200;

const STATUS_CHOICES: Record<string, string> = {
  '': 'Any status',
  ...Object.fromEntries(STATUSES.map((status) => [status, STATUS_WORDS[status].name])),
  [DECISIONS.join()]: 'Reviewed',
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

export function Filters({ view, onView }: { view: QueueView; onView(view: QueueView): void }): ReactElement {
  const { filter, order } = view;
  const change = (part: PageFilter): void => onView({ order, filter: { ...filter, ...part } });
  const ranges = filter.confidence ? [...RANGES, filter.confidence] : RANGES;
  const rangeChoices = ranges.map(([from, to]) => [
    [from, to].join(),
    `${percent(from)} to ${percent(Math.min(1, to))}`,
  ]);
  const [document] = useCall('documentRows', { ids: filter.document ? [filter.document] : [] }).data ?? [];
  return (
    <div className="filters">
      {/* A first search looks through every page, not only the flagged ones. */}
      <Search
        value={filter.search ?? ''}
        onChange={(search) => change(filter.search ? { search } : { search, statuses: undefined })}
      />
      <Choice
        bare
        label="Status"
        value={filter.statuses?.join() ?? ''}
        options={STATUS_CHOICES}
        onChange={(value) => change({ statuses: value ? (value.split(',') as Status[]) : undefined })}
      />
      <Choice
        bare
        label="Order"
        value={order}
        options={{ worst: 'Worst first', document: 'By document' }}
        onChange={(value) => onView({ filter, order: value })}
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

function Search({ value, onChange }: { value: string; onChange(search: string): void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(value);
  const submit = (): void => void (typed !== value && onChange(typed));
  const onPause = useEffectEvent(submit);
  useEffect(() => {
    const timer = setTimeout(() => onPause(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  useKeys({ search: () => input.current?.select() });
  return (
    <input
      ref={input}
      type="search"
      aria-label="Search the text"
      placeholder="Search the text  ( / )"
      maxLength={1000}
      value={typed}
      onChange={(event) => setTyped(event.target.value)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== 'Escape') return;
        event.preventDefault();
        submit();
        event.currentTarget.blur();
      }}
    />
  );
}
