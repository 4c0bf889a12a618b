// OCR reads a few stretches of line that hold a doubtful glyph, and one answer then serves for all its uses.
import { type Box, boxAround, centreX, grown } from '../../../../shared/geometry.ts';
import { type Glyph, glyphBox } from '../../model/page-content.ts';
import type { SourceDocument } from '../../model/source-document.ts';
import type { SurveyedGlyph } from '../survey.ts';

export interface ReadCharacter {
  text: string;
  box: Box;
  confidence: number;
}

/** What the driver hands in, so that the shape check can ask OCR. */
export interface OcrWitness {
  document: Pick<SourceDocument, 'gather'>;
  readLine(page: number, box: Box): Promise<ReadCharacter[]>;
}

export interface Ballot extends OcrWitness {
  /** The settled text of a glyph, or undefined if it is in doubt too. */
  textOf(glyph: Glyph): string | undefined;
}

const VOTES_PER_GLYPH = 3;
/** In ems each way. Shorter starves OCR of context; longer runs into the next column. */
const STRETCH = 7;
/** In ems. Higher takes in the indices and the next line. */
const SAME_LINE = 0.3;
/** In ems. OCR misses the ends of letters that touch the edge of its picture. */
const PADDING = 0.15;
/** Lower counts OCR's guesses as votes; higher discards most lines of small print. */
const MIN_CONFIDENCE = 0.8;
/** Known characters each side that place the glyph in what OCR read. */
const ANCHOR = 2;
const LONGEST_LIGATURE = 3;

/** One entry for each use that was read: what OCR saw there, or nothing if it could not say. */
export async function votesFor({ key, words }: SurveyedGlyph, ballot: Ballot): Promise<string[]> {
  const votes: string[] = [];
  for (const page of new Set(words.map((word) => word.page))) {
    const { glyphs } = await ballot.document.gather(page);
    for (const use of glyphs.filter(({ form, angle }) => form.key === key && angle === 0)) {
      const line = stretchAround(use, glyphs);
      const box = grown(boxAround(line.map((glyph) => ({ box: glyphBox(glyph) }))), PADDING * use.size);
      votes.push(voteOf(use, line, await ballot.readLine(page, box), ballot));
      if (votes.length === VOTES_PER_GLYPH) return votes;
    }
  }
  return votes;
}

const stretchAround = (use: Glyph, glyphs: readonly Glyph[]): Glyph[] =>
  glyphs
    .filter(
      ({ x, y, angle }) =>
        angle === 0 && Math.abs(y - use.y) < SAME_LINE * use.size && Math.abs(x - use.x) < STRETCH * use.size,
    )
    .sort((a, b) => a.x - b.x);

/** OCR's boxes are often a letter out, so the known neighbours say where the glyph starts and ends. */
function voteOf(use: Glyph, line: readonly Glyph[], read: readonly ReadCharacter[], { textOf }: Ballot): string {
  const known = (glyphs: readonly Glyph[]): string =>
    glyphs
      .map((glyph) => textOf(glyph) ?? '\0')
      .join('')
      .replace(/\s/g, '');
  const at = line.indexOf(use);
  const before = known(line.slice(0, at)).split('\0').at(-1)!.slice(-ANCHOR);
  const after = known(line.slice(at + 1))
    .split('\0')[0]!
    .slice(0, ANCHOR);
  const seen = read.filter(({ text }) => text.trim() !== '').sort((a, b) => centreX(a.box) - centreX(b.box));
  const spell = (from: number, to: number): string =>
    seen
      .slice(Math.max(0, from), to)
      .map(({ text }) => text)
      .join('');
  let best = { text: '', offset: use.size };
  for (let start = 0; start < seen.length; start++) {
    for (let end = start + 1; end <= Math.min(seen.length, start + (before && after ? LONGEST_LIGATURE : 1)); end++) {
      if (spell(start - before.length, start) !== before || spell(end, end + after.length) !== after) continue;
      const characters = seen.slice(start, end);
      const offset = Math.abs(centreX(boxAround(characters)) - use.x - use.advance / 2);
      const trusted = characters.every(({ confidence }) => confidence >= MIN_CONFIDENCE);
      if (offset < best.offset) best = { text: trusted ? spell(start, end) : '', offset };
    }
  }
  return best.text;
}
