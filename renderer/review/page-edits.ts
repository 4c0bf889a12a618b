// What this window has done to one page: the history of its edits, and the writes that carry them to the store.
import type { Block } from '../../shared/blocks.ts';
import type { PageDetail, Written } from '../../shared/review.ts';
import { call, inTurn } from '../app/bridge.ts';
import { notifyFailure } from '../app/Notices.tsx';
import { notePageWritten, refreshPage } from '../app/queries.ts';
import { signal } from '../app/signal.ts';

const MOST_STEPS = 500;
/** Typing in one field is one step of undo until it pauses for this long. */
const TYPING_PAUSE_MS = 1000;

/** Null for the page as it is stored. */
export type Edit = Block[] | null;

/** `seen` is the revision that the write builds on. */
export type Write = (seen: string | undefined) => Promise<Written>;

export interface EditsState {
  past: readonly Edit[];
  future: readonly Edit[];
  /** The draft, until the store has it. */
  unsaved?: { blocks: Edit };
  /** A write that was refused, because the page had been changed elsewhere. */
  refused?: Write;
}

export class PageEdits {
  readonly state = signal<EditsState>({ past: [], future: [] });
  #seen: string | undefined;
  #writes = 0;
  #draftQueued = false;
  #typing: { field: string; at: number } | undefined;

  /** `field` names where it was typed, if it was. */
  change(page: PageDetail, blocks: Edit, field?: string): void {
    const { past } = this.state.get();
    const at = performance.now();
    const goesOn = field !== undefined && field === this.#typing?.field && at - this.#typing.at < TYPING_PAUSE_MS;
    this.#show(page, blocks, { past: goesOn ? past : [...past, this.#shown(page)].slice(-MOST_STEPS), future: [] });
    this.#typing = field === undefined ? undefined : { field, at };
  }

  undo(page: PageDetail): void {
    const { past, future } = this.state.get();
    if (past.length === 0) return;
    this.#show(page, past.at(-1)!, { past: past.slice(0, -1), future: [this.#shown(page), ...future] });
  }

  redo(page: PageDetail): void {
    const { past, future } = this.state.get();
    if (future.length === 0) return;
    this.#show(page, future[0]!, { past: [...past, this.#shown(page)], future: future.slice(1) });
  }

  /** Resolves to whether the decision was stored. From then on, undoing it is the way back. */
  async decide(page: PageDetail, write: Write): Promise<boolean> {
    const { past } = this.state.get();
    const stored = await this.#write(page, write);
    if (stored && past === this.state.get().past) this.#set({ past: [], future: [] });
    return stored;
  }

  /** After a refusal. The other side's draft is then one step of undo away. */
  keepMine(page: PageDetail): Promise<boolean> {
    const { refused, past, unsaved } = this.state.get();
    this.#set({ refused: undefined, past: unsaved && page.draft ? [...past, page.draft] : past });
    return this.#write(page, () => refused!(undefined));
  }

  /** After a refusal. This side's draft is then one step of undo away. */
  takeTheirs(): void {
    const { past, unsaved } = this.state.get();
    this.#typing = undefined;
    this.#set({ refused: undefined, unsaved: undefined, past: unsaved ? [...past, unsaved.blocks] : past });
  }

  #set(part: Partial<EditsState>): void {
    this.state.set({ ...this.state.get(), ...part });
  }

  #shown(page: PageDetail): Edit {
    return (this.state.get().unsaved ?? { blocks: page.draft }).blocks;
  }

  /** Every change goes to the store at once, so closing the window loses nothing. */
  #show(page: PageDetail, blocks: Edit, history: Pick<EditsState, 'past' | 'future'>): void {
    if (!this.#draftQueued) {
      this.#draftQueued = true;
      void this.#write(page, (seen) => this.#saveDraft(page.id, seen));
    }
    this.#typing = undefined;
    this.#set({ ...history, unsaved: { blocks } });
  }

  async #saveDraft(id: number, seen: string | undefined): Promise<Written> {
    this.#draftQueued = false;
    const { blocks } = this.state.get().unsaved!;
    const written = await call('saveDraft', { id, seen, blocks });
    return written && { ...written, draft: blocks, drafted: blocks !== null };
  }

  /** Writes that overlap build on one another, and the first on the page as it was shown. */
  async #write(page: PageDetail, write: Write): Promise<boolean> {
    if (this.#writes++ === 0 && !this.state.get().unsaved) this.#seen = page.revision;
    try {
      return await inTurn(() => this.#send(page, write));
    } catch (error) {
      notifyFailure(error);
      return false;
    } finally {
      this.#writes--;
    }
  }

  async #send(page: PageDetail, write: Write): Promise<boolean> {
    const { unsaved, refused } = this.state.get();
    const written = await write(this.#seen);
    if (!written) {
      if (!refused) notifyFailure(`${page.file}, page ${page.page} was changed elsewhere. Choose there what to keep.`);
      this.#set({ refused: write });
      void refreshPage(page.id);
      return false;
    }
    this.#seen = written.revision;
    notePageWritten(page, written);
    const settled = unsaved === this.state.get().unsaved && written.draft === (written.status ? null : unsaved?.blocks);
    this.#set(settled ? { refused: undefined, unsaved: undefined } : { refused: undefined });
    return true;
  }
}

const pages = new Map<number, PageEdits>();

export function editsOf(id: number): PageEdits {
  if (!pages.has(id)) pages.set(id, new PageEdits());
  return pages.get(id)!;
}

export const hasUnsavedEdits = (): boolean => [...pages.values()].some(({ state }) => state.get().unsaved);

/** Ids mean something else in another audit. */
export const forgetEdits = (): void => pages.clear();
