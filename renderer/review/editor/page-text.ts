// One page's text in one tab: a document with its history, and how it follows what is stored.
import { redoDepth, undoDepth } from 'prosemirror-history';
import type { Node } from 'prosemirror-model';
import type { EditorState, Transaction } from 'prosemirror-state';
import type { Block, Word } from '../../../shared/blocks.ts';
import { tidied } from '../../../shared/corrections.ts';
import { allWords, editable, withMarkers } from '../../../shared/editing/identity.ts';
import { inVacatedPlaces } from '../../../shared/editing/vacancies.ts';
import { isWritten } from '../../../shared/page.ts';
import { MOST_REPLACED_DRAFTS, type PageDetail } from '../../../shared/review.ts';
import { mapWords } from '../../../shared/word-lists.ts';
import { applied, asTool, newState } from './editor-state.ts';
import { fromElsewhere } from './history.ts';
import { revise } from './revise.ts';
import { toBlocks } from './to-blocks.ts';
import { toDocument } from './to-document.ts';
import { MARKED } from './typing.ts';

export type StoredText = Pick<PageDetail, 'draft' | 'replacedDrafts'>;

type Page = StoredText & Pick<PageDetail, 'blocks' | 'source' | 'width' | 'height'>;

/** Makes its answer again only when it is asked about something else. */
function latest<From, Made>(make: (from: From) => Made): (from: From) => Made {
  let last: { from: From; made: Made } | undefined;
  return (from) => (last && last.from === from ? last : (last = { from, made: make(from) })).made;
}

export class PageText {
  #page: Page;
  /** Made when it is first needed, since most pages are only looked at. */
  #state: EditorState | undefined;
  /** What each word has been read as, before a glyph in it was named. */
  readonly #earlierSpellings = new Set<string>();

  readonly #read = latest((blocks: Block[]) => editable(blocks, isWritten(this.#page.source)));
  readonly #drafted = latest((blocks: Block[]) => editable(blocks, true));
  readonly #unedited = latest((read: Block[]) => this.#documentOf(read, []));
  readonly #blocksOf = latest(toBlocks);
  readonly #withMarkers = latest(withMarkers);

  constructor(page: Page) {
    this.#page = page;
  }

  get state(): EditorState {
    const { draft, replacedDrafts } = this.#page;
    return (this.#state ??= newState(
      draft ? this.#documentOf(this.editable, replacedDrafts) : this.#unedited(this.read),
    ));
  }

  /** The page's text without the draft, as the tools take it. */
  get read(): Block[] {
    return this.#read(this.#page.blocks);
  }

  /** The text as the tools take it. */
  get editable(): Block[] {
    if (this.#state) return this.#blocksOf(this.#state.doc);
    return this.#page.draft ? this.#drafted(this.#page.draft) : this.read;
  }

  /** The same, for tools that go by where words lie on the page. */
  get placed(): Block[] {
    return inVacatedPlaces(this.editable, this.read);
  }

  get blocks(): Block[] {
    return this.#withMarkers(this.editable);
  }

  get replacedDrafts(): Block[][] {
    return this.#state?.doc.attrs.replaced ?? this.#page.replacedDrafts;
  }

  /** There is no draft when the edits have come to nothing. */
  get stored(): StoredText {
    const [{ doc }, unedited] = [this.state, this.#unedited(this.read)];
    const isUnedited = doc.nodeSize === unedited.nodeSize && doc.eq(unedited);
    return { draft: isUnedited ? null : this.blocks, replacedDrafts: this.replacedDrafts };
  }

  get correction(): Block[] {
    return withMarkers(tidied(this.placed));
  }

  get steps(): { back: number; forward: number } {
    const state = this.#state;
    return { back: state ? undoDepth(state) : 0, forward: state ? redoDepth(state) : 0 };
  }

  /** Says whether the text changed. */
  apply(tr: Transaction): boolean {
    const { doc } = this.state;
    this.#state = applied(this.state, tr, (blocks) => this.#asNowRead(blocks));
    return this.#state.doc !== doc;
  }

  /** A step of the history that leaves the page with that draft, or with none. */
  becoming({ draft, replacedDrafts }: StoredText): Transaction {
    const doc = this.#documentOf(draft ? editable(draft, true) : this.read, replacedDrafts);
    return asTool(revise(this.state.tr, doc, true)).setMeta(MARKED, true);
  }

  /** Another text for the whole page, as editable blocks. The draft that it replaces is kept under it. */
  replacing(blocks: Block[]): Transaction {
    const { draft, replacedDrafts } = this.stored;
    const kept = draft ? [...replacedDrafts, draft].slice(-MOST_REPLACED_DRAFTS) : [];
    return this.becoming({ draft: blocks, replacedDrafts: kept });
  }

  /** Back to the draft that was replaced last, or else to the page as it is stored. */
  discarding(): Transaction {
    const { replacedDrafts } = this;
    return this.becoming({ draft: replacedDrafts.at(-1) ?? null, replacedDrafts: replacedDrafts.slice(0, -1) });
  }

  /** Takes note of the page as it is stored now, and leaves the text as it is. */
  see(page: Page): void {
    if (this.#state && page.blocks !== this.#page.blocks && !isWritten(page.source) && !isWritten(this.#page.source))
      for (const { id, text } of allWords(this.read)) this.#earlierSpellings.add(`${id} ${text}`);
    this.#page = page;
  }

  /** Takes the stored text for its own, as a change from elsewhere. */
  follow(page: Page): void {
    this.see(page);
    if (!this.#state) return;
    const doc = this.#documentOf(page.draft ? this.#drafted(page.draft) : this.read, page.replacedDrafts);
    if (!doc.eq(this.#state.doc)) this.#state = fromElsewhere(this.#state, doc, !page.draft);
  }

  forgetHistory(): void {
    if (this.#state) this.#state = newState(this.#state.doc, this.#state.selection);
  }

  #documentOf(blocks: readonly Block[], replaced: readonly Block[][]): Node {
    return toDocument(blocks, { page: [0, 0, this.#page.width, this.#page.height], replaced });
  }

  #asNowRead(blocks: Block[]): Block[] {
    if (this.#earlierSpellings.size === 0 || isWritten(this.#page.source)) return blocks;
    const read = new Map(allWords(this.read).map((word) => [word.id, word]));
    const isOutdated = ({ id, text }: Word): boolean =>
      this.#earlierSpellings.has(`${id} ${text}`) && (read.get(id)?.text ?? text) !== text;
    if (!allWords(blocks).some(isOutdated)) return blocks;
    return mapWords(blocks, (word) => [isOutdated(word) ? { ...read.get(word.id)!, before: word.before } : word]);
  }
}
