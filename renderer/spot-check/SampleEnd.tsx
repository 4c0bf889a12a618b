import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { spotCheckText } from '../../shared/spot-check/text.ts';
import { ask, inTurn } from '../app/bridge.ts';
import { ToOverview } from '../overview/ToOverview.tsx';
import { ResultTable } from './ResultTable.tsx';

/** What the review shows once it has been through the sample. */
export function SampleEnd(): ReactElement {
  // The last verdict may still be on its way to the store.
  const { data, error } = useQuery({
    queryKey: ['spotChecks', 'afterWrites'],
    queryFn: () => inTurn(() => ask('spotChecks', {})),
    gcTime: 0,
  });
  if (!data?.latest) return <div className="empty">{error?.message}</div>;
  return (
    <div className="empty sample-end">
      <h2>Spot check</h2>
      <p>{spotCheckText(data.latest)}</p>
      <ResultTable check={data.latest} unseen={data.unseen} />
      <ToOverview />
    </div>
  );
}
