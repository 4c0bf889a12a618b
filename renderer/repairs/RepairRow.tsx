import type { ReactElement } from 'react';
import type { GlyphRepair, RepairVerdict } from '../../shared/review.ts';
import { count } from '../../shared/wording.ts';
import { Character, GlyphShape } from '../review/tools/Glyph.tsx';

interface RowProps {
  repair: GlyphRepair;
  busy: boolean;
  onVerdict(verdict: RepairVerdict): void;
  onShow(): void;
}

export function RepairRow({
  repair: { glyph, uses, pages, verdict },
  busy,
  onVerdict,
  onShow,
}: RowProps): ReactElement {
  return (
    <tr className={verdict === 'rejected' ? 'rejected' : undefined}>
      <td>{glyph.path && <GlyphShape path={glyph.path} label="The character’s shape" />}</td>
      <td>
        <Character text={glyph.claim} />
      </td>
      <td className="guess">
        <Character text={glyph.guess} />
      </td>
      <td className="breaks">
        <button className="link" title="Show the page" data-glyph={glyph.key} onClick={onShow}>
          {glyph.uses[0]?.word || 'Show'}
        </button>
      </td>
      <td>
        {uses.toLocaleString('en')} <span className="muted">on {count(pages, 'page')}</span>
      </td>
      <td>
        <div className="row">
          {verdict === 'open' ? (
            <button disabled={busy} onClick={() => onVerdict('confirmed')}>
              Confirm
            </button>
          ) : (
            <span className={`badge ${verdict === 'confirmed' ? 'accepted' : 'excluded'}`}>
              {verdict === 'confirmed' ? '✓ Confirmed' : '✕ Rejected'}
            </span>
          )}
          {verdict === 'open' ? (
            <button disabled={busy} title="Keep what the font says" onClick={() => onVerdict('rejected')}>
              Reject
            </button>
          ) : (
            <button className="quiet" disabled={busy} onClick={() => onVerdict('open')}>
              Take back
            </button>
          )}
        </div>
      </td>
    </tr>
  );
}
