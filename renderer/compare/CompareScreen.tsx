import type { ReactElement } from 'react';
import { useSignal } from '../app/signal.ts';
import { Failure } from '../controls/Dialog.tsx';
import { ChooseText } from './ChooseText.tsx';
import './compare.css';
import { CompareTotals } from './CompareTotals.tsx';
import { Differences } from './Differences.tsx';
import { lastComparison, useChangesSince } from './last-comparison.ts';

export function CompareScreen(): ReactElement {
  const last = useSignal(lastComparison);
  const { changed, error } = useChangesSince(last?.result);
  // A reviewer works through a result, so decisions do not take it away.
  const outdated = changed?.some((part) => part !== 'decisions' && part !== 'spotCheck');
  const result = changed && !outdated ? last?.result : undefined;
  const goTo = (at: number): void => lastComparison.set(last && { ...last, at });
  return (
    <main className="compare">
      <div className="compare-side">
        <ChooseText
          asked={last?.asked}
          onChange={(asked, found) => lastComparison.set({ asked, result: found, at: 0 })}
        />
        <Failure text={error} />
        {result && changed?.includes('decisions') && (
          <p className="card" role="status">
            Decisions have changed since this comparison. Compare again to count them.
          </p>
        )}
        {result && <CompareTotals result={result} onPage={goTo} />}
      </div>
      {last && result && result.differing.length > 0 ? (
        <Differences result={result} at={last.at} onPage={goTo} />
      ) : (
        <div className="empty">
          {result && <h2>{result.withText.right > 0 ? 'No differences' : 'Nothing could be compared'}</h2>}
          {outdated && <h2>The audit has changed. Compare again.</h2>}
          {!last?.result && (
            <>
              <h2>How right is the text that you already have?</h2>
              <p>
                Choose the output of pdftotext, Tika, Docling or a loader, and Inkcheck holds it against this audit,
                page by page.
              </p>
            </>
          )}
        </div>
      )}
    </main>
  );
}
