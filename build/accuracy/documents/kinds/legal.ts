import type { Document, Item, Look, Node, Text } from '../model.ts';
import { beside, heading, paragraph, prose, withFurniture } from '../pieces.ts';
import type { Wording } from '../wording.ts';

function amended(w: Wording, by: 'line' | 'annotation'): Text {
  const { random } = w;
  const gap = random.pick(['', ' ']);
  const change = (was: string, now: string): Exclude<Text, string> => [
    { kind: 'struck', text: was, by },
    gap,
    { kind: random.pick(['underline', 'bold']), text: now },
  ];
  return random.pick<() => Text>([
    () => [`${w.statement()} within `, ...change(`${random.int(10, 39)}`, `${random.int(40, 90)}`), ' days.'],
    () => [`${w.statement()} for `, ...change(w.money(), w.money()), ` a month. ${w.sentence()}`],
    () => [`${w.sentence()} `, { kind: 'struck', text: w.sentence(), by }],
  ])();
}

function clauses(w: Wording, section: number, text: () => Text): Node {
  const { random } = w;
  const letters = random.pick([
    ['(a)', '(b)', '(c)'],
    ['(i)', '(ii)', '(iii)'],
    ['a.', 'b.', 'c.'],
  ]);
  const items = random.times(2, 3, (index): Item[] => {
    const marker = `${section}.${index + 1}`;
    if (random.chance(0.7)) return [{ marker, depth: 0, text: text() }];
    const parts = random.times(2, 3, (part) => ({
      marker: letters[part]!,
      depth: 1,
      text: `${w.action()} ${w.detail()};`,
    }));
    return [{ marker, depth: 0, text: `${w.statement()} and shall also:` }, ...parts];
  });
  return { kind: 'list', items: items.flat(), spaced: true, features: ['list:clauses'] };
}

function agreement(w: Wording, look: Look, text: () => Text): Document {
  const { random } = w;
  const topics = w.topics(9);
  let section = 0;
  const pages = random.times(1, 2, () => ({
    nodes: random.times(2, 3, () => [heading(2, `${++section}. ${topics.pop()}`), clauses(w, section, text)]).flat(),
  }));
  const parties = paragraph(`This agreement is made on ${w.date()} between ${w.company()} and ${w.person()}.`);
  pages[0]!.nodes.unshift(heading(1, random.pick(['Service Agreement', 'TERMS OF SUPPLY', 'Lease'])), parties);
  const signature = (role: string): Node[] => [
    { kind: 'lines', lines: [`For the ${role}`, w.person(), w.date()], boldFirst: true },
  ];
  pages.at(-1)!.nodes.push(...random.maybe(0.6, () => beside(signature('supplier'), signature('customer'))));
  return { look, pages: withFurniture(w, pages) };
}

export const contract = (w: Wording, look: Look): Document => agreement(w, look, () => w.sentences(1, 3));

export function redline(w: Wording, look: Look): Document {
  const by = w.random.pick(['line', 'line', 'annotation']);
  return agreement(w, look, () => (w.random.chance(0.5) ? amended(w, by) : w.sentences(1, 2)));
}

export function pleading(w: Wording, look: Look): Document {
  const count = w.random.pick([25, 28]);
  const pages = w.random.times(1, 3, () => ({
    nodes: [{ kind: 'numbered-lines', count, nodes: prose(w, 5, 6) } as const],
  }));
  return { look: { ...look, indented: true, size: 12, margin: w.random.int(36, 60) }, pages: withFurniture(w, pages) };
}
