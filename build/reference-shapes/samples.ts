import fontkit from '@cantoo/fontkit';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import {
  type Contour,
  contourOf,
  contoursOf,
  extentOf,
  partsOf,
} from '../../electron/reading/fonts/shapes/contours.ts';
import { featuresOf } from '../../electron/reading/fonts/shapes/features.ts';
import type { ShapeRole } from '../../electron/reading/fonts/shapes/reference.ts';
import {
  type FaceHeights,
  type Position,
  STANDARD_FACE,
  standardPosition,
} from '../../electron/reading/fonts/shapes/standard-face.ts';
import {
  ACCENTED,
  CHARACTERS,
  HANGING_SIGNS,
  LIGATURES,
  MATH_ALPHABETS,
  ORNATE_FONTS,
  PUSHED_LIGATURES,
} from './repertoire.ts';

export interface Sample {
  text: string;
  role: ShapeRole;
  /** Sets apart the ways of drawing a character that differ in placement, such as old-style figures. */
  variant: string;
  features: Float32Array;
  position: Position;
}

interface FaceGlyph {
  id: number;
  advanceWidth: number;
  path: { commands: { command: string; args: number[] }[] };
}

interface Face {
  unitsPerEm: number;
  italicAngle: number;
  hasGlyphForCodePoint(code: number): boolean;
  glyphForCodePoint(code: number): FaceGlyph;
  layout(text: string, features: string[]): { glyphs: FaceGlyph[] };
}

type Drawn = [text: string, variant: string, contours: Contour[]];

const COMMANDS = ['moveTo', 'lineTo', 'bezierCurveTo', 'quadraticCurveTo', 'closePath'];
const MARK_BELOW = /[\u0323\u0326\u0327]/;

export function samplesOf(file: string): Sample[] {
  const face = fontkit.create(readFileSync(file)) as unknown as Face;
  const hanging = file.includes('cmex');
  const ornate = ORNATE_FONTS[basename(file)];
  const heights = hanging || ornate ? STANDARD_FACE : heightsOf(face);
  const sample = (role: ShapeRole, [text, variant, contours]: Drawn): Sample[] => {
    if (contours.length === 0) return [];
    const position = standardPosition(extentOf(contours), heights);
    return [{ text, role, variant, features: featuresOf(contours).slice(), position }];
  };
  if (ornate) return ornate.flatMap((text) => sample('glyph', [text, 'ornate', drawing(face, text)]));
  if (hanging) return hangingSigns(face).flatMap((drawn) => sample('glyph', drawn));
  return [
    ...[...characters(face), ...figures(face), ...ligatures(face)].flatMap((drawn) => sample('glyph', drawn)),
    ...ACCENTED.flatMap((letter) => {
      const marks = letter.normalize('NFD').slice(1);
      const role = MARK_BELOW.test(marks) ? 'below' : 'above';
      return sample(role, [marks, '', partsOf(drawing(face, letter))?.[role] ?? []]);
    }),
  ];
}

function contoursOfGlyph(face: Face, { path }: FaceGlyph): Contour[] {
  return contoursOf(
    path.commands.flatMap(({ command, args }) => [COMMANDS.indexOf(command), ...args.map((n) => n / face.unitsPerEm)]),
  );
}

function drawing(face: Face, character: string): Contour[] {
  const code = character.codePointAt(0)!;
  return face.hasGlyphForCodePoint(code) ? contoursOfGlyph(face, face.glyphForCodePoint(code)) : [];
}

function heightsOf(face: Face): FaceHeights {
  const [small, capital] = [extentOf(drawing(face, 'e')).top, extentOf(drawing(face, 'H')).top];
  return small > 0 && capital > small ? { small, capital } : STANDARD_FACE;
}

function characters(face: Face): Drawn[] {
  const styled = Object.entries(MATH_ALPHABETS).flatMap(([variant, letters]) =>
    letters.map((letter): Drawn => [letter.normalize('NFKC'), variant, drawing(face, letter)]),
  );
  return [
    ...CHARACTERS.filter((text) => !/\d/.test(text)).map((text): Drawn => [text, '', drawing(face, text)]),
    ...styled.filter(([text]) => CHARACTERS.includes(text)),
  ];
}

function figures(face: Face): Drawn[] {
  const styles = [[], ['onum'], ['lnum'], ['zero']].map((features) => shaped(face, '0123456789', features));
  const seen = new Set<number>();
  return styles.flatMap((glyphs) => {
    if (glyphs.length !== 10) return [];
    const oldStyle = extentOf(contoursOfGlyph(face, glyphs[9]!)).bottom < -0.08;
    return glyphs.flatMap((glyph, digit): Drawn[] => {
      if (glyph.id === 0 || seen.has(glyph.id)) return [];
      seen.add(glyph.id);
      return [[String(digit), oldStyle ? 'old-style' : '', contoursOfGlyph(face, glyph)]];
    });
  });
}

function shaped(face: Face, text: string, features: string[]): FaceGlyph[] {
  try {
    return face.layout(text, features).glyphs;
  } catch {
    // fontkit cannot parse every font's layout tables. Such a font still gives its plain characters.
    return [];
  }
}

function ligatures(face: Face): Drawn[] {
  const monospace = face.glyphForCodePoint(0x69).advanceWidth === face.glyphForCodePoint(0x6d).advanceWidth;
  const encoded = [...'ﬀﬁﬂﬃﬄ'].map((code): Drawn => [code.normalize('NFKC'), '', drawing(face, code)]);
  if (monospace) return encoded;
  const joined = LIGATURES.flatMap((text): Drawn[] => {
    const glyphs = shaped(face, text, ['liga', 'dlig']);
    return glyphs.length === 1 ? [[text, '', contoursOfGlyph(face, glyphs[0]!)]] : [];
  });
  return [...encoded, ...joined, ...PUSHED_LIGATURES.map((text): Drawn => [text, '', pushedTogether(face, text)])];
}

function pushedTogether(face: Face, text: string): Contour[] {
  let shift = 0;
  return [...text].flatMap((letter) => {
    const moved = drawing(face, letter).map(({ points }) => contourOf(points.map((n, i) => (i % 2 ? n : n + shift))));
    shift += (0.92 * face.glyphForCodePoint(letter.codePointAt(0)!).advanceWidth) / face.unitsPerEm;
    return moved;
  });
}

const hangingSigns = (face: Face): Drawn[] =>
  Object.entries(HANGING_SIGNS).flatMap(([text, codes]) =>
    codes.map((code): Drawn => [text, 'hanging', drawing(face, String.fromCodePoint(code))]),
  );
