// Full pages of prose, and prose that is laid out like a table.
import { chart, photo } from '../drawings.ts';
import type { Document, Look, Node, Page, Pairs } from '../model.ts';
import { beside, bullets, heading, pairs, paragraph, prose, withFurniture } from '../pieces.ts';
import { narrowTable, smallTable } from '../small-tables.ts';
import type { Wording } from '../wording.ts';

export function article(w: Wording, look: Look): Document {
  const { random } = w;
  const topics = w.topics(12);
  const gap = random.between(1, 2.2);
  let [sections, figures] = [0, 0];
  const caption = (what: string): Node => ({
    kind: 'paragraph',
    text: `${what} ${++figures}: ${w.title()}.`,
    small: true,
  });
  const section = (): Node[] => [
    heading(3, `${++sections} ${topics.pop()}`),
    ...random.times(2, 3, () => paragraph(w.sentences(3, 5))),
    ...random.pick<() => Node[]>([
      () => [],
      () => [bullets(w)],
      () => [caption('Table'), narrowTable(w)],
      () => [photo(w), caption('Figure')],
    ])(),
  ];
  const columns = (...nodes: Node[]): Node => ({
    kind: 'columns',
    count: 2,
    gap,
    ruled: false,
    nodes,
    features: ['layout:dense'],
  });
  const references: Node = {
    kind: 'list',
    spaced: false,
    items: random.times(3, 7, (at) => ({
      marker: `[${at + 1}]`,
      depth: 0,
      text: `${w.person()} and ${w.person()}. ${w.title()}. ${w.town()}, ${random.int(1990, 2024)}.`,
    })),
  };
  const authors = beside(
    ...random.times(2, 3, (): Node[] => [{ kind: 'lines', lines: [w.person(), w.company(), w.site()] }]),
  );
  const wide = random.pick([() => [caption('Table'), smallTable(w)], () => [chart(w), caption('Figure')], () => []])();
  const pages: Page[] = [
    {
      nodes: [
        heading(1, w.title()),
        authors,
        { kind: 'paragraph', text: w.sentences(3, 4), small: true },
        columns(...section(), ...section()),
      ],
    },
    { nodes: [...wide, columns(...section(), ...section(), heading(3, 'References'), references)] },
  ];
  return {
    look: {
      ...look,
      justified: true,
      hyphenated: true,
      size: random.between(8.5, 10),
      leading: random.between(1.1, 1.25),
    },
    pages: withFurniture(w, pages),
  };
}

export function minutes(w: Wording, look: Look): Document {
  const { random } = w;
  const entries = (label: (index: number) => string, low: number, high: number): Node =>
    pairs(
      w,
      random.times(low, high, (index): Pairs['pairs'][number] => [label(index), w.sentences(1, 3)]),
      ['hanging'],
      1,
    );
  const topics = w.topics(8);
  const post = (): Node[] => [
    { ...pairs(w, [[w.company(), `${w.month()} ${random.int(2005, 2024)}`]], ['ends'], 1) },
    bullets(w),
  ];
  const header: Pairs['pairs'] = [
    ['From:', w.person()],
    ['Sent:', w.date()],
    ['To:', `${w.person()}; ${w.person()}`],
    ['Subject:', w.title()],
  ];
  const nodes = random.pick<() => Node[]>([
    () => [
      heading(1, 'Agenda'),
      paragraph(`${w.street()}, ${w.date()}`),
      entries((index) => `${9 + index}:${random.pick(['00', '15', '30'])}`, 4, 8),
    ],
    () => [heading(1, 'Definitions'), ...prose(w, 1, 1), entries((index) => topics[index]!, 4, 8)],
    () => [heading(1, 'Record of interview'), entries((index) => (index % 2 ? 'A.' : 'Q.'), 6, 12)],
    () => [heading(1, w.person()), ...prose(w, 1, 1), heading(2, 'Experience'), ...random.times(2, 4, post).flat()],
    () => random.times(1, 3, () => [pairs(w, header, ['hanging'], 1), ...prose(w, 1, 3)]).flat(),
  ])();
  return { look, pages: withFurniture(w, [{ nodes }]) };
}
