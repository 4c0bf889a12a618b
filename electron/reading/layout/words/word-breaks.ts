// Where the words of one run end. No one threshold serves a page, so each run is judged by its own gaps.
import { greater } from '../../../../shared/geometry.ts';
import { gather, groupWhile, range, type Some } from '../../model/sequences.ts';
import { countOf, median } from '../../model/statistics.ts';
import { IDEOGRAPHIC, UNSPACED_ALPHABET } from '../scripts.ts';
import { readsAsTwo } from './faint-spaces.ts';
import type { Letter } from './letter.ts';
import type { Run } from './runs.ts';

/** In ems beyond the run's letter gap. Lower splits words at loose kerning; higher glues tightly justified lines. */
const WORD_GAP = 0.115;
/** The same for a run that draws its spaces, where a gap with no space in it is more likely to be kerning. */
const WORD_GAP_AMONG_SPACES = 0.17;
/** The same where the words bear it out. Lower asks them about common kerning; higher misses a space before A or T. */
const FAINT_GAP = 0.07;
/** In ems. No kerning is as tight: the word before was set too wide, and ran over its space. */
const STEP_BACK = 0.2;
/** In ems, between ideographs, which justification spreads and no space divides. */
const IDEOGRAPH_GAP = 0.45;
/** The same in scripts such as Thai, where justification parts words and only phrases have spaces between them. */
const PHRASE_GAP = 0.3;
/** Of the run's usual word gap. Lower splits at italic corrections; higher glues the narrow spaces of formulae. */
const SHARE_OF_WORD_GAP = 0.4;
/** In ems. Lower spells out tracked headings; higher joins a row of one-letter cells. */
const MAX_TRACKING = 0.62;
/** In ems. A space that the next letter is drawn over is no space. Higher glues tightly justified lines. */
const MIN_SPACE = 0.04;
/** In gaps. Fewer cannot tell tracking from one-letter words. */
const MIN_TRACKED_GAPS = 3;

/** In one run. Fewer narrow word gaps than this are kerning, and not worth a finding. */
const MIN_TIGHT_BREAKS = 3;
/** In ems. Gaps that differ by less are the same but for rounding. */
const SAME_GAP = { touching: 0.01, declared: 0.02, kerned: 0.05 };
/** Of a tracked run: the least share of letters among its glyphs, and the largest of narrow gaps among its gaps. */
const TRACKED = { letters: 0.6, narrowGaps: 0.1 };

/** Of the digit before. Lower fuses a denominator with its whole number; higher splits figures in small capitals. */
const MAX_SMALL_DIGIT = 0.75;

/** A run without its spaces. Each gap has the index of the letter before it. */
interface Gaps {
  letters: Letter[];
  /** In ems. */
  widths: number[];
  /** A space is drawn in it. */
  drawn: boolean[];
}

export interface Spacing {
  words: Some<Letter>[];
  /** Words stand closer than a plain extractor would notice, with no spaces drawn. */
  tight: boolean;
  /** Letters stand so far apart that a plain extractor would put spaces between them. */
  tracked: boolean;
}

/** In ems: the one threshold of a plain extractor. */
const PLAIN_GAP = 0.2;

/** As a plain extractor would: at each space that is drawn, and at each wide gap. */
export function splitPlainly(run: Run): Spacing {
  const { letters, widths, drawn } = gapsOf(run);
  const words = groupWhile(letters, (_, __, ___, index) => !drawn[index - 1] && widths[index - 1]! <= PLAIN_GAP);
  return { words, tight: false, tracked: false };
}

export function splitRun(run: Run): Spacing {
  const gaps = gapsOf(run);
  const { letters, widths } = gaps;
  const tracking = trackingOf(gaps);
  const extras: number[] = [];
  let spaces = 0;
  for (let at = 0; at < widths.length; at++) {
    if (gaps.drawn[at]) spaces++;
    else if (widths[at]! - tracking > WORD_GAP) extras.push(widths[at]! - tracking);
  }
  const drawsSpaces = spaces > extras.length;
  const limit = Math.max(
    drawsSpaces ? WORD_GAP_AMONG_SPACES : WORD_GAP,
    Math.min(PLAIN_GAP, SHARE_OF_WORD_GAP * median(extras)),
    SHARE_OF_WORD_GAP * tracking,
  );
  let tightBreaks = 0;
  let faint: Set<Letter> | undefined;
  const words = groupWhile(letters, (previous, letter, _, index) => {
    const width = widths[index - 1]!;
    const drawn = gaps.drawn[index - 1];
    if (drawn && width >= MIN_SPACE + Math.min(0, tracking)) return false;
    if (!drawn && partsNumbers(previous, letter)) return false;
    const extra = width - (previous.glyph.spacing > 0 ? greater(tracking, trackingAt(gaps, index - 1)) : tracking);
    if (drawn || extra < limit) {
      if (drawn || extra >= FAINT_GAP || extra <= -STEP_BACK) (faint ??= new Set()).add(letter);
      return true;
    }
    if (IDEOGRAPHIC.test(previous.text) && IDEOGRAPHIC.test(letter.text)) return extra < IDEOGRAPH_GAP;
    if (UNSPACED_ALPHABET.test(previous.text) && UNSPACED_ALPHABET.test(letter.text)) return extra < PHRASE_GAP;
    if (width < PLAIN_GAP && /^\p{L}{2}$/u.test(previous.text + letter.text)) tightBreaks++;
    return false;
  });
  return {
    words: faint ? gather(words, (word) => partedIfTwo(word, faint!)) : words,
    tight: tightBreaks >= MIN_TIGHT_BREAKS && 2 * tightBreaks >= words.length,
    tracked: tracking > PLAIN_GAP && !IDEOGRAPHIC.test(run[0].text),
  };
}

/** `faint` holds the letters that follow a narrow gap or an overlap. A word with several such gaps is only loosely set. */
function partedIfTwo(word: Some<Letter>, faint: ReadonlySet<Letter>): Some<Letter>[] {
  const at = word.findIndex((letter) => faint.has(letter));
  if (at < 1 || at !== word.findLastIndex((letter) => faint.has(letter))) return [word];
  const [left, right] = [word.slice(0, at), word.slice(at)] as [Some<Letter>, Some<Letter>];
  const textOf = (letters: Letter[]): string => letters.map(({ text }) => text).join('');
  return readsAsTwo(textOf(left), textOf(right)) ? [left, right] : [word];
}

/** Digits in far smaller type on the same line are cents or a denominator, and would make another number. */
const partsNumbers = (left: Letter, right: Letter): boolean =>
  right.size < MAX_SMALL_DIGIT * left.size &&
  Math.abs(right.baseline - left.baseline) < left.size / 10 &&
  /^\d\d$/.test(left.text + right.text);

function gapsOf(run: Run): Gaps {
  const letters = run.filter((letter) => !letter.space);
  const widths: number[] = [];
  const drawn: boolean[] = [];
  let previous: Letter | undefined;
  for (let i = 0; i < run.length; i++) {
    const letter = run[i]!;
    if (letter.space) continue;
    if (previous) {
      widths.push((letter.start - previous.end) / greater(previous.size, letter.size));
      drawn.push(run[i - 1]!.space);
    }
    previous = letter;
  }
  return { letters, widths, drawn };
}

/** The character spacing in a gap, in ems. */
const spacingAt = ({ letters }: Gaps, at: number): number =>
  letters[at]!.glyph.spacing / greater(letters[at]!.size, letters[at + 1]!.size);

/** Most of the gaps with no space in them are closed, as in nearly all text. */
function areTouching({ widths, drawn }: Gaps): boolean {
  let lead = 0;
  for (let at = 0; at < widths.length; at++) if (!drawn[at]) lead += Math.abs(widths[at]!) < SAME_GAP.touching ? 1 : -1;
  return lead > 0;
}

/** The usual gap between the letters of a word, in ems. */
function trackingOf(gaps: Gaps): number {
  if (areTouching(gaps)) return 0;
  const { letters } = gaps;
  const bare = range(gaps.widths.length).filter((at) => !gaps.drawn[at]);
  const widths = bare.map((at) => gaps.widths[at]!);
  const usual = median(widths);
  if (usual < WORD_GAP) return widths.length < MIN_TRACKED_GAPS ? 0 : Math.max(usual, -WORD_GAP);
  if (usual > MAX_TRACKING) return 0;
  if (isLightlyTracked(widths, letters, usual)) return usual;
  // Formulae, leaders and rows of digits are evenly spaced too, but in a tracked word no letters touch.
  const wordLike = countOf(letters, (letter) => /\p{L}/u.test(letter.text)) > TRACKED.letters * letters.length;
  const even = countOf(widths, (width) => width < usual / 3) <= TRACKED.narrowGaps * widths.length;
  const declared =
    bare.every((at) => Math.abs(gaps.widths[at]! - spacingAt(gaps, at)) < SAME_GAP.declared) && usual < 2 * PLAIN_GAP;
  return (wordLike && even && widths.length >= MIN_TRACKED_GAPS) || (declared && widths.length > 1) ? usual : 0;
}

/** A number or a short word whose gaps are all alike, and narrower than any space. */
const isLightlyTracked = (widths: readonly number[], letters: readonly Letter[], usual: number): boolean =>
  usual < PLAIN_GAP &&
  widths.length > 1 &&
  widths.every((width) => Math.abs(width - usual) < SAME_GAP.declared) &&
  /^\P{L}?[\p{L}\d][\p{L}\d.,]*\P{L}?$/u.test(letters.map(({ text }) => text).join(''));

/** Character spacing on a stretch inside the run. Files also use it to make one word gap, so a neighbour must share it. */
function trackingAt(gaps: Gaps, index: number): number {
  const spacing = spacingAt(gaps, index);
  if (spacing > 2 * PLAIN_GAP) return -Infinity;
  const shares = (step: number): boolean =>
    gaps.drawn[index + step] === false &&
    spacingAt(gaps, index + step) === spacing &&
    Math.abs(gaps.widths[index + step]! - spacing) < SAME_GAP.kerned;
  return (shares(-1) && shares(1)) || (shares(1) && shares(2)) || (shares(-1) && shares(-2)) ? spacing : -Infinity;
}
