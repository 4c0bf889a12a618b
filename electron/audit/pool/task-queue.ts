import type { Task } from './tasks.ts';

export interface Placement {
  /** The thread that has the document open. Another takes the task only if it has nothing of its own. */
  home?: number;
  /** Only `home` will do, because it holds the parsed pages. */
  pinned?: boolean;
  /** It may run OCR, so it gets more time. */
  slow?: boolean;
  /** It waits until there is nothing else to do. */
  last?: boolean;
  /** Ends the task, even while it runs. */
  signal?: AbortSignal;
}

export interface Ticket extends Placement {
  task: Task;
  /** It was running when the process died, so it now runs alone. */
  suspect?: boolean;
  resolve(done: { output: unknown; thread: number }): void;
  reject(error: Error): void;
}

/** Decides which thread gets which task. */
export class TaskQueue {
  readonly #suspects: Ticket[] = [];
  readonly #ordinary: Ticket[] = [];
  /** A set, because it can hold a whole archive's scans and loses its first member in constant time. */
  readonly #last = new Set<Ticket>();

  add(ticket: Ticket): void {
    if (ticket.suspect) this.#suspects.push(ticket);
    else if (ticket.last) this.#last.add(ticket);
    else this.#ordinary.push(ticket);
  }

  /** With `own`, only a task whose home is this thread. */
  take(thread: number, own: boolean, running: readonly Ticket[]): Ticket | undefined {
    if (running.some(({ suspect }) => suspect)) return undefined;
    if (this.#suspects.length > 0) return running.length === 0 ? this.#suspects.shift() : undefined;
    const index = this.#ordinary.findIndex(({ home, pinned }) => (own ? home === thread : !pinned));
    if (index >= 0) return this.#ordinary.splice(index, 1)[0];
    const [first] = own ? [] : this.#last;
    if (first) this.#last.delete(first);
    return first;
  }

  remove(ticket: Ticket): void {
    this.#last.delete(ticket);
    for (const list of [this.#suspects, this.#ordinary])
      if (list.includes(ticket)) list.splice(list.indexOf(ticket), 1);
  }

  drain(): Ticket[] {
    const all = [...this.#suspects.splice(0), ...this.#ordinary.splice(0), ...this.#last];
    this.#last.clear();
    return all;
  }
}
