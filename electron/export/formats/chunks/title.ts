import { posix } from 'node:path';
import { BAR, type Heading, markedText } from '../../../../shared/blocks.ts';
import { toPlainText } from '../../../../shared/plain-text.ts';
import type { ExportFile, ExportPage } from '../../export-job.ts';
import { tokensOf } from '../../tokens.ts';

/** A cover may be blank or a picture. Higher takes a chapter's heading for the title. */
const OPENING_PAGES = 3;
/** Of a title's words. Lower trusts one that a template left behind; higher distrusts one with a subtitle added. */
const MIN_SHOWN = 0.75;

/** A numbered section, the label of a form, or a contents page. */
const NO_TITLE = /^(?:\d{1,2}(?:\.\d+)*\.?|[IVX]+\.) |[:：]$|^(?:table of )?contents$/i;
/** What programs put there when the author put nothing. */
const FILLER = /\.[a-z]{2,4}$|^(?:untitled|unbenannt|microsoft \w+ -|powerpoint|slide \d|document\d*$)/i;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{sc=Han}|\p{L}{2,}/gu) ?? [];

/**
 * The title in the metadata is often stale or a file's name, so it comes first only if the opening page shows it.
 * Then come that page's highest heading, the metadata after all, and the file's name.
 */
export function titleOf(source: Pick<ExportFile, 'file' | 'pages'>): string {
  const pages = Iterator.from(source.pages()).take(OPENING_PAGES).toArray();
  const opening = pages.find(({ omitted, blocks }) => omitted || blocks.some(({ kind }) => kind !== 'furniture'));
  const blocks = opening?.blocks ?? [];

  const claimed = opening?.omitted ? '' : (pages[0]?.title?.trim() ?? '');
  const words = FILLER.test(claimed) ? [] : wordsOf(claimed);
  const stated = words.length > 1 && !mayGiveAway(claimed, source.pages()) ? claimed : undefined;
  const shown = new Set(wordsOf(toPlainText(blocks)));
  if (stated && words.filter((word) => shown.has(word)).length >= MIN_SHOWN * words.length) return stated;

  const headings = blocks.filter((block): block is Heading => block.kind === 'heading');
  const heading = markedText(headings.toSorted((a, b) => a.level - b.level)[0]?.words ?? []).trim();
  return heading === '' || NO_TITLE.test(heading) ? (stated ?? posix.parse(source.file).name) : heading;
}

/** Blacking a name out of a page leaves it in the metadata. So a file that holds something back must say all of its title. */
function mayGiveAway(title: string, pages: Iterable<ExportPage>): boolean {
  const unsaid = new Set(tokensOf(title));
  let holdsBack = false;
  for (const { omitted, diagnoses, blocks } of pages) {
    const text = toPlainText(blocks);
    holdsBack ||= omitted || text.includes(BAR) || diagnoses.some(({ code }) => code === 'hidden-text');
    for (const token of tokensOf(text)) unsaid.delete(token);
    if (unsaid.size === 0) return false;
  }
  return holdsBack;
}
