import type { Bridge, CallName, Input, Output } from '../../shared/contract/calls.ts';
import { TAB, webCall, webListen } from './web-bridge.ts';

const desktop = (window as { inkcheck?: Bridge }).inkcheck;

export const listen: Bridge['listen'] = desktop?.listen ?? webListen;
export const pathOf: Bridge['pathOf'] = desktop?.pathOf;

let jobs = 0;

async function send<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  changes: boolean,
  signal?: AbortSignal,
): Promise<Output<Name>> {
  signal?.throwIfAborted();
  const job = `${TAB}-${++jobs}`;
  const cancel = (): void => void ask('cancel', { job }).catch(() => undefined);
  signal?.addEventListener('abort', cancel);
  const sent = signal ? { ...input, job } : input;
  const reply = await (desktop ? desktop.call(name, sent) : webCall(name, sent, changes));
  signal?.removeEventListener('abort', cancel);
  if ('error' in reply) throw new Error(reply.error);
  return reply.value as Output<Name>;
}

/** A call that changes something. The signal stops it in the service, if it takes a `job`. */
export const call = <Name extends CallName>(
  name: Name,
  input: Input<Name>,
  signal?: AbortSignal,
): Promise<Output<Name>> => send(name, input, true, signal);

/** A call that changes nothing. */
export const ask = <Name extends CallName>(
  name: Name,
  input: Input<Name>,
  signal?: AbortSignal,
): Promise<Output<Name>> => send(name, input, false, signal);

let lastWrite: Promise<unknown> = Promise.resolve();

/** For slow work that must come after earlier writes, and hold up no later ones. */
export const earlierWrites = (): Promise<unknown> => lastWrite;

/** Waits for earlier writes, so that a draft, its correction and an undo reach the store in the order they were made. */
export function inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
  const result = lastWrite.then(write);
  lastWrite = result.catch(() => undefined);
  return result;
}
