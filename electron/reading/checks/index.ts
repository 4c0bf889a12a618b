import type { Block } from '../../../shared/blocks.ts';
import type { Finding } from '../model/finding.ts';
import type { PageWords } from '../model/page-words.ts';
import { arithmetic } from './arithmetic.ts';
import { type Check, checkedPage } from './checked-page.ts';
import { completeness } from './completeness.ts';
import { counts } from './counts.ts';
import { isInDiagram } from './diagrams.ts';
import { flow } from './flow.ts';
import { fragments } from './fragments.ts';
import { gutters } from './gutters.ts';
import { labels } from './labels.ts';
import { orphans } from './orphans.ts';
import { unknownCharacters } from './unknown-characters.ts';
import { witnesses } from './witnesses.ts';
import { wrappedLines } from './wrapped-lines.ts';

const CHECKS: readonly Check[] = [
  completeness,
  unknownCharacters,
  fragments,
  orphans,
  gutters,
  counts,
  labels,
  flow,
  witnesses,
  wrappedLines,
  arithmetic,
];

/** The blocks and the words that they were made of share one frame. */
export function checkResult(blocks: readonly Block[], source: PageWords): Finding[] {
  const page = checkedPage(blocks, source);
  const findings = CHECKS.flatMap((check) => check(page));
  return findings.filter((finding) => !isInDiagram(finding, source));
}
