import type { AppEvent } from '../../shared/contract/app-state.ts';
import type { Bridge, CallName, Input, Output, Reply } from '../../shared/contract/calls.ts';

const LOST = 'Inkcheck has stopped. Start it again; every decision so far is saved.';

const webBridge: Bridge = {
  async call(name, input) {
    const response = await fetch(`call/${name}`, { method: 'POST', body: JSON.stringify(input) }).catch(
      () => undefined,
    );
    if (!response) return { error: LOST };
    return response.ok ? ((await response.json()) as Reply) : { error: await response.text() };
  },
  listen(listener) {
    const events = new EventSource('events');
    events.onmessage = ({ data }: MessageEvent<string>) => listener(JSON.parse(data) as AppEvent);
    // Whatever happened before the stream opened was missed.
    events.onopen = () => listener({ type: 'changed' });
    return () => events.close();
  },
};

export const bridge: Bridge = (window as { inkcheck?: Bridge }).inkcheck ?? webBridge;

export async function call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  const reply = await bridge.call(name, input);
  if ('error' in reply) throw new Error(reply.error);
  return reply.value as Output<Name>;
}

let lastWrite: Promise<unknown> = Promise.resolve();

/** Waits for earlier writes, so that a draft, its correction and an undo reach the store in the order they were made. */
export function inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
  const result = lastWrite.then(write);
  lastWrite = result.catch(() => undefined);
  return result;
}
