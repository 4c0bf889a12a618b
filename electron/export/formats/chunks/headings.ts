// A page's headings, each with all that may rank it.
import { type Block, type Heading, joinWords, markedText } from '../../../../shared/blocks.ts';
import { areaOf, overlapArea } from '../../../../shared/geometry.ts';
import type { HeadingCues } from '../../../../shared/page.ts';
import type { ExportPage } from '../../export-job.ts';

/** `Chapter 3` is 3 in the series `chapter`, and `3.1` is 3 and 1 in the series with no name. */
export interface SectionNumber {
  series: string;
  parts: string[];
}

export interface PageHeading {
  block: Heading;
  page: number;
  text: string;
  /** Absent if a reviewer made the heading or changed its level. That level is then all that ranks it. */
  cues?: HeadingCues;
  number?: SectionNumber;
}

/** Of the larger size. Lower parts a rank that a file rounds unevenly; higher joins 11 points to 12. */
const SAME_SIZE = 0.065;
/** The same for OCR, whose sizes are estimates. */
const SAME_SIZE_IN_OCR = 0.18;

/** 1 if the first is set larger, -1 if smaller, and else 0. */
export function compareSizes(a: HeadingCues, b: HeadingCues): number {
  const slack = (a.ocr || b.ocr ? SAME_SIZE_IN_OCR : SAME_SIZE) * Math.max(a.size, b.size);
  return Math.abs(a.size - b.size) > slack ? Math.sign(a.size - b.size) : 0;
}

const PLAIN_NUMBER = /^((?:\d{1,2}|[A-Z](?=\.\d))(?:\.\d{1,3})*|[IVX]+(?=\.)|[A-Z](?=\.))[.:)]* /;
const NAMED_NUMBER =
  /^(\p{L}{3,}|§)§? ?((?:\d{1,3}[A-Z]?|(?<= )[IVX]+|(?<= )[A-Z])(?:\.\d{1,3})*)(?:$|[.:]? |[.:]$|[–—])/u;

/** `Ann M. Lee` is set like `Appendix M. Fees`. */
const INITIAL =
  /^(?!appendix|annex|anhang|attachment|exhibit|schedule|(?:sub)?part|section|chapter|article)\p{L}+ [A-Z]\. /iu;

function numberOf(text: string): SectionNumber | undefined {
  const plain = PLAIN_NUMBER.exec(text)?.[1];
  // `2.0` is a chapter.
  if (plain) return { series: /^[A-Z]+$/.test(plain) ? 'A.' : '', parts: plain.replace(/\.0$/, '').split('.') };
  const [, name, number] = NAMED_NUMBER.exec(text) ?? [];
  return name && number && !INITIAL.test(text) ? { series: name.toLowerCase(), parts: number.split('.') } : undefined;
}

const isHeading = (block: Block): block is Heading => block.kind === 'heading';

const isSame = (a: Heading, b: Heading): boolean =>
  a.level === b.level &&
  (joinWords(a.words) === joinWords(b.words) || 2 * overlapArea(a.box, b.box) > Math.max(areaOf(a.box), areaOf(b.box)));

export function headingsOf({ page, blocks, replacedBlocks, headingCues = [] }: ExportPage): PageHeading[] {
  const read = replacedBlocks?.filter(isHeading);
  return blocks.filter(isHeading).map((block, index) => {
    const text = markedText(block.words);
    const cues = headingCues[read ? read.findIndex((other) => isSame(block, other)) : index];
    return { block, page, text, cues, number: numberOf(text) };
  });
}

export const isContents = (text: string): boolean =>
  /^(?:(?:table of )?contents|(?:list|table) of (?:figures|tables)|inhalt(?:sverzeichnis)?|sommaire|table des matières|[ií]ndice|目录|目次)$/iu.test(
    text,
  );

/** It heads a summary or a box beside the text, and no section lies under it. */
export const isAside = (text: string): boolean =>
  /^(?:abstract|key ?words|warning|caution|danger|important|note|tip|do['’]?s|don['’]?ts)[:!]?$/iu.test(text);
