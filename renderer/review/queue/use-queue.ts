import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { ask, earlierWrites } from '../../app/bridge.ts';
import { callQuery } from '../../app/queries.ts';
import type { QueueView } from './queue-view.ts';

export interface Queue {
  ids: readonly number[];
  loading: boolean;
  error: string | undefined;
  current: number | undefined;
  /** How many of `ids` have been decided since the queue was opened. */
  decided: number;
  go(id: number): void;
  step(by: number): void;
  /** Notes pages as decided. If the current one is among them, moves to the next that is not. */
  advance(ids: readonly number[]): void;
  /** The pages are no longer decided. */
  reopen(ids: readonly number[]): void;
}

interface State {
  key: string;
  /** These three are the last that were taken in. */
  found?: number[];
  jump?: QueueView['jump'];
  undone?: number[];
  ids: number[];
  current: number | undefined;
  decided: ReadonlySet<number>;
}

/** The list does not shift under the reviewer: a decided page keeps its place until the filter changes. */
export function useQueue({ filter, order, jump }: QueueView): Queue {
  // Decisions do not refresh a list, so one that was left is not kept for later.
  const { data: found, error } = useQuery({ ...callQuery('findPages', { filter, order }), gcTime: 0 });
  const key = JSON.stringify([filter, order]);
  const fresh: State = { key, ids: [], current: undefined, decided: new Set() };
  const [stored, setState] = useState(fresh);
  let state = stored.key === key ? stored : fresh;
  const undone = useUndone(key, state.decided);
  if (undone && undone !== state.undone) state = { ...state, undone, decided: without(state.decided, undone) };
  if (found && found !== state.found) state = withFound(state, found);
  if (jump && jump !== state.jump) state = withJump(state, jump);
  if (state !== stored) setState(state);

  const { ids, current, decided } = state;
  const at = current === undefined ? -1 : ids.indexOf(current);
  const go = (id: number | undefined): void => setState((now) => ({ ...now, current: id ?? now.current }));
  return {
    ids,
    current,
    decided: decided.size,
    loading: !state.found && !error,
    error: error?.message,
    go,
    step: (by) => go(at < 0 ? ids.at(by < 0 ? -1 : 0) : ids[at + by]),
    advance: (done) => setState((now) => withDecided(now, done)),
    reopen: (open) => setState((now) => ({ ...now, decided: without(now.decided, open) })),
  };
}

/**
 * The queue notes a decision before the store does. At each refresh the store says which of them it does not hold, as
 * after an undo in any tab.
 */
function useUndone(key: string, decided: ReadonlySet<number>): number[] | undefined {
  return useQuery({
    queryKey: ['undone', key],
    queryFn: async () =>
      decided.size === 0 ? [] : earlierWrites().then(() => ask('undecidedPages', { ids: [...decided] })),
    // The same pages may be decided and undone a second time.
    structuralSharing: false,
    gcTime: 0,
  }).data;
}

function withFound(state: State, found: number[]): State {
  const ids: number[] = [];
  const present = new Set(found);
  let next = 0;
  for (const id of state.ids) {
    if (!present.has(id) && (state.decided.has(id) || id === state.current)) ids.push(id);
    else if (next < found.length) ids.push(found[next++]!);
  }
  while (next < found.length) ids.push(found[next++]!);
  return { ...state, found, ids, current: state.current ?? ids.find((id) => !state.decided.has(id)) };
}

function withDecided(state: State, done: readonly number[]): State {
  const { ids, current } = state;
  const fresh = new Set(done);
  const decided = new Set([...state.decided, ...ids.filter((id) => fresh.has(id))]);
  if (current === undefined || !done.includes(current)) return { ...state, decided };
  const isOpen = (id: number): boolean => !decided.has(id);
  return { ...state, decided, current: ids.slice(ids.indexOf(current) + 1).find(isOpen) ?? ids.find(isOpen) };
}

function withJump(state: State, jump: NonNullable<QueueView['jump']>): State {
  return { ...state, jump, decided: without(state.decided, [jump.page]), current: jump.page };
}

function without(ids: ReadonlySet<number>, others: readonly number[]): Set<number> {
  const rest = new Set(ids);
  for (const id of others) rest.delete(id);
  return rest;
}
