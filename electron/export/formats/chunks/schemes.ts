// The ways of ranking that some of a document's headings share: bookmarks, tags, and each series of numbers.
import type { PageHeading, SectionNumber } from './headings.ts';

export interface Scheme {
  has(heading: PageHeading): boolean;
  /** Both must be in the scheme. */
  holds(outer: PageHeading, inner: PageHeading): boolean;
  /** The second takes over from the first, so nothing between them has ended it. */
  succeeds(before: PageHeading, next: PageHeading): boolean;
}

const isExtendedBy = <Part>(outer: readonly Part[], inner: readonly Part[]): boolean =>
  inner.length > outer.length && outer.every((part, depth) => part === inner[depth]);

export const BOOKMARKS: Scheme = {
  has: ({ cues }) => cues?.bookmark !== undefined,
  holds: (outer, inner) => isExtendedBy(outer.cues!.bookmark!, inner.cues!.bookmark!),
  succeeds: () => true,
};

export const TAGS: Scheme = {
  has: ({ cues }) => cues?.tag !== undefined,
  holds: (outer, inner) => outer.cues!.tag! < inner.cues!.tag!,
  succeeds: () => true,
};

/** `3.1` lies under `3`, and under `Chapter 3`. */
export const liesUnder = (inner?: SectionNumber, outer?: SectionNumber): boolean =>
  !!inner && !!outer && isExtendedBy(outer.parts, inner.parts);

/** `3.2` and `4` follow `3.1`. Letters and Roman numerals need only differ. */
export function follows(next: SectionNumber, before: SectionNumber): boolean {
  const last = next.parts.length - 1;
  const [ours, theirs] = [next.parts[last]!, before.parts[last] ?? ''];
  const isLater = /\d/.test(ours) ? ours.localeCompare(theirs, 'en', { numeric: true }) > 0 : ours !== theirs;
  return isLater && next.parts.slice(0, last).every((part, depth) => part === before.parts[depth]);
}

const NUMBERS: Scheme = {
  has: ({ number }) => number !== undefined,
  holds: (outer, inner) => liesUnder(inner.number, outer.number),
  succeeds: (before, next) => follows(next.number!, before.number!),
};

/** How far a heading's section is known to go. Each is an index among the document's headings. */
export interface Reach {
  lastInner: number;
  end: number;
}

export function reachesOf(headings: readonly PageHeading[]): Map<PageHeading, Reach> {
  const reaches = new Map(headings.map((heading) => [heading, { lastInner: 0, end: 0 }]));
  for (const scheme of [BOOKMARKS, TAGS, NUMBERS]) {
    const paths = new Map<string | undefined, PageHeading[]>();
    headings.forEach((heading, index) => {
      if (!scheme.has(heading)) return;
      const series = scheme === NUMBERS ? heading.number?.series : undefined;
      const path = paths.get(series) ?? [];
      for (const open of path) {
        const reach = reaches.get(open)!;
        const holds = scheme.holds(open, heading);
        if (holds) reach.lastInner = Math.max(reach.lastInner, index);
        if (holds || scheme.succeeds(open, heading)) reach.end = Math.max(reach.end, index);
      }
      paths.set(series, [...path.filter((open) => scheme.holds(open, heading)), heading]);
    });
  }
  return reaches;
}
