// What this window has done to one page: its edits, and the writes that carry them to the store.
import type { Transaction } from 'prosemirror-state';
import type { PageDetail, Seen, Written } from '../../shared/review.ts';
import { call, inTurn } from '../app/bridge.ts';
import { dismissNotice, notifyFailure } from '../app/Notices.tsx';
import { notePageWritten, refreshPage } from '../app/queries.ts';
import { signal } from '../app/signal.ts';
import { connected } from '../app/web-bridge.ts';
import { PageText, type StoredText } from './editor/page-text.ts';
import { disownTyping, forgetOwnTyping, keepTyping } from './kept-typing.ts';

/** In characters, roughly. Sending more than this after each letter would slow the typing, so it gathers for a moment. */
const LARGE_DRAFT = 15_000;
const LARGE_DRAFT_PAUSE_MS = 500;

/** `seen` is what the write builds on. */
export type Write = (seen: Seen | undefined) => Promise<Written>;

export interface EditsState {
  /** The last change was a new reading of a part of the page, not the reviewer's own. */
  offered?: boolean;
  /** The draft, until the store has it. */
  unsaved?: StoredText;
  /** A write that was refused, because the page had been changed elsewhere. */
  refused?: { decision?: Write };
}

export class PageEdits {
  /** It is also set when the text or the caret changes. */
  readonly state = signal<EditsState>({});
  readonly text: PageText;
  readonly #database: string;
  #page: PageDetail;
  /** The stored text that this window's own is the same as. A draft is known by its revision. */
  #followed: unknown;
  #seen: Seen | undefined;
  #writes = 0;
  /** The draft that waits for its turn, and the last that the store took. */
  #next: { text: StoredText } | undefined;
  #saved: StoredText | undefined;

  constructor(database: string, page: PageDetail) {
    this.text = new PageText(page);
    [this.#database, this.#page, this.#followed] = [database, page, versionOf(page)];
  }

  get isIdle(): boolean {
    const [{ unsaved, refused }, { back, forward }] = [this.state.get(), this.text.steps];
    return !unsaved && !refused && this.#writes + back + forward === 0;
  }

  /** With each new sight of the stored page. Its text is taken over unless this window has one that is not stored yet. */
  see(page: PageDetail): void {
    this.#page = page;
    this.text.see(page);
    if (this.state.get().unsaved || this.#writes > 0 || this.#followed === versionOf(page)) return;
    this.#followed = versionOf(page);
    this.text.follow(page);
    this.#set({ offered: false });
  }

  /** Every change goes to the store at once, so closing the window loses nothing. */
  apply(tr: Transaction, offered = false): void {
    if (!this.text.apply(tr)) return this.#set({});
    this.#startFrom();
    this.#set({ offered, unsaved: this.text.stored });
    this.saveDraft();
  }

  /** Resolves to whether the decision was stored. From then on, undoing it is the way back. */
  decide(decision: Write): Promise<boolean> {
    this.#startFrom();
    return this.#decide(decision);
  }

  async #decide(decision: Write): Promise<boolean> {
    const { editable } = this.text;
    this.saveDraft();
    // Typing that follows the decision must be stored after it.
    this.#next = undefined;
    const decide: Write = async (seen) => {
      const written = await decision(seen);
      if (written && editable === this.text.editable) this.text.forgetHistory();
      return written;
    };
    const stored = await this.#write(decide, { decision });
    if (stored) this.#set({ offered: false });
    return stored;
  }

  /** Sends the draft if the store lacks it. Changes that come before its turn go with it. */
  saveDraft(): void {
    const { unsaved } = this.state.get();
    if (!unsaved) return;
    if (this.#next) return void (this.#next.text = unsaved);
    const next = (this.#next = { text: unsaved });
    const save: Write = async (seen) => {
      if (this.#next === next && this.text.state.doc.nodeSize > LARGE_DRAFT)
        await new Promise((resolve) => setTimeout(resolve, LARGE_DRAFT_PAUSE_MS));
      if (this.#next === next) this.#next = undefined;
      const { draft, replacedDrafts } = next.text;
      const written = await call('saveDraft', { id: this.#page.id, seen, blocks: draft, replacedDrafts });
      if (!written) return null;
      this.#saved = next.text;
      this.#followed = draft && written.revision;
      return { ...written, ...next.text, drafted: draft !== null };
    };
    void this.#write(save, {});
  }

  /** Puts what the store lacks in the browser's keeping. */
  keep(): void {
    const draft = this.state.get().unsaved?.draft;
    if (draft) keepTyping(this.#database, this.#page, draft);
  }

  /** After a refusal. The other side's draft is then one step of undo away. */
  async keepMine(): Promise<void> {
    const { refused, unsaved } = this.state.get();
    this.#seen = undefined;
    dismissNotice();
    if (unsaved && this.#page.draft) {
      this.text.follow(this.#page);
      this.text.apply(this.text.becoming(unsaved));
    }
    this.#set({ refused: undefined });
    if (refused?.decision) await this.#decide(refused.decision);
    else this.saveDraft();
  }

  /** After a refusal. This side's draft is then one step of undo away. */
  takeTheirs(): void {
    dismissNotice();
    if (this.state.get().unsaved) this.text.apply(this.text.becoming(this.#page));
    this.#set({ refused: undefined });
    this.#settle();
  }

  /** Changes that overlap build on one another, and the first on the page as it was shown. */
  #startFrom(): void {
    if (this.#writes > 0) return;
    const { revision } = (this.state.get().unsaved && this.#seen) ?? this.#page;
    this.#seen = { revision, status: this.#page.status };
  }

  #set(part: Partial<EditsState>): void {
    this.state.set({ ...this.state.get(), ...part });
  }

  /** This window has nothing that the store lacks. */
  #settle(): void {
    if (this.state.get().unsaved) forgetOwnTyping(this.#database, this.#page);
    this.#set({ unsaved: undefined });
    this.see(this.#page);
  }

  async #write(write: Write, refused: EditsState['refused']): Promise<boolean> {
    this.#writes++;
    const send = async (): Promise<boolean> => {
      const written = await write(this.#seen);
      const page = this.#page;
      if (written) {
        this.#seen = { revision: written.revision, status: written.status ?? this.#seen?.status ?? page.status };
        this.#page = { ...page, ...written };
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
    const stored = await inTurn(send).catch((error: unknown) => {
      notifyFailure(error);
      this.keep();
    });
    const { unsaved } = this.state.get();
    if (--this.#writes === 0 && (!unsaved || unsaved === this.#saved)) this.#settle();
    return stored ?? false;
  }
}

const versionOf = ({ draft, revision, blocks }: PageDetail): unknown => (draft ? revision : blocks);

const pages = new Map<number, PageEdits>();

export function editsOf(database: string, page: PageDetail): PageEdits {
  if (!pages.has(page.id)) pages.set(page.id, new PageEdits(database, page));
  return pages.get(page.id)!;
}

/** A long review would otherwise hold every page that it has passed. */
export function forgetIdleEdits(inView: number): void {
  for (const [id, edits] of pages) if (id !== inView && edits.isIdle) pages.delete(id);
}

export const hasUnsavedEdits = (): boolean => [...pages.values()].some(({ state }) => state.get().unsaved);

/** Ids mean something else in another audit. */
export function forgetEdits(): void {
  keepUnsaved();
  pages.clear();
  disownTyping();
}

function keepUnsaved(): void {
  for (const edits of pages.values()) edits.keep();
}

window.addEventListener('pagehide', keepUnsaved);

// What was typed while the connection was down goes once it is back.
let wasConnected = true;
connected.subscribe(() => {
  const isBack = connected.get() && !wasConnected;
  wasConnected = connected.get();
  if (!isBack) return;
  dismissNotice();
  for (const edits of pages.values()) if (!edits.state.get().refused) edits.saveDraft();
});
