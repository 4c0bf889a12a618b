import type { ReactElement } from 'react';
import type { ShownComparison } from '../../shared/contract/compare-calls.ts';
import { useAudit } from '../app/app-context.ts';
import { signal, useSignal } from '../app/signal.ts';
import { type Asked, ChooseText } from './ChooseText.tsx';
import './compare.css';
import { CompareTotals } from './CompareTotals.tsx';
import { Differences } from './Differences.tsx';

/** The last comparison outlives the screen, so that a visit to Review does not cost another. */
const last = signal<{ database: string; asked: Asked; result: ShownComparison; at: number } | null>(null);

export function CompareScreen(): ReactElement {
  const { database } = useAudit();
  const kept = useSignal(last);
  const shown = kept?.database === database ? kept : null;
  const goTo = (at: number): void => last.set(shown && { ...shown, at });
  return (
    <main className="compare">
      <div className="compare-side">
        <ChooseText asked={shown?.asked} onResult={(asked, result) => last.set({ database, asked, result, at: 0 })} />
        {shown && <CompareTotals result={shown.result} onPage={goTo} />}
      </div>
      {shown && shown.result.differing.length > 0 ? (
        <Differences result={shown.result} at={shown.at} onPage={goTo} />
      ) : (
        <div className="empty">
          <h2>{shown ? 'No differences' : 'How right is the text that you already have?'}</h2>
          {!shown && (
            <p>
              Choose the output of pdftotext, Tika, Docling or a loader, and Inkcheck holds it against this audit, page
              by page.
            </p>
          )}
        </div>
      )}
    </main>
  );
}
