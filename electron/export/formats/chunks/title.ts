import { posix } from 'node:path';
import { BAR, type Block, withoutFurniture, wordsOfBlock } from '../../../../shared/blocks.ts';
import { blockText, toPlainText } from '../../../../shared/plain-text.ts';
import type { ExportFile, ExportPage } from '../../export-job.ts';
import { tokensOf } from '../../tokens.ts';
import { compareSizes, headingsOf, isAside, isContents, type PageHeading } from './headings.ts';
import { endsSentence } from './sentences.ts';

/** A cover may be blank or a picture. Higher takes a chapter's heading for the title. */
const OPENING_PAGES = 3;
/** Of a title's words. Lower trusts one that a template left behind; higher distrusts one with a subtitle added. */
const MIN_SHOWN = 0.75;
/** In words of running text before a title. Lower misses one under a notice; higher takes a section's heading. */
const LONGEST_LEAD = 40;
/** In words. A longer block is running text. */
const LONGEST_LINE = 20;
/** In words. A page with no more is a cover, whose title may be set like the chapters. */
const FULLEST_COVER = 60;
/** Of the page's height. What stands above this is at its head, even if a column beside it is read first. */
const HEAD = 0.1;

/** A numbered section, the label of a form, a first section, or a stamp. */
const NO_TITLE =
  /^(?:\d{1,2}(?:\.\d+)*\.?|[IVX]+\.) |^(?:\S+ ){0,2}\S+[:：]$|^(?:introduction|background|purpose|(?:executive )?summary|overview|draft|copy|confidential)$/i;
/** What programs put there when the author put nothing. */
const FILLER = /\.[a-z]{2,4}$|^(?:untitled|unbenannt|microsoft \w+ -|powerpoint|slide \d|document\d*$)/i;
/** Such as `3 May 2024`, `May 3rd, 2024` or `2024-05-03`, with or without its weekday. */
const DATE =
  /^(?:\p{L}+day,? )?(?:(?:\d{1,2}(?:\.|st|nd|rd|th)? (?:de )?\p{L}+|\p{L}+\.? \d{1,2}(?:st|nd|rd|th)?),? (?:de )?\d{4}|[\d ./-]+)$/u;
const COMPANY = /[ ,](?:Ltd|Limited|LLC|LLP|Inc|Incorporated|PLC|Corp|Corporation|GmbH|AG|S\.A|B\.V|& Co)\.?$/i;
/** A telephone number, a mailbox, a street with its number, or a ZIP code. */
const ADDRESS =
  /\b(?:Tel|Telephone|Phone|Fax)\b\W{1,3}[\d(+]|\bP\.? ?O\.? Box\b|\b\d{1,5},? (?:\p{Lu}[\p{L}.]* ){1,3}(?:Street|St|Road|Rd|Avenue|Ave|Lane|Drive|Way|Square|Place|Boulevard|Blvd)\b|(?:straße|strasse|weg|platz) \d|, [A-Z.]{2,4} \d{5}\b/iu;
const GREETING = /^(?:Dear|To whom it may concern|Sehr geehrte[rs]?|Madame|Monsieur|Estimad[oa]s?|Geachte)\b/i;
const CLOSING =
  /(?:^|\n)(?:(?:yours|very truly|kind|best|warm|with)\b[\p{L} ]{0,20},|yours \p{L}+|sincerely|respectfully|(?:\p{L}+ )?regards|signed|mit freundlichen grüßen|cordialement|atentamente)\W*(?:\n|$)/iu;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{sc=Han}|\p{L}{2,}/gu) ?? [];

const lengthOf = (block: Block): number => wordsOfBlock(block).length;

const lengthOfAll = (blocks: readonly Block[]): number => blocks.flatMap(wordsOfBlock).length;

/** The title in the metadata is often stale or a file's name. Where the opening page shows no title, the file's name stands. */
export function titleOf(source: Pick<ExportFile, 'file' | 'pages'>): string {
  const pages = Iterator.from(source.pages()).take(OPENING_PAGES).toArray();
  const opening = pages.find(({ omitted, blocks }) => omitted || blocks.some(({ kind }) => kind !== 'furniture'));
  const name = posix.parse(source.file).name;
  if (!opening || opening.omitted) return name;
  const head = headOf(opening);

  const stated = pages[0]?.title?.trim() ?? '';
  const words = FILLER.test(stated) || DATE.test(stated) ? [] : wordsOf(stated);
  const shown = new Set(wordsOf(toPlainText(head.filter((block) => block.kind === 'heading' || !isProse(block)))));
  const isShown = words.length > 1 && words.filter((word) => shown.has(word)).length >= MIN_SHOWN * words.length;
  if (isShown && !mayGiveAway(stated, source.pages())) return stated;
  return (
    printedTitle(opening, head, pages.slice(pages.indexOf(opening)).flatMap(headingsOf))
      ?.text.trim()
      .replace(/:$/, '') || name
  );
}

const isProse = (block: Block): boolean => block.kind === 'paragraph' && lengthOf(block) > LONGEST_LINE;

/** The blocks where a title can stand: before the text has got going, and before a letter's close. */
function headOf({ blocks, height }: ExportPage): Block[] {
  let lead = 0;
  const end = blocks.findIndex(
    (block) => (lead += isProse(block) ? lengthOf(block) : 0) > LONGEST_LEAD || CLOSING.test(blockText(block)),
  );
  return blocks.filter(({ box }, at) => end < 0 || at < end || box[3] < HEAD * height);
}

/** Above 0 if the first ranks higher. */
const compare = (a: PageHeading, b: PageHeading): number =>
  a.cues && b.cues ? compareSizes(a.cues, b.cues) : b.block.level - a.block.level;

/** `headings` are those of the opening page and the next few. */
function printedTitle(opening: ExportPage, head: readonly Block[], headings: PageHeading[]): PageHeading | undefined {
  const blocks = withoutFurniture(opening.blocks);
  const candidates = headings.filter(
    ({ block, text }) =>
      head.includes(block) && !DATE.test(text) && !isLetterhead(block, blocks) && !isSignature(block, blocks),
  );
  const tagged = candidates.find(({ cues }) => cues?.tag === 0);
  const title = tagged ?? candidates.toSorted((a, b) => compare(b, a))[0];
  if (!title || NO_TITLE.test(title.text) || isAside(title.text) || isContents(title.text)) return undefined;
  if (tagged || opening.slide || lengthOfAll(blocks) <= FULLEST_COVER) return title;
  // One of several headings of a rank is a section's.
  const isRival = (other: PageHeading): boolean =>
    other.text !== title.text &&
    !head.includes(other.block) &&
    compare(other, title) >= 0 &&
    other.cues?.bold === title.cues?.bold;
  return headings.some(isRival) ? undefined : title;
}

function isLetterhead(heading: Block, blocks: readonly Block[]): boolean {
  const at = blocks.indexOf(heading);
  const greeting = blocks.findIndex((block) => GREETING.test(blockText(block)));
  // A letter's subject stands beside its greeting.
  if (greeting >= 0) return at === 0 || Math.abs(at - greeting) > 1;
  const [text, under] = [blockText(heading), blocks[at + 1]];
  const hasAddress = under !== undefined && lengthOf(under) <= LONGEST_LINE && ADDRESS.test(blockText(under));
  return COMPANY.test(text) || (/^\D+ \D+$/.test(text) && hasAddress);
}

/** It follows a sentence, and little but a post or an address follows it. */
function isSignature(heading: Block, blocks: readonly Block[]): boolean {
  const at = blocks.indexOf(heading);
  const isSentence = (block: Block): boolean => block.kind === 'paragraph' && endsSentence(blockText(block));
  return blocks.slice(0, at).some(isSentence) && lengthOfAll(blocks.slice(at + 1)) <= LONGEST_LINE;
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
