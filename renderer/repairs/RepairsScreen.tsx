// Every glyph that the audit read otherwise than its font claims, so that one look covers all the pages that use it.
import { type ReactElement, useState } from 'react';
import type { GlyphRepair, PageRow } from '../../shared/review.ts';
import { count } from '../../shared/wording.ts';
import { useFileLabel } from '../app/app-context.ts';
import { useSteadyCall } from '../app/queries.ts';
import { useAction } from '../app/use-action.ts';
import { Failure } from '../controls/Dialog.tsx';
import type { OnView } from '../review/queue/queue-view.ts';
import { Character, GlyphShape } from '../review/tools/Glyph.tsx';
import { fixGlyphs } from '../review/tools/rulings.ts';

const ROWS_AT_A_TIME = 300;

type Verdict = 'guess' | 'claim';

export function RepairsScreen({ onShow }: { onShow: OnView }): ReactElement {
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  const { data, error } = useSteadyCall('glyphRepairs', { most });
  const labelOf = useFileLabel();
  const action = useAction();
  if (!data) return <main className="empty">{error?.message}</main>;
  if (data.total === 0) {
    return (
      <main className="empty">
        <h2>No character was repaired</h2>
        <p className="muted">Where a font draws one character and reports another, the repair is listed here.</p>
      </main>
    );
  }
  const settle = (repairs: readonly GlyphRepair[], verdict: Verdict): void => {
    const fixes = Object.fromEntries(repairs.map(({ glyph }) => [glyph.key, glyph[verdict]]));
    action.run((signal) => fixGlyphs(repairs[0]!.example.id, fixes, signal));
  };
  const show = ({ id, document }: PageRow): void =>
    onShow({ filter: { document }, order: 'document', jump: { page: id } });
  const fonts = Map.groupBy(data.repairs, ({ glyph, example }) => `${example.document} ${glyph.font}`);
  return (
    <main className="repairs">
      <div className="repairs-heading row">
        <h2 className="grow">{count(data.total, 'repaired character')}</h2>
        {action.busy && (
          <>
            <span role="status">Reading the pages again…</span>
            <button onClick={action.cancel}>Stop</button>
          </>
        )}
        <Failure text={action.error} />
      </div>
      {[...fonts].map(([font, repairs]) => {
        const open = repairs.filter(({ named }) => !named);
        return (
          <section key={font} className="card">
            <div className="row">
              <h3 className="grow breaks">
                {repairs[0]!.glyph.font} <span className="muted">in {labelOf(repairs[0]!.example)}</span>
              </h3>
              {open.length > 1 && (
                <button disabled={action.busy} onClick={() => settle(open, 'guess')}>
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
                    busy={action.busy}
                    onVerdict={(verdict) => settle([repair], verdict)}
                    onShow={() => show(repair.example)}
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

interface RowProps {
  repair: GlyphRepair;
  busy: boolean;
  onVerdict(verdict: Verdict): void;
  onShow(): void;
}

function RepairRow({ repair: { glyph, uses, pages, named }, busy, onVerdict, onShow }: RowProps): ReactElement {
  return (
    <tr>
      <td>{glyph.path && <GlyphShape path={glyph.path} label="The character’s shape" />}</td>
      <td>
        <Character text={glyph.claim} />
      </td>
      <td>
        <Character text={glyph.guess} />
      </td>
      <td className="breaks">
        <button className="link" title="Show the page" onClick={onShow}>
          {glyph.uses[0]?.word || 'Show'}
        </button>
      </td>
      <td>
        {uses.toLocaleString('en')} <span className="muted">on {count(pages, 'page')}</span>
      </td>
      <td>
        <div className="row">
          {named ? (
            <span className="badge accepted">✓ Confirmed</span>
          ) : (
            <button disabled={busy} onClick={() => onVerdict('guess')}>
              Confirm
            </button>
          )}

          <button disabled={busy} title="Keep what the font says" onClick={() => onVerdict('claim')}>
            Reject
          </button>
        </div>
      </td>
    </tr>
  );
}
