import {
  keepPreviousData,
  QueryClient,
  queryOptions,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { CallName, Input, Output } from '../../shared/contract/calls.ts';
import { ask } from './bridge.ts';

export const queryClient = new QueryClient({
  // The service is on this machine, so being offline changes nothing, and it says when something has changed.
  defaultOptions: { queries: { staleTime: Infinity, gcTime: 30_000, retry: false, networkMode: 'always' } },
});

export const callQuery = <Name extends CallName>(name: Name, input: Input<Name>): UseQueryOptions<Output<Name>> =>
  queryOptions<Output<Name>>({ queryKey: [name, input], queryFn: () => ask(name, input) });

export const useCall = <Name extends CallName>(name: Name, input: Input<Name>): UseQueryResult<Output<Name>> =>
  useQuery(callQuery(name, input));

/** Keeps showing the last answer while the next one is on its way. */
export const useSteadyCall = <Name extends CallName>(name: Name, input: Input<Name>): UseQueryResult<Output<Name>> =>
  useQuery({ ...callQuery(name, input), placeholderData: keepPreviousData });

/** Pictures do not change, unless they failed. */
export const refreshAll = (): Promise<void> =>
  queryClient.invalidateQueries({
    predicate: ({ queryKey, state }) => queryKey[0] !== 'pagePicture' || state.status === 'error',
  });

/** What one decision changes. The queue keeps its order, and the pages fetched ahead stay ready. */
export async function refreshAfterDecision(id: number): Promise<void> {
  queryClient.removeQueries({ ...callQuery('page', { id }), type: 'inactive' });
  const affected: unknown[] = ['state', 'pageRows', 'spotCheck', 'overview', 'documentRows'] satisfies CallName[];
  await Promise.all([
    queryClient.invalidateQueries({ predicate: ({ queryKey }) => affected.includes(queryKey[0]) }),
    queryClient.invalidateQueries({ queryKey: ['page', { id }] }),
  ]);
}

/** Ids mean something else in another audit. */
export const forgetAudit = (): void =>
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'state' });
