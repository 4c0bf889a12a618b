// A page is right only if every risk left it right, so chances multiply and risks, their negative logarithms, add.
import { type Block, type TextBlock } from '../../../shared/blocks.ts';
import type { Diagnosis, DiagnosisCode } from '../../../shared/diagnoses.ts';
import { heightOf, overlapY } from '../../../shared/geometry.ts';
import { CONFIDENCE_PARTS, type ConfidencePart, type PageReading } from '../../../shared/page.ts';
import FITTED from './weights.json' with { type: 'json' };

/** How much of one cause of error a page has. Its risk is that times the cause's weight. */
export interface Evidence {
  part: ConfidencePart;
  cause: string;
  amount: number;
}

type Judged = Pick<PageReading, 'blocks' | 'diagnoses' | 'coverage'>;

const PARTS: Partial<Record<DiagnosisCode, ConfidencePart>> = {
  'hidden-text': 'completeness',
  'doubled-text': 'completeness',
  'lost-text': 'completeness',
  'text-in-image': 'completeness',
  unreadable: 'completeness',
  marks: 'structure',
  'reading-order': 'structure',
  'table-gaps': 'structure',
  'doubtful-table': 'structure',
  'doubtful-layout': 'structure',
  'broken-flow': 'structure',
};

/** Risks before fitting, for what no diagnosis names. Glyphs that could not be checked never count as right. */
const UNNAMED = { page: 0.003, unchecked: 0.05, sideBySide: 0.02 };
/** In ems. A wider gap in a line parts a label from its value, or two cells. */
const COLUMN_GAP = 2;
/** Stands in for a chance of 0, whose logarithm has no value. */
const HOPELESS = 1e-6;

export function confidenceOf(page: Judged): Required<Pick<PageReading, 'confidence' | 'confidenceParts'>> {
  const weights: Readonly<Record<string, number>> = FITTED;
  const chances = { characters: 1, completeness: 1, structure: 1 };
  for (const { part, cause, amount } of evidenceOf(page)) chances[part] *= Math.exp(-amount * (weights[cause] ?? 1));
  const confidence = rounded(chances.characters * chances.completeness * chances.structure);
  for (const part of CONFIDENCE_PARTS) chances[part] = rounded(chances[part]);
  return { confidence, confidenceParts: chances };
}

const rounded = (chance: number): number => Math.round(1000 * chance) / 1000;

export function evidenceOf({ blocks, diagnoses, coverage }: Judged): Evidence[] {
  const evidence: Evidence[] = [
    ...CONFIDENCE_PARTS.map((part) => ({ part, cause: `any page: ${part}`, amount: UNNAMED.page })),
    { part: 'characters', cause: 'unchecked glyphs', amount: UNNAMED.unchecked * coverage.notJudged },
    { part: 'structure', cause: 'text side by side', amount: standsSideBySide(blocks) ? UNNAMED.sideBySide : 0 },
    ...diagnoses.map((diagnosis) => ({
      part: partOf(diagnosis),
      cause: `${diagnosis.code}: ${diagnosis.remedy}`,
      amount: -Math.log(Math.max(HOPELESS, diagnosis.confidence)),
    })),
  ];
  return evidence.filter(({ amount }) => amount > 0);
}

function partOf({ code, remedy }: Diagnosis): ConfidencePart {
  const unread = remedy === 'review' && (code === 'scanned' || code === 'outlined-text');
  return unread ? 'completeness' : (PARTS[code] ?? 'characters');
}

/** It is the same whether a table was found or missed, so that finding one costs a page nothing. */
function standsSideBySide(blocks: readonly Block[]): boolean {
  const body = blocks.filter(({ kind }) => kind !== 'furniture');
  return body.some((block, index) => {
    const before = body[index - 1];
    const beside =
      before && (block.box[1] < before.box[1] || overlapY(before.box, block.box) > heightOf(block.box) / 2);
    return beside || block.kind === 'table' || hasColumnGap(block);
  });
}

const hasColumnGap = ({ words }: TextBlock): boolean =>
  words.some(({ box }, index) => index > 0 && box[0] - words[index - 1]!.box[2] > COLUMN_GAP * heightOf(box));
