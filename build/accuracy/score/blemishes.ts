// What a person would want better, and would not call wrong.
import type { Truth } from '../documents/truth.ts';
import type { Fault } from './arrangement.ts';
import type { Exported } from './exported.ts';
import { tokensOf } from './tokens.ts';

const fold = (text: string): string => tokensOf(text).join(' ');

export function blemishesOf(truth: Truth, exported: Exported): Fault[] {
  const runs = truth.flows.flat().filter((part) => part.kind === 'run');
  const headings = runs
    .filter(({ role }) => role === 'heading')
    .map(({ readings, level }) => ({ text: fold(readings[0]!), level }));
  const levels = new Map(exported.headings.map(({ text, level }) => [fold(text), level]));
  const found = headings.filter(({ text }) => levels.has(text));
  const pieces = exported.text.split(/[\n\t]/).map(fold);
  const named = (code: string, details: string[]): Fault[] => details.map((detail) => ({ code, detail }));
  const misranked = found.filter((a) =>
    found.some((b) => Math.sign(a.level! - b.level!) !== Math.sign(levels.get(a.text)! - levels.get(b.text)!)),
  );
  const merged = runs.filter(
    ({ lines }) => lines && pieces.some((piece) => piece.includes(fold(lines.slice(-2).join(' ')))),
  );
  const cut = runs.filter(
    ({ role, readings }) =>
      role === 'paragraph' && !readings.some((text) => pieces.some((piece) => piece.includes(fold(text)))),
  );
  return [
    ...named(
      'heading-missed',
      headings.filter(({ text }) => !levels.has(text)).map(({ text }) => text),
    ),
    ...named(
      'false-heading',
      [...levels.keys()].filter((text) => !headings.some((heading) => heading.text === text)),
    ),
    ...named(
      'heading-level',
      misranked.slice(0, 1).map(({ text }) => text),
    ),
    ...named(
      'lines-joined',
      merged.map(({ readings }) => readings[0]!),
    ),
    ...named(
      'paragraph-cut',
      cut.map(({ readings }) => readings[0]!),
    ),
  ];
}
