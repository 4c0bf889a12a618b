import type { ReactElement } from 'react';
import { assurances, reservations, type Standing } from '../../shared/standing.ts';

/** What can be relied on so far, and what cannot. */
export function Trust({ standing }: { standing: Standing }): ReactElement {
  const [sure, open] = [assurances(standing), reservations(standing)];
  return (
    <dl className="trust">
      <dt className="accepted">Checked</dt>
      <dd>{sure.join(' ') || 'Only by Inkcheck so far, which can miss a wrong page.'}</dd>
      {open.length > 0 && (
        <>
          <dt className="flagged">Still open</dt>
          <dd>{open.join(' ')}</dd>
        </>
      )}
    </dl>
  );
}
