// Calls between threads and processes. An error crosses as its message, which is worded for the user where it arose.
import { type BirpcReturn, createBirpc } from 'birpc';
import { InkcheckError, plainMessageOf } from '../../shared/errors.ts';

interface Channel {
  post(message: object): void;
  from: { on(event: string, listener: (message: unknown) => void): unknown };
}

/** Offers `local` to the other end, and gives that end's functions. A call may take any time. */
export const connect = <Remote extends object>(local: object, { post, from }: Channel): BirpcReturn<Remote, object> =>
  createBirpc<Remote, object>(local, {
    post,
    on: (listener) => from.on('message', listener),
    timeout: -1,
    serialize: (message: { e?: unknown }) => (message.e ? { ...message, e: plainMessageOf(message.e) } : message),
    deserialize: (message: { e?: string }) => (message.e ? { ...message, e: new InkcheckError(message.e) } : message),
  });
