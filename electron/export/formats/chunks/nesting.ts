// Which open sections a heading ends. A level is given page by page, so it cannot see what the whole document shows.
import { compareSizes, isAside, isContents, type PageHeading } from './headings.ts';
import { BOOKMARKS, follows, liesUnder, type Reach, reachesOf, TAGS } from './schemes.ts';

const CONTINUED = /[ ,(–—-]{1,3}(?:continued|cont['’]?d|cont\.)\.?\)?$/i;

const isCapitals = ({ text }: PageHeading): boolean => /\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text);

const faceOf = (heading: PageHeading): string => [heading.cues?.bold, heading.cues?.italic, isCapitals(heading)].join();

const lookOf = (heading: PageHeading): string => `${heading.cues?.size} ${faceOf(heading)}`;

export class Nesting {
  readonly #indexes: Map<PageHeading, number>;
  readonly #looks: Map<string, PageHeading[]>;
  readonly #reaches: Map<PageHeading, Reach>;
  readonly #title: PageHeading | undefined;
  readonly #firstPage: number | undefined;

  /** `title` may stand over the whole document. */
  constructor(headings: readonly PageHeading[], title: string) {
    this.#indexes = new Map(headings.map((heading, index) => [heading, index]));
    this.#looks = Map.groupBy(headings, lookOf);
    this.#reaches = reachesOf(headings);
    this.#firstPage = headings[0]?.page;
    this.#title = headings.find(({ page, text }) => page === this.#firstPage && text === title);
  }

  /** The path once `next` has come. */
  after(path: readonly PageHeading[], next: PageHeading): PageHeading[] {
    if (this.#runsOverPage(path, next)) return [...path];
    const ended = path.findIndex((_, depth) => this.#ends(next, path, depth));
    return [...(ended < 0 ? path : path.slice(0, ended)), next];
  }

  /** The title of a report or a chapter may head each of its pages. */
  #runsOverPage(path: readonly PageHeading[], next: PageHeading): boolean {
    const text = next.text.replace(CONTINUED, '').toLowerCase();
    const depth = path.findIndex((open) => open.page < next.page && open.text.toLowerCase() === text);
    if (depth < 0 || !next.cues || BOOKMARKS.has(next) || TAGS.has(next)) return false;
    return CONTINUED.test(next.text) || path.slice(depth + 1).some((open) => this.#goesOnPast(open, next, 'end'));
  }

  /** The surest evidence that the two headings share decides. */
  #ends(next: PageHeading, path: readonly PageHeading[], depth: number): boolean {
    const open = path[depth]!;
    if (!next.cues || !open.cues) return next.block.level <= open.block.level;
    if (path.slice(depth).some(({ cues }) => cues?.slideTitle)) return false;
    if (BOOKMARKS.has(open) && BOOKMARKS.has(next)) return !BOOKMARKS.holds(open, next);

    const parent = path.findLastIndex(({ number }) => liesUnder(next.number, number));
    if (parent >= 0) return depth > parent;
    if (isAside(open.text) || (isContents(open.text) && open.page < next.page)) return true;
    const larger = compareSizes(next.cues, open.cues);
    if (next.number && open.number?.series === next.number.series) {
      // A small `1.` may start a list inside a section.
      if (next.number.parts.length > 1 || (larger >= 0 && follows(next.number, open.number))) return true;
    }
    // A tag is not believed where it puts a heading under a smaller one.
    if (TAGS.has(open) && TAGS.has(next)) return !TAGS.holds(open, next) || larger > 0;

    const isUnderParent = [BOOKMARKS, TAGS].some(
      (scheme) =>
        scheme.has(next) && path.slice(0, depth).some((outer) => scheme.has(outer) && scheme.holds(outer, next)),
    );
    if (isUnderParent && !BOOKMARKS.has(open) && !TAGS.has(open) && !open.number) return true;
    if (this.#isInside(next, open, larger)) return false;
    if (this.#isPassing(open, next)) return true;
    return larger === 0 ? !this.#isStronger(open, next) : larger > 0;
  }

  /** A box's title or a chart's label may be as large as it likes where the section is known to go on after it. */
  #isInside(next: PageHeading, open: PageHeading, larger: number): boolean {
    if (BOOKMARKS.has(next) || TAGS.has(next) || (next.number && larger > 0)) return false;
    const { series = '', parts = [] } = open.number ?? {};
    const isNamedOrInner = series !== '' || parts.length > 1;
    if (larger === 0 && faceOf(next) === faceOf(open) && (!isNamedOrInner || next.number?.series === '')) return false;
    // Between two chapters, something larger opens a part, if one like it came before the first.
    const isChapter = !BOOKMARKS.has(open) && Math.max(parts.length, open.cues?.tag ?? 0) < 2;
    const opensPart = larger > 0 && isChapter && this.#firstUse(next) < this.#firstUse(open);
    return this.#goesOnPast(open, next, opensPart ? 'lastInner' : 'end');
  }

  #goesOnPast(open: PageHeading, next: PageHeading, until: keyof Reach): boolean {
    return this.#indexes.get(next)! < this.#reaches.get(open)![until];
  }

  /** A look that one page alone has belongs to a cover or a poster. It ends where the document's own headings resume. */
  #isPassing(open: PageHeading, next: PageHeading): boolean {
    if (open === this.#title || open.number || BOOKMARKS.has(open)) return false;
    const [own, others] = [this.#alike(open), this.#alike(next)];
    // A paper's byline is on the page of its first numbered section.
    const textStarts = others[0]!.page > open.page || (next.number !== undefined && others.at(-1)!.page > open.page);
    const isCover = open.page === this.#firstPage && textStarts;
    const resumes = open.page < next.page && this.#firstUse(next) < this.#indexes.get(open)!;
    return own[0]!.page === own.at(-1)!.page && (isCover || resumes);
  }

  /** At one size. Capitals and upright type count only where the document uses them first, and more than once. */
  #isStronger(open: PageHeading, next: PageHeading): boolean {
    const [ours, theirs] = [next.cues!, open.cues!];
    if (theirs.bold && !ours.bold) return true;
    const leads = this.#alike(open).length > 1 && this.#firstUse(open) < this.#firstUse(next);
    return leads && ((isCapitals(open) && !isCapitals(next)) || (!!ours.italic && !theirs.italic));
  }

  #firstUse(heading: PageHeading): number {
    return this.#indexes.get(this.#alike(heading)[0]!)!;
  }

  #alike(heading: PageHeading): PageHeading[] {
    return this.#looks.get(lookOf(heading))!;
  }
}
