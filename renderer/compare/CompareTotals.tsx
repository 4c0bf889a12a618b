import type { ReactElement, ReactNode } from 'react';
import {
  documentsLackingText,
  FAULT_CODES,
  FAULTS,
  faultyFiles,
  headlineOf,
  notesOf,
  type TextProblem,
  VERDICT_MEANINGS,
  VERDICTS,
} from '../../shared/comparison.ts';
import type { ShownComparison } from '../../shared/contract/compare-calls.ts';
import { count } from '../../shared/wording.ts';

const MOST_LISTED = 200;

interface Props {
  result: ShownComparison;
  /** With an index into `differing`. */
  onPage(at: number): void;
}

function Listed<Item>({
  title,
  items,
  show,
}: {
  title: string;
  items: readonly Item[];
  show(item: Item): ReactNode;
}): ReactNode {
  if (items.length === 0) return null;
  return (
    <section className="card">
      <h2>{title}</h2>
      <ul className="plain-list">
        {items.slice(0, MOST_LISTED).map((item, at) => (
          <li key={at} className="breaks">
            {show(item)}
          </li>
        ))}
      </ul>
      {items.length > MOST_LISTED && (
        <p className="muted">
          And {(items.length - MOST_LISTED).toLocaleString('en')} more. inkcheck compare --json lists them all.
        </p>
      )}
    </section>
  );
}

const problem = ({ name, cause }: TextProblem): ReactNode => (
  <>
    <bdi>{name}</bdi> {cause}
  </>
);

export function CompareTotals({ result, onPage }: Props): ReactElement {
  const { withText: totals, differing } = result;
  const jump = (label: string, pages: number, at: number): ReactNode => (
    <button className="quiet jump" disabled={at < 0} onClick={() => onPage(at)}>
      <bdi className="clip">{label}</bdi> <span className="muted">{count(pages, 'page')}</span>
    </button>
  );
  return (
    <>
      <section className="card">
        <h2 aria-live="polite">{headlineOf(result)}</h2>
        <dl className="verdicts">
          {VERDICTS.map((verdict) => (
            <div key={verdict} title={VERDICT_MEANINGS[verdict]}>
              <dt>{verdict}</dt>
              <dd>{totals[verdict].toLocaleString('en')}</dd>
            </div>
          ))}
        </dl>
        {notesOf(result).map((note) => (
          <p key={note} className="muted">
            {note}
          </p>
        ))}
        {totals.unknown > 0 && <p className="muted">A flagged page is unknown until it has been reviewed.</p>}
      </section>
      <Listed
        title="What is wrong"
        items={FAULT_CODES.filter((fault) => totals.faults[fault] > 0)}
        show={(fault) =>
          jump(
            FAULTS[fault],
            totals.faults[fault],
            differing.findIndex(({ faults }) => faults.includes(fault)),
          )
        }
      />
      <Listed
        title="Files to index again"
        items={faultyFiles(result)}
        show={({ file, wrong, missing }) =>
          jump(
            file,
            wrong + missing,
            differing.findIndex(({ name }) => name === file),
          )
        }
      />
      {documentsLackingText(result).map(([title, names]) => (
        <Listed key={title} title={title} items={names} show={(name) => <bdi>{name}</bdi>} />
      ))}
      <Listed title="Text that matches no document" items={result.unmatched} show={problem} />
      <Listed title="Text that could not be read" items={result.unreadable} show={problem} />
    </>
  );
}
