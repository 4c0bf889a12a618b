import { useQuery } from '@tanstack/react-query';
import { ask, inTurn } from '../app/bridge.ts';

/** Asked afresh, after the last keystroke's draft has reached the store. */
export const useDraftCount = (): number =>
  useQuery({ queryKey: ['draftCount'], queryFn: () => inTurn(() => ask('draftCount', {})), gcTime: 0 }).data ?? 0;
