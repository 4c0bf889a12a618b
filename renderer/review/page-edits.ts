// What this window has done to one page: the history of its edits, and the writes that carry them to the store.
import type { Block } from '../../shared/blocks.ts';
import type { PageDetail, Seen, Written } from '../../shared/review.ts';
import { call, inTurn } from '../app/bridge.ts';
import { dismissNotice, notifyFailure } from '../app/Notices.tsx';
import { notePageWritten, refreshPage } from '../app/queries.ts';
import { signal } from '../app/signal.ts';

const MOST_STEPS = 500;
/** Typing in one field is one step of undo until it pauses for this long. */
const TYPING_PAUSE_MS = 1000;

/** Null for the page as it is stored. */
export type Edit = Block[] | null;

/** `seen` is what the write builds on. */
export type Write = (seen: Seen | undefined) => Promise<Written>;

export interface EditsState {
  past: readonly Edit[];
  future: readonly Edit[];
  /** The last change was a new reading, not the reviewer's own. */
  offered?: boolean;
  /** The draft, until the store has it. */
  unsaved?: { blocks: Edit };
  /** A write that was refused, because the page had been changed elsewhere. */
  refused?: { decision?: Write };
}

export class PageEdits {
  readonly state = signal<EditsState>({ past: [], future: [] });
  #seen: Seen | undefined;
  #writes = 0;
  /** The draft that waits for its turn, and the last that the store took. */
  #nextDraft: { blocks: Edit } | undefined;
  #saved: Edit | undefined;
  #typing: { field: string; at: number } | undefined;

  /** `field` names where it was typed, if it was. */
  change(page: PageDetail, blocks: Edit, field?: string): void {
    const { past } = this.state.get();
    const at = performance.now();
    const goesOn = field !== undefined && field === this.#typing?.field && at - this.#typing.at < TYPING_PAUSE_MS;
    this.#show(page, blocks, { past: goesOn ? past : [...past, this.#shown(page)].slice(-MOST_STEPS), future: [] });
    this.#typing = field === undefined ? undefined : { field, at };
  }

  offer(page: PageDetail, blocks: Block[]): void {
    this.change(page, blocks);
    this.#set({ offered: true });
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
  decide(page: PageDetail, decision: Write): Promise<boolean> {
    this.#startFrom(page);
    return this.#decide(page, decision);
  }

  async #decide(page: PageDetail, decision: Write): Promise<boolean> {
    const { past } = this.state.get();
    this.saveDraft(page);
    // Typing that follows the decision must be stored after it.
    this.#nextDraft = undefined;
    const stored = await this.#write(page, decision, { decision });
    if (stored && past === this.state.get().past) this.#set({ past: [], future: [], offered: false });
    return stored;
  }

  /** Sends the draft if the store lacks it. Changes that come before its turn go with it. */
  saveDraft(page: PageDetail): void {
    const { unsaved } = this.state.get();
    if (!unsaved) return;
    if (this.#nextDraft) return void (this.#nextDraft.blocks = unsaved.blocks);
    const next = (this.#nextDraft = { ...unsaved });
    const save: Write = async (seen) => {
      if (this.#nextDraft === next) this.#nextDraft = undefined;
      const written = await call('saveDraft', { id: page.id, seen, blocks: next.blocks });
      if (written) this.#saved = next.blocks;
      return written && { ...written, draft: next.blocks, drafted: next.blocks !== null };
    };
    void this.#write(page, save, {});
  }

  /** After a refusal. The other side's draft is then one step of undo away. */
  async keepMine(page: PageDetail): Promise<void> {
    const { refused, past, unsaved } = this.state.get();
    this.#seen = undefined;
    dismissNotice();
    this.#set({ refused: undefined, past: unsaved && page.draft ? [...past, page.draft] : past });
    if (refused?.decision) await this.#decide(page, refused.decision);
    else this.saveDraft(page);
  }

  /** After a refusal. This side's draft is then one step of undo away. */
  takeTheirs(): void {
    const { past, unsaved } = this.state.get();
    dismissNotice();
    this.#typing = undefined;
    this.#set({ refused: undefined, unsaved: undefined, past: unsaved ? [...past, unsaved.blocks] : past });
  }

  /** Changes that overlap build on one another, and the first on the page as it was shown. */
  #startFrom(page: PageDetail): void {
    if (this.#writes > 0) return;
    const { revision } = (this.state.get().unsaved && this.#seen) ?? page;
    this.#seen = { revision, status: page.status };
  }

  #set(part: Partial<EditsState>): void {
    this.state.set({ ...this.state.get(), ...part });
  }

  #shown(page: PageDetail): Edit {
    return (this.state.get().unsaved ?? { blocks: page.draft }).blocks;
  }

  /** Every change goes to the store at once, so closing the window loses nothing. */
  #show(page: PageDetail, blocks: Edit, history: Pick<EditsState, 'past' | 'future'>): void {
    this.#startFrom(page);
    [this.#typing, this.#saved] = [undefined, undefined];
    this.#set({ ...history, offered: false, unsaved: { blocks } });
    this.saveDraft(page);
  }

  async #write(page: PageDetail, write: Write, refused: EditsState['refused']): Promise<boolean> {
    this.#writes++;
    const send = async (): Promise<boolean> => {
      const written = await write(this.#seen);
      if (written) {
        this.#seen = { revision: written.revision, status: written.status ?? this.#seen?.status ?? page.status };
        notePageWritten(page, written);
        this.#set({ refused: undefined });
      } else {
        if (!this.state.get().refused)
          notifyFailure(`${page.file}, page ${page.page} was changed elsewhere. Choose there what to keep.`);
        this.#set({ refused });
        void refreshPage(page.id);
      }
      return written !== null;
    };
    const stored = await inTurn(send).catch((error: unknown) => void notifyFailure(error));
    if (--this.#writes === 0 && this.#saved === this.state.get().unsaved?.blocks) this.#set({ unsaved: undefined });
    return stored ?? false;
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
