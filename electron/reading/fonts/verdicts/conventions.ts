// What a glyph is by a published convention, for when its shape cannot say.
import { shareOf } from '../../model/statistics.ts';
import { lookOf } from '../language/look-alikes.ts';
import { IDEOGRAPHS, OTHER_SCRIPT } from '../language/scripts.ts';
import type { SurveyedGlyph } from '../survey.ts';
import { ungarbled } from './garbled-map.ts';
import { type Case, type FontCase, nearReading } from './match-status.ts';
import { hasReference } from './readings.ts';

/** The Adobe Glyph List gave the pieces of tall brackets private code points, from this one on, before Unicode had any. */
const FIRST_PIECE = 0xf8e6;
const PIECES = '⏐⎯®©™⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪⎮⎞⎟⎠⎤⎥⎦⎫⎬⎭';

/** Writers move the codes of a symbol font up into one of these private rows. */
const SYMBOL_ROWS = [0xf0, 0xe0];

/** Readings. A small ring is like several characters, in no set order. */
const RING_RIVALS = 6;
/** In ems: over the body of a Thai or Indic letter. */
const MIN_MARK_HEIGHT = 0.45;

const pairs = (codes: string, texts: string): [string, string][] => [...codes].map((code, i) => [code, texts[i]!]);

const SYMBOL = new Map([
  ...pairs('abcdefghijklmnopqrstuvwxyz', 'αβχδεφγηιϕκλμνοπθρστυϖωξψζ'),
  ...pairs('DFGLPQSWXY', 'ΔΦΓΛΠΘΣΩΞΨ'),
  ...pairs('-£¥¬®°±³´¶·¸¹º»ÖÞå¢', '−≤∞←→°±≥×∂•÷≠≡≈√⇒∑′'),
  ...[...' !#%&()+,./0123456789:;<=>?[]_{|}'].map((same): [string, string] => [same, same]),
]);

/** Fonts of pictures, by their own codes. Whatever letter such a font claims, it draws none. */
const DINGBATS: [family: RegExp, texts: Map<string, string>][] = [
  [/^Wingdings[ _-]?2/i, new Map(pairs(' OPQRST£\u0097\u0098\u0099', ' ✗✓☒☒☒☒☐•●○'))],
  [
    /^Wingdings(?![ _-]?\d)/i,
    new Map(pairs(' "(*JLlmnopqruvx\u009f¡¤¥§¨«Øßàáâèðûüýþ', ' ✂☎✉☺☹●○■☐☐☐☐◆❖☒•○◉◉▪☐★➢←→↑↓➔⇨✗✓☒☒')),
  ],
  [/^Webdings/i, new Map(pairs(' 3456acgnr', ' ◄►▲▼✓☐■●✗'))],
  [/Dingbats|^ZaDb/i, new Map(pairs(' %)345678Hlmnopqrstuv', ' ☎✉✓✓✗✗✗✗★●○■☐☐☐☐▲▼◆❖'))],
];

/** Ticks, crosses and boxes come in many designs, which all mean one of four things. */
const TICKS = new Map([...pairs('□◻❏❐❑❒', '☐☐☐☐☐☐'), ...pairs('☑⌧✔✕✖✘', '☒☒✓✗✗✗')]);
/** The same for radio buttons. A ring is as often a bullet, so it is one only where the font also draws a chosen one. */
const RADIO_BUTTONS = new Map(pairs('○❍◉', '☐☐☒'));

export const plainTick = (text: string, amongRadioButtons: boolean): string =>
  TICKS.get(text) ?? (amongRadioButtons ? RADIO_BUTTONS.get(text) : undefined) ?? text;

export function textByConvention(subject: Case, font: FontCase): string | undefined {
  const { glyph, legible, readings } = subject;
  if (isSaraAmRing(subject)) return ringBefore(glyph);
  if (isReph(subject)) return glyph.claim.slice(0, 2);
  const text = PIECES[glyph.claim.charCodeAt(0) - FIRST_PIECE] ?? symbolText(subject);
  if (text === undefined) return ungarbledText(subject, font);
  if (text === glyph.claim) return undefined;
  // A shape that plainly is some letter or digit overrules the convention.
  const agrees = readings.some((reading) => lookOf(reading.text) === lookOf(text));
  return legible && !agrees && hasReference(text) && /^[a-hj-km-np-zA-HJ-NP-WYZ2-9]+$/.test(readings[0]!.text)
    ? undefined
    : text;
}

function symbolText({ glyph: { claim, font, mapped, code }, status }: Case): string | undefined {
  const family = font.name.replace(/^(?:[A-Z]{6}\+)+/, '');
  const point = claim.length === 1 ? claim.charCodeAt(0) : -1;
  const isMoved = SYMBOL_ROWS.includes(point >> 8);
  const own = String.fromCharCode(point & 0xff);
  if (/^Symbol(MT)?\b/.test(family)) return isMoved ? SYMBOL.get(own) : undefined;
  // The raw code of an embedded subset may be only the glyph's number.
  const isPlain = point >> 8 === 0 && (mapped ? code === point || status !== 'fits' : !font.embedded);
  return isMoved || isPlain ? DINGBATS.find(([name]) => name.test(family))?.[1].get(own) : undefined;
}

/** Of a font's glyphs. A few entries of three characters are garbled past repair, and pass for ideographs. */
const MAX_IDEOGRAPHS = 0.1;

/** The bytes say what the entry was, and the shape or the rest of the font shows that it is no pair of ideographs. */
function ungarbledText(subject: Case, { cases }: FontCase): string | undefined {
  const text = ungarbled(subject.glyph.claim)?.normalize('NFC');
  // In Indic scripts such an entry is a whole cluster's, which its glyph is only a part of.
  if (text === undefined || /\p{M}/u.test(text) || (text.length > 1 && OTHER_SCRIPT.test(text))) return undefined;
  const isSeen = nearReading(subject, (reading) => lookOf(reading) === lookOf(text)) !== undefined;
  const isAlphabet =
    shareOf(cases, ({ glyph: { claim }, hasClaim }) => hasClaim && IDEOGRAPHS.test(claim)) < MAX_IDEOGRAPHS;
  return isSeen || isAlphabet ? text : undefined;
}

/** Thai and Lao sara am is drawn as a ring and then sara aa, and writers map the ring to a space or to nothing. */
function isSaraAmRing({ glyph, hasClaim, readings }: Case): boolean {
  const isRing = readings.slice(0, RING_RIVALS).some(({ text }) => /^[˚°º◦∘○o]$/.test(text));
  const isAbove = (glyph.shape?.whole?.extent.bottom ?? 0) > MIN_MARK_HEIGHT;
  return !hasClaim && glyph.advance === 0 && isRing && isAbove && ringBefore(glyph) !== undefined;
}

/** The ring of the script whose sara aa follows the glyph in every word, perhaps after a tone mark. */
function ringBefore(glyph: SurveyedGlyph): string | undefined {
  const rests = glyph.words
    .map(({ glyphs }) => glyphs.slice(glyphs.indexOf(glyph) + 1).reduce((rest, { claim }) => rest + claim, ''))
    .filter((rest) => !/^\p{Mn}?$/u.test(rest));
  const precedes = (vowel: RegExp): boolean => rests.length > 0 && rests.every((rest) => vowel.test(rest));
  if (precedes(/^\p{Mn}?[าำ]/u)) return '\u0e4d';
  return precedes(/^\p{Mn}?[າຳ]/u) ? '\u0ecd' : undefined;
}

/** A hook of no width over the headline is an Indic reph, though it claims the consonant under it too. */
const isReph = ({ glyph: { claim, advance, shape } }: Case): boolean =>
  advance === 0 && (shape?.whole?.extent.bottom ?? 0) > MIN_MARK_HEIGHT && /^(?:र्|র্|ર્|ର୍)\p{L}/u.test(claim);
