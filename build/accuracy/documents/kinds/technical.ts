import type { Document, Look, Node, Span } from '../model.ts';
import { heading, paragraph, prose, withFurniture } from '../pieces.ts';
import { LEFT, RIGHT, table } from '../tables.ts';
import type { Wording } from '../wording.ts';

const NAMES = ['total', 'count', 'buffer', 'offset', 'limit', 'rows', 'result', 'weight', 'path', 'retries'];

function listing(w: Wording): Node {
  const { random } = w;
  const [a = '', b = '', c = ''] = random.some(NAMES, 3);
  const n = (): number => random.int(2, 512);
  const [comment, lines] = random.pick<[string, string[]]>([
    [
      '#',
      [
        `def update_${a}(${b}, ${c}):`,
        `\t${a} = ${n()}`,
        `\tfor item in ${b}:`,
        `\t\tif item.size > ${c}:`,
        `\t\t\t${a} += item.size`,
        `\treturn ${a}`,
      ],
    ],
    [
      '//',
      [
        `int read_${a}(char *${b}) {`,
        `\tint ${c} = ${n()};`,
        `\twhile (${c} > 0) {`,
        `\t\t${b}[${c}] = 0;`,
        `\t\t${c} -= ${n()};`,
        '\t}',
        `\treturn ${c};`,
        '}',
      ],
    ],
    ['#', ['server:', `\t${a}: ${n()}`, `\t${b}:`, `\t\t${c}: ${n()}`, '\t\tenabled: true', `timeout: ${n()}`]],
    [';', [`${a.padEnd(9)}= ${n()}`, `${b.padEnd(9)}= ${n()}`, `${c.padEnd(9)}= ${n()}`, `verbose  = off`]],
  ]);
  const step = ' '.repeat(random.pick([2, 4]));
  const indented = lines.map((line) => line.replaceAll('\t', step));
  const column = Math.max(...indented.map((line) => line.length)) + random.int(2, 6);
  const commented = random.pick([0, 0.6, 1]);
  return {
    kind: 'code',
    lines: indented.map((line) => (random.chance(commented) ? `${line.padEnd(column)}${comment} ${w.things()}` : line)),
    shaded: random.chance(0.5),
    features: commented > 0 ? ['code:aligned-comments'] : [],
  };
}

export function manual(w: Wording, look: Look): Document {
  const sections = w.topics(w.random.int(2, 3)).flatMap((topic) => [heading(2, topic), ...prose(w, 1, 1), listing(w)]);
  return { look, pages: withFurniture(w, [{ nodes: [heading(1, w.title()), ...sections, ...prose(w, 0, 1)] }]) };
}

function fraction(w: Wording): Span {
  const under = w.random.pick([2, 4, 8, 16]);
  return {
    kind: 'fraction',
    whole: `${w.random.int(1, 48)}`,
    over: `${2 * w.random.int(0, under / 2 - 1) + 1}`,
    under: `${under}`,
  };
}

function formula(w: Wording): Node {
  const { random } = w;
  const [y, a, b] = random.some([...'abcdkmnrstxy'], 3);
  const [n, power] = [random.int(2, 12), random.int(2, 4)];
  const made = random.pick([
    {
      mathml: `<mfrac><mrow><mi>${a}</mi><mo>+</mo><mn>${n}</mn></mrow><mi>${b}</mi></mfrac>`,
      tex: `\\frac{${a}+${n}}{${b}}`,
      linear: `(${a}+${n})/${b}`,
    },
    {
      mathml: `<msup><mi>${a}</mi><mn>${power}</mn></msup><mo>+</mo><mn>${n}</mn><msub><mi>${b}</mi><mn>1</mn></msub>`,
      tex: `${a}^${power}+${n}${b}_1`,
      linear: `${a}^${power}+${n}${b}1`,
    },
    {
      mathml: `<mfrac><msup><mi>${a}</mi><mn>${power}</mn></msup><mn>${n}</mn></mfrac><mo>−</mo><mi>${b}</mi>`,
      tex: `\\frac{${a}^${power}}{${n}}-${b}`,
      linear: `${a}^${power}/${n}-${b}`,
    },
  ]);
  return {
    kind: 'formula',
    mathml: `<mi>${y}</mi><mo>=</mo>${made.mathml}`,
    tex: `${y}=${made.tex}`,
    linear: `${y}=${made.linear}`,
  };
}

export function specification(w: Wording, look: Look): Document {
  const { random } = w;
  const sizes = (): Node =>
    table(random, {
      columns: [LEFT, RIGHT, RIGHT],
      head: [['Part', 'Width', 'Length']],
      body: random.times(3, 6, () => [w.goods(), [fraction(w)], [fraction(w)]]),
    });
  const raised = (text: string): Span => ({ kind: 'raised', text });
  const pieces = random.some<() => Node[]>(
    [
      () => [paragraph([`${w.sentence()} Cut each board to `, fraction(w), ` inches. ${w.sentence()}`])],
      () => [sizes()],
      () => [
        paragraph([
          `${w.statement()} over ${random.int(12, 900)} m`,
          raised('2'),
          ` at ${random.int(2, 9)} × 10`,
          raised(random.pick(['3', '6', '−4', '12'])),
          ` cycles. ${w.sentence()}`,
        ]),
      ],
      () => [paragraph([`${w.sentence()} The search takes 2`, raised('n'), ` steps. ${w.sentence()}`])],
      () => [paragraph([`${w.statement()} for CO`, { kind: 'lowered', text: '2' }, ` emissions. ${w.sentence()}`])],
      () => [paragraph(`${w.statement()} by this rule:`), formula(w), paragraph(w.sentence())],
    ],
    random.int(1, 3),
  );
  const nodes = w
    .topics(pieces.length)
    .flatMap((topic, index) => [heading(2, topic), ...prose(w, 1, 2), ...pieces[index]!()]);
  return { look, pages: withFurniture(w, [{ nodes: [heading(1, w.title()), ...nodes] }]) };
}
