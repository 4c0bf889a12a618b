import type { Block } from '../../../shared/blocks.ts';
import { type Box, grown, overlapArea } from '../../../shared/geometry.ts';
import type { Finding } from '../model/finding.ts';
import type { PageWords } from '../model/page-words.ts';
import { countOf } from '../model/statistics.ts';
import { arithmetic } from './arithmetic.ts';
import { type Check, checkedPage } from './checked-page.ts';
import { completeness } from './completeness.ts';
import { counts } from './counts.ts';
import { flow } from './flow.ts';
import { fragments } from './fragments.ts';
import { gutters } from './gutters.ts';
import { labels } from './labels.ts';
import { orphans } from './orphans.ts';
import { unknownCharacters } from './unknown-characters.ts';
import { witnesses } from './witnesses.ts';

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
  arithmetic,
];

/** In points: how far a label stands from what it names. */
const DIAGRAM_REACH = 12;
/** Fewer drawn shapes are a logo, a stamp or the rounded frames of cards. */
const FEWEST_DIAGRAM_SHAPES = 8;

/** The blocks and the words that they were made of share one frame. */
export function checkResult(blocks: readonly Block[], source: PageWords): Finding[] {
  const page = checkedPage(blocks, source);
  const findings = CHECKS.flatMap((check) => check(page));
  return findings.filter(
    ({ kind, regions }) =>
      kind === 'lost-text' || kind === 'unknown-characters' || !regions.every((box) => isDiagram(box, source)),
  );
}

/** The labels of a chart or a diagram have no one right arrangement. */
const isDiagram = (region: Box, { figures }: PageWords): boolean =>
  countOf(figures, (figure) => overlapArea(figure, grown(region, DIAGRAM_REACH)) > 0) >= FEWEST_DIAGRAM_SHAPES;
