// Every glyph that the audit read otherwise than its font claims, so that one look covers all the pages that use it.
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { GlyphRepair } from '../../shared/review.ts';
import { count } from '../../shared/wording.ts';
import { useAudit, useFileLabel } from '../app/app-context.ts';
import { useSteadyCall } from '../app/queries.ts';
import { useSignal } from '../app/signal.ts';
import type { OnView } from '../review/queue/queue-view.ts';
import { keepListPlace, listPlaceIn } from './list-place.ts';
import { RepairRow } from './RepairRow.tsx';
import { giveVerdict, verdictUnderWay } from './verdicts.ts';

const ROWS_AT_A_TIME = 300;

export function RepairsScreen({ onShow }: { onShow: OnView }): ReactElement {
  const { database } = useAudit();
  const [most, setMost] = useState(() => listPlaceIn(database).most ?? ROWS_AT_A_TIME);
  const { data, error } = useSteadyCall('glyphRepairs', { most });
  const labelOf = useFileLabel();
  const busy = useSignal(verdictUnderWay) !== undefined;
  const list = useRef<HTMLElement>(null);
  const listed = Boolean(data?.total);
  useLayoutEffect(() => {
    if (!listed || !list.current) return;
    const { scrollTop = 0, opened = '' } = listPlaceIn(database);
    list.current.scrollTop = scrollTop;
    list.current.querySelector<HTMLElement>(`[data-glyph="${CSS.escape(opened)}"]`)?.focus({ preventScroll: true });
    keepListPlace(database, { opened: undefined });
  }, [listed, database]);
  if (!data) return <main className="empty">{error?.message}</main>;
  if (data.total === 0) {
    return (
      <main className="empty">
        <h2>No character was repaired</h2>
        <p className="muted">Where a font draws one character and reports another, the repair is listed here.</p>
      </main>
    );
  }
  function show({ glyph, example }: GlyphRepair): void {
    keepListPlace(database, { opened: glyph.key });
    const jump = { page: example.id, mark: glyph.uses[0]?.box };
    onShow({ filter: { document: example.document }, order: 'document', jump });
  }
  const fonts = Map.groupBy(data.repairs, ({ glyph, example }) => `${example.document} ${glyph.font}`);
  const rejected = data.repairs.filter(({ verdict }) => verdict === 'rejected').length;
  return (
    <main
      ref={list}
      className="repairs"
      onScroll={({ currentTarget: { scrollTop } }) => keepListPlace(database, { most, scrollTop })}
    >
      <div className="repairs-heading row">
        <h2>{count(data.total, 'repaired character')}</h2>
        {rejected > 0 && <span className="muted">{rejected.toLocaleString('en')} rejected</span>}
      </div>
      {[...fonts].map(([font, repairs]) => {
        const open = repairs.filter(({ verdict }) => verdict === 'open');
        return (
          <section key={font} className="card">
            <div className="row">
              <h3 className="grow breaks">
                {repairs[0]!.glyph.font} <span className="muted">in {labelOf(repairs[0]!.example)}</span>
              </h3>
              {open.length > 1 && (
                <button disabled={busy} onClick={() => void giveVerdict(open, 'confirmed')}>
                  Confirm these {open.length}
                </button>
              )}
            </div>
            <table>
              <thead>
                <tr>
                  {['Drawn', 'The font says', 'Read as', 'Example', 'Count', 'Your verdict'].map((title) => (
                    <th key={title}>{title}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {repairs.map((repair) => (
                  <RepairRow
                    key={repair.glyph.key}
                    repair={repair}
                    busy={busy}
                    onVerdict={(verdict) => void giveVerdict([repair], verdict)}
                    onShow={() => show(repair)}
                  />
                ))}
              </tbody>
            </table>
          </section>
        );
      })}
      {data.total > most && <button onClick={() => setMost(most + ROWS_AT_A_TIME)}>Show more</button>}
    </main>
  );
}
