import type { ReactNode } from 'react';
import { useSignal } from '../app/signal.ts';
import { verdictUnderWay } from './verdicts.ts';

/** It floats, so that the rows do not move under the pointer when it comes and goes. */
export function VerdictProgress(): ReactNode {
  const underWay = useSignal(verdictUnderWay);
  return (
    underWay && (
      <div className="verdict-progress row">
        <span role="status">Reading the pages again…</span>
        <button onClick={() => underWay.abort()}>Stop</button>
      </div>
    )
  );
}
