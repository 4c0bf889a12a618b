// Documents that are mostly prose.
import { landscape } from '../look.ts';
import type { Document, Look, Node, Page } from '../model.ts';
import { address, beside, bullets, heading, pairs, paragraph, prose, withFurniture } from '../pieces.ts';
import { narrowTable, smallTable } from '../small-tables.ts';
import type { Wording } from '../wording.ts';

const figureCards = (w: Wording): Node =>
  pairs(
    w,
    w.random.some<[string, string]>(
      [
        ['Revenue', w.money()],
        ['Open orders', `${w.random.int(12, 900)}`],
        ['On time', `${w.random.int(71, 99)}%`],
        ['Average cost', w.money()],
        ['New clients', `${w.random.int(3, 80)}`],
      ],
      w.random.int(3, 4),
    ),
    ['cards', 'below', 'above'],
  );

function emphasised(w: Wording): Node {
  const kind = w.random.pick(['bold', 'italic', 'underline']);
  const text = kind === 'underline' ? w.site() : w.things();
  return paragraph([`${w.sentence()} See `, { kind, text }, ` for details. ${w.sentence()}`], `text:${kind}`);
}

function footnoted(w: Wording, page: Page): Page {
  const mark = `${w.random.int(1, 9)}`;
  const citing = paragraph([w.sentence(), { kind: 'raised', text: mark }, ` ${w.sentence()}`]);
  return { nodes: [...page.nodes, citing, { kind: 'fill' }, { kind: 'footnote', mark, text: w.sentence() }] };
}

export function report(w: Wording, look: Look): Document {
  const { random } = w;
  const topics = w.topics(12);
  const numbered = random.chance(0.4);
  let [sections, tables] = [0, 0];
  const captioned = (): Node[] => [
    ...random.maybe(0.5, (): Node => ({ kind: 'paragraph', text: `Table ${++tables}. ${w.title()}`, bold: true })),
    smallTable(w),
  ];
  const section = (): Node[] => [
    heading(2, `${numbered ? `${++sections}. ` : ''}${topics.pop()}`),
    ...prose(w, 1, 2),
    ...random.pick([
      captioned,
      captioned,
      () => [paragraph(`${w.statement()} as follows:`), bullets(w)],
      () => [heading(3, topics.pop()!), emphasised(w)],
      () => [figureCards(w)],
    ])(),
  ];
  const pages = random.times(1, 3, (index) => {
    const page = { nodes: [...(index === 0 ? [heading(1, w.title())] : []), ...section(), ...section()] };
    return random.chance(0.2) ? footnoted(w, page) : page;
  });
  const watermark = random.chance(0.1) ? random.pick(['DRAFT', 'CONFIDENTIAL']) : undefined;
  return {
    look,
    pages: withFurniture(
      w,
      pages.map((page) => ({ ...page, watermark })),
    ),
  };
}

export function datasheet(w: Wording, look: Look): Document {
  const { random } = w;
  const tables = w.topics(random.int(2, 3)).flatMap((topic) => [heading(2, topic), ...prose(w, 0, 1), smallTable(w)]);
  const twins = random.maybe(0.2, (): Node => ({
    ...beside([narrowTable(w)], [narrowTable(w)]),
    features: ['table:side-by-side'],
  }));
  return { look, pages: withFurniture(w, [{ nodes: [heading(1, `${w.goods()} ${w.code()}`), ...tables, ...twins] }]) };
}

export function newsletter(w: Wording, look: Look): Document {
  const { random } = w;
  const count = random.pick([2, 2, 3]);
  const dropCap = random.chance(0.2);
  const story = (topic: string): Node[] => [
    heading(2, topic),
    { kind: 'paragraph', text: w.sentences(3, 4), dropCap },
    ...prose(w, 1, 2),
    ...random.maybe(0.25, () => (count === 2 && random.chance(0.5) ? narrowTable(w) : bullets(w))),
  ];
  const band = (stories: number): Node => ({
    kind: 'columns',
    count,
    gap: random.between(1.2, 2.8),
    ruled: random.chance(0.25),
    nodes: w.topics(stories).flatMap(story),
  });
  const rest = random.chance(0.3) ? [band(2), heading(1, w.title()), band(1)] : [band(random.int(3, 4))];
  return { look, pages: withFurniture(w, [{ nodes: [heading(1, w.title()), ...prose(w, 0, 1), ...rest] }]) };
}

export function handbook(w: Wording, look: Look): Document {
  const { random } = w;
  const [left, sidebar] = [random.chance(0.5), random.chance(0.5)];
  const withAside = (main: Node[], aside: Node[], feature: string): Node => ({
    kind: 'beside',
    sides: left ? [aside, main] : [main, aside],
    shares: left ? [1, 3] : [3, 1],
    main: left ? 1 : 0,
    features: [feature],
  });
  const note = (): Node => ({ kind: 'paragraph', text: `${w.statement()}.`, small: true });
  const nodes = w
    .topics(random.int(2, 3))
    .flatMap((topic) => [
      heading(2, topic),
      ...(sidebar
        ? [
            withAside(
              prose(w, 2, 3),
              [{ kind: 'box', shaded: random.chance(0.6), nodes: [note(), note()] }],
              'layout:sidebar',
            ),
          ]
        : random.times(1, 2, () =>
            withAside([paragraph(w.sentences(3, 5))], random.maybe(0.75, note), 'layout:margin-notes'),
          )),
    ]);
  return { look, pages: withFurniture(w, [{ nodes: [heading(1, w.title()), ...nodes] }]) };
}

export function letter(w: Wording, look: Look): Document {
  const { random } = w;
  const ordinal = paragraph(
    [`${w.statement()} by the ${random.int(4, 20)}`, { kind: 'raised', text: 'th' }, ` of ${w.month()}.`],
    'text:ordinal',
  );
  const slanted = (): Node => ({
    kind: 'paragraph',
    text: `${w.statement()}.`,
    slant: random.pick([-1, 1]) * random.int(2, 9),
  });
  const nodes: Node[] = [
    { kind: 'lines', lines: w.address(), right: random.chance(0.6), boldFirst: true },
    paragraph(w.date()),
    address(w),
    paragraph(`Dear ${w.person()},`),
    ...prose(w, 2, 3),
    ...random.maybe(0.3, () => ordinal),
    ...random.maybe(0.3, () => emphasised(w)),
    ...random.maybe(0.25, () => narrowTable(w)),
    ...random.maybe(0.15, slanted),
    {
      kind: 'lines',
      lines: ['Yours sincerely,', w.person(), random.pick(['Director', 'Accounts office', 'Secretary'])],
    },
  ];
  return { look, pages: [{ nodes }] };
}

export function slides(w: Wording, look: Look): Document {
  const { random } = w;
  const body = (): Node =>
    random.pick([
      () => bullets(w),
      () => beside([bullets(w)], [bullets(w)]),
      () => smallTable(w),
      () => figureCards(w),
      () => beside([bullets(w)], [narrowTable(w)]),
    ])();
  const pages = w.topics(random.int(1, 3)).map((topic) => ({ nodes: [heading(1, topic), body()] }));
  return {
    look: { ...landscape(look), size: random.int(15, 21), justified: false, hyphenated: false },
    pages: withFurniture(w, pages),
  };
}

export function contents(w: Wording, look: Look): Document {
  let page = 1;
  const entries = w
    .topics(w.random.int(6, 16))
    .map((topic, index): [string, string] => [`${index + 1} ${topic}`, `${(page += w.random.int(1, 12))}`]);
  return { look, pages: withFurniture(w, [{ nodes: [heading(1, 'Contents'), pairs(w, entries, ['leaders'])] }]) };
}
