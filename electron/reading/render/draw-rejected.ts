import type { SKRSContext2D } from '@napi-rs/canvas';
import { type Block, joinWords } from '../../../shared/blocks.ts';
import type { Diagnosis } from '../../../shared/diagnoses.ts';
import { type Box, grown, heightOf, widthOf } from '../../../shared/geometry.ts';

/** In points. */
export const NOTES_WIDTH = 220;
const NOTE_SIZE = 7;
const MARGIN = 8;
const COLOUR = '#d500f9';
/** In characters: enough to know the text by. */
const LONGEST_QUOTE = 80;

interface Rejection {
  regions: Box[];
  reason: string;
}

const quoted = (text: string): string => `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;

/** Text that was left out or overruled, readings that failed a check, and their rivals. */
export function rejectionsOf(blocks: readonly Block[], diagnoses: readonly Diagnosis[]): Rejection[] {
  const furniture = blocks.flatMap((block) =>
    block.kind === 'furniture'
      ? [{ regions: [block.box], reason: `Set aside as a ${block.role}: ${quoted(joinWords(block.words))}` }]
      : [],
  );
  const findings = diagnoses.map(({ code, message, regions, hiddenText, rivals = [] }) => {
    const others = rivals.length > 0 ? `Not chosen: ${rivals.map(({ label }) => label).join('; ')}.` : '';
    return {
      regions,
      reason: [`${code}: ${message}`, hiddenText && quoted(hiddenText), others].filter(Boolean).join(' '),
    };
  });
  return [...furniture, ...findings];
}

/** Marks each on the page with a letter, and gives its reason in a column that starts at `left`. */
export function drawRejections(context: SKRSContext2D, rejections: readonly Rejection[], left: number): void {
  context.font = `${NOTE_SIZE}px sans-serif`;
  context.strokeStyle = COLOUR;
  context.lineWidth = 0.8;
  context.setLineDash([3, 2]);
  let y = MARGIN;
  rejections.forEach(({ regions, reason }, index) => {
    const name = `R${index + 1}`;
    context.fillStyle = COLOUR;
    for (const box of regions.map((region) => grown(region, 3))) {
      context.strokeRect(box[0], box[1], widthOf(box), heightOf(box));
      context.fillText(name, box[2] + 1, box[1] + NOTE_SIZE);
    }
    context.fillStyle = 'black';
    for (const line of wrapped(context, `${name}. ${reason}`))
      context.fillText(line, left + MARGIN, (y += 1.3 * NOTE_SIZE));
    y += NOTE_SIZE;
  });
  if (rejections.length === 0) context.fillText('Nothing was rejected.', left + MARGIN, y + NOTE_SIZE);
}

function wrapped(context: SKRSContext2D, text: string): string[] {
  const lines = [''];
  for (const word of text.split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (context.measureText(longer).width > NOTES_WIDTH - 2 * MARGIN) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}
