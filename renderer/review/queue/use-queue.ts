import { useState } from 'react';
import { useCall } from '../../app/queries.ts';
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
  /** Notes the current page as decided and moves to the next that is not. */
  advance(): void;
  /** After a decision on the pages together. */
  restart(): void;
}

interface State {
  key: string;
  found: number[] | undefined;
  jump: QueueView['jump'];
  ids: number[];
  current: number | undefined;
  decided: ReadonlySet<number>;
}

/** The list does not shift under the reviewer: a decided page keeps its place until the filter changes. */
export function useQueue({ filter, order, jump }: QueueView): Queue {
  const { data: found, error } = useCall('findPages', { filter, order });
  const key = JSON.stringify([filter, order]);
  const fresh: State = { key, found: undefined, jump: undefined, ids: [], current: undefined, decided: new Set() };
  const [stored, setState] = useState(fresh);
  let state = stored.key === key ? stored : fresh;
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
    advance() {
      const done = new Set(at < 0 ? decided : [...decided, current!]);
      const open = (id: number, index: number): boolean => index > at && !done.has(id);
      setState({ ...state, decided: done, current: ids.find(open) ?? ids.find((id) => !done.has(id)) });
    },
    restart: () => setState(fresh),
  };
}

function withFound(state: State, found: number[]): State {
  const ids = [...found];
  const present = new Set(found);
  state.ids.forEach((id, index) => {
    if (!present.has(id) && (state.decided.has(id) || id === state.current)) ids.splice(index, 0, id);
  });
  return { ...state, found, ids, current: state.current ?? ids.find((id) => !state.decided.has(id)) };
}

function withJump(state: State, jump: NonNullable<QueueView['jump']>): State {
  const decided = new Set([...state.decided].filter((id) => id !== jump.page));
  return { ...state, jump, decided, current: jump.page };
}
