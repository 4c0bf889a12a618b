import {
  keepPreviousData,
  QueryClient,
  queryOptions,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { CallName, Input, Output } from '../../shared/contract/calls.ts';
import type { PageDetail } from '../../shared/review.ts';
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

/** Slow to make, and the same for as long as they are shown, unless they failed. */
const LASTING: readonly unknown[] = ['pagePicture', 'glyphsAt'] satisfies CallName[];

export const refreshAll = (): Promise<void> =>
  queryClient.invalidateQueries({
    predicate: ({ queryKey, state }) => !LASTING.includes(queryKey[0]) || state.status === 'error',
  });

/** Another tab announces each letter that is typed there. */
const SHORTEST_REFRESH_MS = 300;
let refreshing: 'no' | 'yes' | 'again' = 'no';

/** For changes made elsewhere: one refresh at a time, so that slow answers still arrive while changes keep coming. */
export function refreshSoon(): void {
  if (refreshing !== 'no') return void (refreshing = 'again');
  refreshing = 'yes';
  void Promise.all([refreshAll(), new Promise((resolve) => setTimeout(resolve, SHORTEST_REFRESH_MS))]).then(() => {
    const again = refreshing === 'again';
    refreshing = 'no';
    if (again) refreshSoon();
  });
}

const refresh = (names: readonly CallName[]): Promise<void> =>
  queryClient.invalidateQueries({ predicate: ({ queryKey }) => names.includes(queryKey[0] as CallName) });

/** The queue keeps its order, and the pages fetched ahead stay ready. */
export const refreshAfterDecision = (): Promise<void> =>
  refresh(['state', 'pageRows', 'spotChecks', 'signOff', 'lastExport', 'overview', 'documentRows']);

export const refreshPage = (id: number): Promise<void> => queryClient.invalidateQueries({ queryKey: ['page', { id }] });

/** Takes in what a write changed. An answer that is on its way was asked for before the write, so it is asked again. */
export function notePageWritten({ id, fingerprint }: PageDetail, written: Partial<PageDetail>): void {
  const queryKey = ['page', { id }];
  const was = queryClient.getQueryState<PageDetail>(queryKey);
  if (was?.fetchStatus === 'fetching') void queryClient.cancelQueries({ queryKey }, { silent: true, revert: false });
  queryClient.setQueryData<PageDetail>(queryKey, (page) => page && { ...page, ...written });
  if (was?.fetchStatus === 'fetching' || was?.isInvalidated) void refreshPage(id);
  if (was?.data?.drafted !== written.drafted) void refresh(['pageRows']);
  // Pages that look the same share one decision and one draft.
  for (const [, twin] of queryClient.getQueriesData<PageDetail>({ queryKey: ['page'] })) {
    if (twin?.fingerprint === fingerprint && twin.id !== id) void refreshPage(twin.id);
  }
}

/** Ids mean something else in another audit. */
export const forgetAudit = (): void =>
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'state' });
