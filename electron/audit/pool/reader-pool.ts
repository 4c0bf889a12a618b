import { type ChildProcess, fork } from 'node:child_process';
import { addAbortListener, once, setMaxListeners } from 'node:events';
import { InkcheckError, isOutOfMemory, OUT_OF_MEMORY } from '../../../shared/errors.ts';
import { packagePath } from '../../system/paths.ts';
import { giveWayToApp } from '../../system/priority.ts';
import { addStageTimes, type StageTimes } from '../../system/stage-times.ts';
import { NO_TELEMETRY } from '../../system/telemetry.ts';
import { defaultLimits, type Limits, OCR_TIME_FACTOR, SLOWEST_BYTES_PER_SECOND } from './limits.ts';
import { type Placement, type Ticket, TaskQueue } from './task-queue.ts';
import { FileFailure, type Order, type Report, type Task, TaskFailure, type TaskKind, type Tasks } from './tasks.ts';
import { allocatorSettings, ENGINE_FLAGS } from './tuning.ts';

/** Time is counted in ticks, so that a night's sleep of the machine is not held against a page. */
const TICK_SECONDS = 0.25;
/** One death before the process is ready may be bad luck. Another in a row is not. */
const MOST_FALSE_STARTS = 2;
/** Of the process's standard error: enough for the reason that Node gives as it dies. */
const KEPT_CHARACTERS = 4000;

export interface Done<Kind extends TaskKind> {
  output: Tasks[Kind]['output'];
  thread: number;
}

/**
 * Runs tasks on threads in forked processes. Only killing a process stops native code or bounds its memory, so on a
 * deadline or a crash all are replaced, and the tasks that were not to blame run again.
 */
export class ReaderPool {
  readonly size: number;
  readonly times: StageTimes = {};
  readonly #limits: Limits;
  readonly #inBackground: boolean;
  readonly #queue = new TaskQueue();
  readonly #running = new Map<number, { ticket: Ticket; seconds: number }>();
  readonly #processCount: number;
  readonly #children = new Map<number, ChildProcess>();
  #clock: NodeJS.Timeout | undefined;
  #ready = false;
  #falseStarts = 0;
  #paused = false;
  #closed: Error | undefined;
  /** Whoever closes the pool a second time waits for the same processes. */
  #exited: Promise<unknown> | undefined;

  constructor(size: number, limits: Partial<Limits> = {}, inBackground = false) {
    const defaults = defaultLimits(size);
    this.size = size;
    this.#inBackground = inBackground;
    this.#limits = {
      pageSeconds: limits.pageSeconds ?? defaults.pageSeconds,
      memoryBytes: limits.memoryBytes ?? defaults.memoryBytes,
      threadsPerProcess: limits.threadsPerProcess ?? defaults.threadsPerProcess,
    };
    this.#processCount = Math.ceil(size / this.#limits.threadsPerProcess);
  }

  /** Starts the threads, so that they load while the caller does something else. */
  warmUp(): void {
    for (let thread = 0; thread < this.size; thread++) this.#send({ thread });
  }

  /** Rejects with a `FileFailure`, a `TaskFailure`, the signal's reason, or the reason that the pool was closed. */
  async run<Kind extends TaskKind>(task: Task<Kind>, placement: Placement = {}): Promise<Done<Kind>> {
    const { signal } = placement;
    signal?.throwIfAborted();
    if (this.#closed) throw this.#closed;
    const { promise, resolve, reject } = Promise.withResolvers<Done<Kind>>();
    const ticket: Ticket = { task, ...placement, resolve: resolve as Ticket['resolve'], reject };
    this.#queue.add(ticket);
    this.#dispatchSoon();
    if (!signal) return promise;
    // A long document queues hundreds of tasks under one signal.
    setMaxListeners(0, signal);
    const listening = addAbortListener(signal, () => this.#cancel(ticket));
    return promise.finally(() => listening[Symbol.dispose]());
  }

  /** While paused, running tasks finish and no new one starts. */
  setPaused(paused: boolean): void {
    this.#paused = paused;
    this.#dispatchSoon();
  }

  async close(reason: Error = new Error('The readers were stopped.')): Promise<void> {
    this.#closed ??= reason;
    const children = [...this.#children.values()];
    for (const ticket of [...this.#kill(), ...this.#queue.drain()]) ticket.reject(this.#closed);
    const alive = children.filter(({ pid, exitCode, signalCode }) => pid && exitCode === null && signalCode === null);
    if (alive.length > 0) this.#exited = Promise.all(alive.map((child) => once(child, 'exit')));
    await this.#exited;
  }

  /** Waits a turn, so that whoever awaited the last result can queue what follows before a thread takes other work. */
  #dispatchSoon(): void {
    setImmediate(() => this.#dispatch());
  }

  #dispatch(): void {
    if (this.#paused || this.#closed) return;
    for (const own of [true, false]) {
      for (let thread = 0; thread < this.size; thread++) {
        if (this.#running.has(thread)) continue;
        const busy = [...this.#running.values()].map(({ ticket }) => ticket);
        const ticket = this.#queue.take(thread, own, busy);
        if (!ticket) continue;
        this.#running.set(thread, { ticket, seconds: 0 });
        this.#send({ thread, task: ticket.task });
      }
    }
  }

  #send(order: Order): void {
    if (this.#closed) return;
    const slot = order.thread % this.#processCount;
    (this.#children.get(slot) ?? this.#start(slot)).send(order, () => undefined);
  }

  #start(slot: number): ChildProcess {
    const memoryBytes = this.#limits.memoryBytes / this.#processCount;
    const child = fork(packagePath('inkcheck', 'dist', 'reader-process.js'), [String(memoryBytes)], {
      execArgv: ENGINE_FLAGS,
      env: {
        ...allocatorSettings(this.size / this.#processCount),
        ...process.env,
        ...NO_TELEMETRY,
        ELECTRON_RUN_AS_NODE: '1',
      },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    if (this.#inBackground) giveWayToApp(child);
    let said = '';
    const isCurrent = (): boolean => child === this.#children.get(slot);
    child.stderr?.on('data', (text: Buffer) => (said = (said + text).slice(-KEPT_CHARACTERS)));
    child.on('message', (report: Report) => isCurrent() && this.#receive(report));
    child.on('close', (_code, signal) => {
      if (!isCurrent()) return;
      // We have not killed it, so a SIGKILL is the system's, which is short of memory.
      this.#died(signal === 'SIGKILL' || isOutOfMemory(said) ? OUT_OF_MEMORY : 'crashed the reader', said);
    });
    child.on('error', (error) => this.#giveUp(error.message));
    this.#clock ??= setInterval(() => this.#tick(), TICK_SECONDS * 1000);
    this.#children.set(slot, child);
    return child;
  }

  #receive(report: Report): void {
    if ('fatal' in report) return this.#died(report.fatal);
    if ('broken' in report) return this.#giveUp(report.broken);
    const { thread, outcome } = report;
    if (outcome === 'ready') return void ([this.#ready, this.#falseStarts] = [true, 0]);
    if ('broken' in outcome) return this.#giveUp(outcome.broken);
    const { ticket } = this.#running.get(thread)!;
    this.#running.delete(thread);
    if ('output' in outcome) {
      addStageTimes(this.times, outcome.times);
      ticket.resolve({ output: outcome.output, thread });
    } else if (outcome.file) ticket.reject(new FileFailure(outcome.error, outcome.file.locked));
    else ticket.reject(new TaskFailure(isOutOfMemory(outcome.error) ? OUT_OF_MEMORY : `failed: ${outcome.error}`));
    this.#dispatchSoon();
  }

  /** No task is to blame for a process that was never ready. */
  #died(cause: string, said = ''): void {
    if (this.#ready) return this.#recover(cause);
    const lines = said.trim().split('\n');
    const reason = lines.find((line) => /^\w*Error\b/.test(line)) ?? lines[0];
    if (++this.#falseStarts < MOST_FALSE_STARTS) this.#restart();
    else this.#giveUp(reason || `starting it ${cause}`);
  }

  #giveUp(reason: string): void {
    const advice = 'No file is at fault, and what was stored is safe. If it happens again, install Inkcheck afresh.';
    void this.close(new InkcheckError(`Inkcheck’s reader could not start (${reason.split('\n')[0]}). ${advice}`));
  }

  #cancel(ticket: Ticket): void {
    if ([...this.#running.values()].some((running) => running.ticket === ticket)) this.#restart();
    this.#queue.remove(ticket);
    ticket.reject(ticket.signal!.reason as Error);
  }

  /** Queues the running tasks again, for a new process. */
  #restart(): void {
    for (const ticket of this.#kill()) this.#queue.add(ticket);
    this.#dispatchSoon();
  }

  #tick(): void {
    for (const running of this.#running.values()) {
      const { task, slow } = running.ticket;
      const allowed = this.#limits.pageSeconds * (slow ? OCR_TIME_FACTOR : 1);
      running.seconds += TICK_SECONDS;
      if (running.seconds <= allowed + task.file.size / SLOWEST_BYTES_PER_SECOND) continue;
      const cause = `took longer than the limit of ${allowed} s`;
      return this.#ready ? this.#recover(cause, running.ticket) : this.#died(cause);
    }
  }

  /** Without a known culprit, each task that was running gets another try with the process to itself. */
  #recover(cause: string, culprit?: Ticket): void {
    for (const ticket of this.#kill()) {
      if (culprit ? ticket === culprit : ticket.suspect) ticket.reject(new TaskFailure(cause));
      else this.#queue.add(Object.assign(ticket, { suspect: ticket.suspect || !culprit }));
    }
    this.#dispatchSoon();
  }

  /** Returns the tasks that were running. */
  #kill(): Ticket[] {
    clearInterval(this.#clock);
    [this.#clock, this.#ready] = [undefined, false];
    for (const child of this.#children.values()) child.kill('SIGKILL');
    this.#children.clear();
    const tickets = [...this.#running.values()].map(({ ticket }) => ticket);
    this.#running.clear();
    return tickets;
  }
}

export async function withPool<Result>(size: number, work: (pool: ReaderPool) => Promise<Result>): Promise<Result> {
  const pool = new ReaderPool(size);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
