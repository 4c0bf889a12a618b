import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Operation, Refusal } from './operations.ts';

/** Has operations done in a process of their own, which it can kill in the middle of one. */
export class Operator {
  #child: ChildProcess | undefined;
  /** How long each kind of operation took the last time, in milliseconds. */
  readonly #durations = new Map<string, number>();

  async perform(operation: Operation): Promise<Refusal> {
    const warm = this.#child !== undefined;
    const child = (this.#child ??= fork(new URL('operations.ts', import.meta.url), { execArgv: [] }));
    const start = performance.now();
    const { promise, resolve, reject } = Promise.withResolvers<{ refusal: Refusal }>();
    const died = (): void => reject(new Error('The process died.'));
    child.once('message', resolve).once('exit', died).send(operation);
    const { refusal } = await promise.finally(() => child.off('exit', died));
    if (warm) this.#durations.set(operation.kind, performance.now() - start);
    return refusal;
  }

  /** Kills the process after this share of the operation's usual time. Returns whether the operation was still going. */
  async interrupt(operation: Operation, share: number): Promise<boolean> {
    const usual = this.#durations.get(operation.kind) ?? 0;
    const ended = this.perform(operation).then(
      () => false,
      () => true,
    );
    await Promise.race([ended, sleep(share * usual)]);
    await this.kill();
    return ended;
  }

  async kill(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }
}
