import type { ReactElement } from 'react';
import type { Overview } from '../../shared/audit.ts';
import { DECISIONS, type Status } from '../../shared/page.ts';
import { REPAIR_WORDS, REPAIR_KINDS } from '../../shared/repairs.ts';
import { count, percent } from '../../shared/wording.ts';
import { STATUS_WORDS } from '../controls/Status.tsx';
import { FLAGGED, type QueueView, viewOf } from '../review/queue/queue-view.ts';

const TILES: { statuses: Status[]; name: string; sign: string; meaning: string }[] = [
  { ...STATUS_WORDS.clean, statuses: ['clean'] },
  { ...STATUS_WORDS.repaired, statuses: ['repaired'] },
  { ...STATUS_WORDS.flagged, statuses: ['flagged'] },
  { statuses: [...DECISIONS], name: 'Reviewed', sign: '✓', meaning: 'Accepted, corrected or excluded by a person' },
];

export function Totals({ overview, onShow }: { overview: Overview; onShow(view: QueueView): void }): ReactElement {
  const { pages, files, statuses, repaired, returned, skipped, finished } = overview;
  const others = Object.entries(skipped).map(([type, amount]) => `${amount} ${type ? `.${type}` : 'untyped'}`);
  const repairs = REPAIR_KINDS.map(
    (kind) => `${repaired[kind].toLocaleString('en')} ${kind === 'mended' ? 'with ' : ''}${REPAIR_WORDS[kind]}`,
  );
  const tiles = TILES.map((tile) => ({ ...tile, pages: tile.statuses.reduce((sum, one) => sum + statuses[one], 0) }));
  return (
    <section className="card totals" aria-label="Totals">
      <div className="row">
        <div className="grow">
          <h2>
            {statuses.flagged > 0
              ? `${count(statuses.flagged, 'page needs', 'pages need')} a look`
              : `No page needs a look${finished ? '' : ' so far'}`}
          </h2>
          <p className="muted">
            {count(pages, 'page')} in {count(files, 'file')}
            {others.length > 0 && `. Other files passed over: ${others.slice(0, 6).join(', ')}`}
          </p>
          {returned > 0 && (
            <p>{count(returned, 'page has', 'pages have')} changed since being corrected or excluded.</p>
          )}
        </div>
        {statuses.flagged > 0 && (
          <button className="primary large" onClick={() => onShow(FLAGGED)}>
            Review flagged pages
          </button>
        )}
      </div>
      <div className="share-bar" aria-hidden>
        {tiles.map(
          (tile) =>
            tile.pages > 0 && <span key={tile.name} className={tile.statuses[0]} style={{ flexGrow: tile.pages }} />,
        )}
      </div>
      <div className="tiles">
        {tiles.map((tile) => (
          <button
            key={tile.name}
            className={`tile ${tile.statuses[0]}`}
            onClick={() => onShow(viewOf({ statuses: tile.statuses }))}
          >
            <span className="tile-name">
              <span aria-hidden>{tile.sign}</span> {tile.name}
            </span>{' '}
            <span>
              <strong>{tile.pages.toLocaleString('en')}</strong>{' '}
              <span className="muted">{percent(tile.pages / (pages || 1))}</span>
            </span>{' '}
            {(tile.statuses[0] === 'repaired' && tile.pages > 0 ? repairs : [tile.meaning]).map((line) => (
              <span key={line} className="muted">
                {line}{' '}
              </span>
            ))}
          </button>
        ))}
      </div>
    </section>
  );
}
