// Ink that is not text: pictures that say nothing, and handwriting that does.
import type { Node } from './model.ts';
import type { Random } from './random.ts';
import type { Wording } from './wording.ts';

const svg = (width: number, height: number, inside: string): string =>
  `<svg viewBox="0 0 ${width} ${height}" style="width:${width / 10}em;display:block">${inside}</svg>`;

const colour = (random: Random): string => `hsl(${random.int(0, 359)} 45% ${random.int(30, 65)}%)`;

export function logo({ random }: Wording): Node {
  const shapes = random.times(2, 4, () =>
    random.chance(0.5)
      ? `<circle cx="${random.int(15, 45)}" cy="${random.int(15, 25)}" r="${random.int(8, 15)}" fill="${colour(random)}"/>`
      : `<path d="M${random.int(0, 20)} 40 ${random.int(20, 40)} 0 ${random.int(40, 60)} 40z" fill="${colour(random)}"/>`,
  );
  return { kind: 'drawing', svg: svg(60, 40, shapes.join('')), features: ['picture:logo'] };
}

/** Chromium prints a filter as a bitmap. */
export function photo({ random }: Wording): Node {
  const noise = `<filter id="grain"><feTurbulence type="fractalNoise" baseFrequency="${random.between(0.01, 0.06)}" numOctaves="4" seed="${random.int(1, 999)}"/></filter>`;
  const scene = `<rect width="240" height="120" fill="${colour(random)}"/><rect width="240" height="120" filter="url(#grain)"/>`;
  return { kind: 'drawing', svg: svg(240, 120, noise + scene), features: ['picture:photo'] };
}

export function chart(w: Wording): Node {
  const { random } = w;
  const [names, ticks, fill] = [w.towns(random.int(3, 5)), ['0', '25', '50', '75'], colour(random)];
  const bars = names.map((name, at) => {
    const height = random.int(15, 100);
    return `<rect x="${40 + 60 * at}" y="${110 - height}" width="30" height="${height}" fill="${fill}"/><text x="${55 + 60 * at}" y="122" text-anchor="middle">${name}</text>`;
  });
  const axis = ticks.map(
    (tick, at) =>
      `<path d="M22 ${110 - 33 * at}H330" stroke="#bbb" stroke-width=".5"/><text x="18" y="${113 - 33 * at}" text-anchor="end">${tick}</text>`,
  );
  return {
    kind: 'drawing',
    svg: svg(340, 130, `<g font-size="8">${[...axis, ...bars].join('')}</g>`),
    labels: [...names, ...ticks],
    features: ['picture:chart'],
  };
}

/** Pen strokes in a box 10 wide, with the baseline at 20. */
const STROKES: Record<string, string> = {
  a: 'M8 12C2 8 0 20 4 20Q7 20 8 11Q7 21 11 19',
  c: 'M8 12C1 8 0 23 9 19',
  d: 'M8 12C2 8 0 20 4 20Q8 20 9 2Q7 21 11 19',
  e: 'M2 16C12 14 6 7 3 13Q0 23 10 18',
  h: 'M3 2 2 20Q5 8 8 12L8 20',
  i: 'M5 11Q3 22 9 19M5.5 6 5.7 7',
  l: 'M6 2Q2 23 9 19',
  m: 'M1 11 1 20Q3 8 5 12L5 20Q7 8 9 12L9 20',
  n: 'M2 11 2 20Q5 8 8 12L8 20',
  o: 'M5 11C0 11 1 21 5 20C10 20 10 10 5 11',
  p: 'M2 11 1 28M2 13C10 6 11 22 2 19',
  r: 'M3 11 3 20Q4 9 9 12',
  s: 'M8 11C-2 12 14 19 2 20',
  t: 'M5 4Q3 23 9 19M1 11 9 10',
};
const NOTES = [
  'call the client on the main line',
  'paid in cash at the depot',
  'send this order to head store',
  'not to enter the site alone',
  'the rest is still to come',
];

export function handwriting({ random }: Wording): Node {
  const lines = random.some(NOTES, random.int(2, 5));
  const letters = lines.flatMap((line, row) =>
    [...line].map(
      (letter, at) =>
        `<path transform="translate(${11 * at + 6} ${34 * row + random.between(0, 2)}) skewX(${random.int(-14, -4)})" d="${STROKES[letter] ?? ''}"/>`,
    ),
  );
  const inked = `<g fill="none" stroke="#1b2a6b" stroke-width="1.1" stroke-linecap="round">${letters.join('')}</g>`;
  return {
    kind: 'drawing',
    svg: svg(370, 34 * lines.length, inked),
    says: lines.join(' '),
    features: ['picture:handwriting'],
  };
}
