// The headings that the file itself names, by a bookmark or a tag. Each counts only where the page has its words.
import type { Bookmark } from '../../model/bookmark.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { gather, type Some } from '../../model/sequences.ts';
import { bestOf } from '../../model/statistics.ts';
import { type Line, wordsOf } from '../lines/line.ts';
import { isBullet, isCaption } from '../lines/tokens.ts';
import { isEntry } from './fields.ts';
import { isBlock, type Part, type Passage, passageOf } from './paragraphs.ts';

export const MOST_HEADING_LINES = 4;

/** What programs write where the author named nothing. */
const FILLER =
  /^(?:\P{L}*|(?:page|slide|slide number|sheet|folie|seite|diapositiv[ae]) ?\d+|.*\.(?:pdf|docx?|pptx?|xlsx?))$/iu;
/** Such as `2.1`, `IV.`, `Chapter 3:` or `Slide 7:`. The page or the bookmark may leave it out. */
const NUMBERING = /^(?:(?:\p{L}+\.? )?(?:\d+|[IVX]+|[A-Z])(?:\.\d+)*(?:[.:)]+ ?| [-–—] | )(?=\S))/u;

const folded = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** With its numbering and without. */
const formsOf = (text: string): [string, string] => [folded(text), folded(text.replace(NUMBERING, ''))];

interface Find {
  /** The first part that it is in, and the part after the last. */
  from: number;
  to: number;
  lines: Some<Line>;
  forms: [string, string];
}

/** Makes the lines of each bookmark one passage, which has the bookmark's place. */
export function withBookmarks(parts: readonly Part[], bookmarks: readonly Bookmark[]): readonly Part[] {
  if (bookmarks.length === 0) return parts;
  let finds = gather(parts, (_, from) => findsFrom(parts, from));
  const result = parts.map((part): Part[] => [part]);
  for (const { text, place, top } of bookmarks) {
    const title = text.replace(/\s+/g, ' ').trim();
    if (FILLER.test(title) || isCaption(title)) continue;
    const [whole, bare] = formsOf(title);
    const same = finds.filter(({ forms }) => forms[0] === whole);
    // Only one side may drop a number, or `2.1 Scope` would find `3.1 Scope`.
    const alike = same.length > 0 ? same : finds.filter(({ forms }) => forms[0] === bare || forms[1] === whole);
    // A running header or a line of the text may say the same.
    const found = bestOf(alike, ({ lines: [{ size, box }] }) => Math.round(size) - Math.abs(box[1] - (top ?? 0)) / 1e4);
    if (!found) continue;
    const { from, to, lines } = found;
    const passages = parts.slice(from, to) as Some<Passage>;
    const rest = gather(passages, (passage) => passage.lines).slice(lines.length);
    const { column } = passages[0];
    result.fill([], from, to)[from] = [
      { ...passageOf(lines, column), bookmark: place },
      ...(rest.length > 0 ? [passageOf(rest as Some<Line>, column)] : []),
    ];
    finds = finds.filter((other) => other.to <= from || other.from >= to);
  }
  return result.flat();
}

/** A heading may have been cut into several passages, or have run into its text. */
function findsFrom(parts: readonly Part[], from: number): Find[] {
  const finds: Find[] = [];
  const lines: Line[] = [];
  for (let at = from; at < parts.length; at++) {
    const part = parts[at]!;
    if (isBlock(part) || isBullet(part.lines[0].words[0].text)) break;
    for (const line of part.lines) {
      if (lines.push(line) > MOST_HEADING_LINES || isEntry(line)) return finds;
      const forms = formsOf(lines.map(({ text }) => text).join(' '));
      // Half a sentence is no heading, though a bookmark may quote it.
      const isCut = /^\p{Ll}/u.test(part.lines[part.lines.indexOf(line) + 1]?.text ?? '');
      if (!isCut && forms[1] !== '') finds.push({ from, to: at + 1, lines: [...lines] as Some<Line>, forms });
    }
  }
  return finds;
}

/** Some programs put a section's text inside its heading's element. */
const BLOCK_ROLE = /^(?:H\d?|Title|P|L|Table|TOC|Figure|Caption)$/;

const roleOf = ({ tag }: PlacedWord): string => tag?.roles.findLast((role) => BLOCK_ROLE.test(role)) ?? '';

/** `Title`, `H`, or `H1` to `H6`, if all the words are tagged as a heading. */
export function headingRoleOf(lines: Some<Line>): string | undefined {
  const isHeading = (word: PlacedWord): boolean => /^(?:H|Title)/.test(roleOf(word));
  return isHeading(lines[0].words[0]) && wordsOf(lines).every(isHeading) ? roleOf(lines[0].words[0]) : undefined;
}
