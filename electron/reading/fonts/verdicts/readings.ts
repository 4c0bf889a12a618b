// What a glyph could be, by its shape and by where it sits. Costs are in nats: lower is likelier.
import { lookOf } from '../language/look-alikes.ts';
import type { Likeness, Measurement } from '../shapes/measure.ts';
import { type Match, type Placement, shapeClasses, type Spread } from '../shapes/reference.ts';
import { type Position, standardPosition } from '../shapes/standard-face.ts';
import type { Face } from './face.ts';
import { rolesOf } from './roles.ts';

export interface ShapeReading {
  text: string;
  /** Of the shape alone. */
  distance: number;
  /** The part of the cost that comes from where it sits and how wide it is. */
  misplacement: number;
  cost: number;
  eitherCase: boolean | undefined;
}

/** Higher lets shape overrule context between l and I; lower lets context overrule it between c and e. */
const SHAPE_WEIGHT = 8;
/** Distances well below this are all as good as each other. */
const SHAPE_FLOOR = 0.2;
/** The least spread: in ems for heights, as a log ratio for widths. Lower trusts the reference faces too far. */
const MIN_SPREAD = { height: 0.025, width: 0.12 };
/** In ems. */
const SAME_HEIGHT = 0.01;
const WRONG_BAR_COST = 5;

/** It grows as a logarithm, so that in an odd face, where nothing is near, the nearest proves less. */
export const shapeCost = (distance: number): number => SHAPE_WEIGHT * Math.log(1 + distance / SHAPE_FLOOR);

/** Student's t with 7 degrees of freedom: some faces do put a character far from its usual place. */
function offCost(value: number, [mean, spread]: Spread, least: number, looseness: number): number {
  const variance = (spread * spread + least * least) * looseness * looseness;
  return 4 * Math.log(1 + (value - mean) ** 2 / variance / 7);
}

const placementCost = (at: Position, { top, bottom, logWidth }: Placement, { looseness }: Face): number =>
  offCost(at.top, top, MIN_SPREAD.height, looseness) +
  offCost(at.bottom, bottom, MIN_SPREAD.height, looseness) +
  offCost(at.logWidth, logWidth, MIN_SPREAD.width, looseness);

/** Likeliest first, each text once. */
export function readingsOf({ whole, accented }: Measurement, face: Face): ShapeReading[] {
  const readings = whole ? plainReadings(whole, face) : [];
  if (accented) {
    const marked = withMarks(withMarks(plainReadings(accented, face), accented.below), accented.above);
    for (const reading of marked) {
      const text = composed(reading.text);
      if (text.length === 1) readings.push({ ...reading, text });
    }
  }
  const byText = new Map<string, ShapeReading>();
  for (const reading of readings.sort((a, b) => a.cost - b.cost)) {
    const likeliest = byText.get(reading.text);
    if (!likeliest) byText.set(reading.text, reading);
    else likeliest.distance = Math.min(likeliest.distance, reading.distance);
  }
  return [...byText.values()];
}

function plainReadings({ extent, matches }: Likeness, face: Face): ShapeReading[] {
  const at = standardPosition(extent, face);
  const readings: ShapeReading[] = [];
  for (const { shape, distance } of matches) {
    const inkCost = shapeCost(distance);
    for (const { text, placement, rarity, eitherCase } of rolesOf(shapeClasses()[shape]!, face.plainCases)) {
      const misplacement = placementCost(at, placement, face) + barCost(text, extent.top, face);
      readings.push({ text, distance, misplacement, cost: inkCost + misplacement + rarity, eitherCase });
    }
  }
  return readings;
}

/** In many faces l and I are the same bar, but l is as tall as b and I as tall as H. */
function barCost(text: string, top: number, { ascender, capital }: Face): number {
  if (!ascender || !'lIІΙ'.includes(text)) return 0;
  const [own, other] = text === 'l' ? [ascender, capital] : [capital, ascender];
  return Math.abs(top - other) < SAME_HEIGHT && Math.abs(top - own) > SAME_HEIGHT ? WRONG_BAR_COST : 0;
}

/** Accents are small and vary much between faces, so a given distance means less in them. */
const MARK_WEIGHT = 0.6;
const MOST_MARKS = 5;

function withMarks(letters: ShapeReading[], marks: readonly Match[]): ShapeReading[] {
  if (marks.length === 0) return letters;
  const nearest = marks[0]!.distance;
  return letters.flatMap((letter) =>
    marks.slice(0, /^\p{L}/u.test(letter.text) ? MOST_MARKS : 0).map(({ shape, distance }) => {
      const text = letter.text + shapeClasses()[shape]!.text;
      const best = Math.max(letter.distance, MARK_WEIGHT * nearest);
      const cost =
        letter.cost - shapeCost(letter.distance) + shapeCost(best) + shapeCost(distance) - shapeCost(nearest);
      return { ...letter, text, cost, distance: Math.max(best, MARK_WEIGHT * distance) };
    }),
  );
}

/** An accent takes the place of the dot of i and j, and the dot itself comes off as if it were an accent. */
const composed = (parts: string): string =>
  parts
    .replace(/^([ıȷ])(\u0323?)\u0307?/, (_, letter: string, below: string) => (letter === 'ı' ? 'i' : 'j') + below)
    .normalize('NFC');

/** Accents alone, polytonic Greek, and styled or enclosed forms, which fold to a letter that they do not look like. */
const UNLIKE_THEIR_LOOK =
  /^[\p{M}\u1f00-\u1fff\u2100-\u2121\u2123-\u214f\u2460-\u24ff\u3000-\u33ff\ufe10-\ufe6f\u{1d400}-\u{1f2ff}]/u;

let repertoire: Set<string> | undefined;

/** Whether the reference shapes can show a claim to be true, and so also to be false. */
export function hasReference(claim: string): boolean {
  const known = (repertoire ??= new Set(shapeClasses().map(({ text }) => lookOf(text))));
  const look = lookOf(claim);
  if (UNLIKE_THEIR_LOOK.test(claim)) return false;
  const [, letter, marks] = /^(\p{L})(\p{M}+)$/u.exec(look) ?? [];
  return known.has(look) || (letter !== undefined && known.has(letter) && known.has(marks!));
}
