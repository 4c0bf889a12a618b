import type { ReactElement } from 'react';
import { overviewRequests } from '../app/app-context.ts';

export const ToOverview = (): ReactElement => (
  <button className="primary large" onClick={() => overviewRequests.set(overviewRequests.get() + 1)}>
    Go to the next step
  </button>
);
