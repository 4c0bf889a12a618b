import type { Look } from './model.ts';
import type { Random } from './random.ts';

const PAPERS = { a4: [595, 842], letter: [612, 792], legal: [612, 1008], b5: [499, 709] } as const;

const SERIF = [
  'Liberation Serif',
  'DejaVu Serif',
  'Noto Serif',
  'Caladea',
  'P052',
  'C059',
  'Nimbus Roman',
  'FreeSerif',
];
const SANS = ['Liberation Sans', 'DejaVu Sans', 'Noto Sans', 'Carlito', 'Nimbus Sans', 'FreeSans'];
const RARE = ['URW Bookman', 'URW Gothic', 'Liberation Sans Narrow', 'Latin Modern Roman', 'Liberation Mono'];
const MONO = ['Liberation Mono', 'DejaVu Sans Mono', 'Nimbus Mono PS', 'Latin Modern Mono'];

export function randomLook(random: Random): Look {
  const [width, height] = PAPERS[random.weighted({ a4: 6, letter: 6, legal: 1, b5: 1 })];
  const font = random.pick(random.pick([SERIF, SERIF, SANS, SANS, SANS, RARE]));
  return {
    paper: [width, height],
    margin: random.int(40, 72),
    font,
    headingFont: random.chance(0.6) ? font : random.pick(SANS),
    monoFont: random.pick(MONO),
    size: random.between(8.5, 12),
    leading: random.between(1.15, 1.55),
    justified: random.chance(0.35),
    hyphenated: random.chance(0.3),
    indented: random.chance(0.2),
    tracking: random.chance(0.15) ? random.between(0.03, 0.12) : 0,
    colour: random.pick(['#000', '#000', '#17365d', '#7a1f1f', '#1d5c43', '#444']),
    tagged: random.chance(0.3),
    language: 'en',
    rightToLeft: false,
  };
}

export const landscape = (look: Look): Look => ({ ...look, paper: [look.paper[1], look.paper[0]] });
