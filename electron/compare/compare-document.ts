// One document's pages against the pieces of text that claim to be it.
import { type ComparedPage, FAULT_CODES } from '../../shared/comparison.ts';
import type { SettledPage } from '../../shared/page-record.ts';
import { type Alignment, leftoversOf } from './align/leftovers.ts';
import { OurText } from './align/our-text.ts';
import { TheirText } from './align/their-text.ts';
import { NONE, Tiling } from './align/tiling.ts';
import { Vocabulary } from './align/tokens.ts';
import { arrangementFaults } from './arrangement-faults.ts';
import type { Piece } from './input/records.ts';
import { differenceOf, type MayAdd, wordFaults } from './word-faults.ts';

const EXAMPLES_PER_FAULT = 5;

export type PageVerdict = Omit<ComparedPage, 'root' | 'file'>;

/** A piece for each page, if the text says exactly where its pages break. */
function asPages(pieces: readonly Piece[], pageCount: number): Piece[] | undefined {
  if (pieces.length === 1) {
    const parts = pieces[0]!.text.split('\f', pageCount + 2);
    // pdftotext ends the last page with a form feed too.
    if (parts.length === pageCount + 1 && parts.at(-1)!.trim() === '') parts.pop();
    return parts.length === pageCount ? parts.map((text) => ({ text })) : undefined;
  }
  const first = pieces[0]?.page ?? NaN;
  // A chunk is no page, even if it lists just one: it may repeat a heading from another.
  const isPage = ({ page, lastPage }: Piece, at: number): boolean => page === first + at && lastPage === undefined;
  return pieces.length === pageCount && first <= 1 && pieces.every(isPage) ? [...pieces] : undefined;
}

/** A heading is a piece of its own where it first comes, since it may stand on an earlier page than its chunk. */
const withHeadings = (pieces: readonly Piece[]): Piece[] =>
  pieces.flatMap((piece, at) => [
    ...(piece.headings ?? []).filter((text) => !pieces[at - 1]?.headings?.includes(text)).map((text) => ({ text })),
    piece,
  ]);

function* verdictsOf(pages: Iterable<SettledPage>, pieces: readonly Piece[]): Generator<PageVerdict> {
  const vocabulary = new Vocabulary();
  const ours = new OurText(pages, vocabulary);
  if (ours.pages.length === 0) return;
  const theirs = new TheirText(pieces, vocabulary);
  const tiling = new Tiling(ours, theirs);
  const alignment: Alignment = { ours, theirs, tiling };
  const leftovers = leftoversOf(alignment);
  // Chunks repeat headings, captions and cells from anywhere in their document.
  const repeatable = new Set(tiling.repeats ? ours.tokens.ids : []);
  for (const [at, page] of ours.pages.entries()) {
    const near = ours.pages.slice(Math.max(0, at - 1), at + 2);
    const mayAdd: MayAdd = {
      furniture: (id) => near.some(({ furniture }) => furniture.has(id)),
      repeat: (id) => repeatable.has(id),
    };
    const findings = page.known
      ? [...wordFaults(page.range, leftovers[at]!, alignment, mayAdd), ...arrangementFaults(page, alignment)]
      : [];
    const byFault = Map.groupBy(findings, ({ fault }) => fault);
    const faults = FAULT_CODES.filter((fault) => byFault.has(fault));
    const absent =
      faults.join() === 'missing-words' && tiling.theirOf.subarray(...page.range).every((match) => match === NONE);
    yield {
      page: page.page,
      verdict: !page.known ? 'unknown' : absent ? 'missing' : faults.length > 0 ? 'wrong' : 'right',
      reviewed: page.reviewed,
      faults,
      examples: faults
        .flatMap((fault) => byFault.get(fault)!.slice(0, EXAMPLES_PER_FAULT))
        .map((finding) => differenceOf(finding, alignment)),
    };
  }
}

/** Text with page breaks is compared a page at a time. Other text is aligned with the whole document. */
export function* compareDocument(
  pages: Iterable<SettledPage>,
  pageCount: number,
  pieces: readonly Piece[],
): Generator<PageVerdict> {
  const inTurn = withHeadings(
    pieces.every(({ page }) => page !== undefined) ? pieces.toSorted((a, b) => a.page! - b.page!) : pieces,
  );
  const paged = asPages(inTurn, pageCount);
  if (!paged && pieces.length > 0) yield* verdictsOf(pages, inTurn.length === 1 ? [{ text: inTurn[0]!.text }] : inTurn);
  else for (const page of pages) yield* verdictsOf([page], paged ? [{ text: paged[page.page - 1]!.text }] : []);
}
