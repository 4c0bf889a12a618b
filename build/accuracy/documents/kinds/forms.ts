import type { Document, Look, Node, Pairs, Span } from '../model.ts';
import { heading, pairs, prose, withFurniture } from '../pieces.ts';
import { tickTable } from '../small-tables.ts';
import type { Wording } from '../wording.ts';

function answers(w: Wording): [string, string][] {
  const { random } = w;
  return random.some<[string, string]>(
    [
      ['Full name', w.person()],
      ['Employer', w.company()],
      ['Street', w.street()],
      ['Town', w.town()],
      ['Telephone', w.phone()],
      ['Date of birth', w.date()],
      ['Policy number', w.code()],
      ['Monthly income', w.money()],
      ['Dependants', `${random.int(0, 6)}`],
      ['Start date', w.date()],
      ['Amount claimed', w.money()],
      ['Next of kin', w.person()],
      ['Postal code', `${random.int(10010, 99800)}`],
      ['Hours a week', `${random.int(8, 48)}`],
      ['Branch', w.town()],
      ['Deposit held', w.money()],
    ],
    16,
  );
}

export function form(w: Wording, look: Look): Document {
  const { random } = w;
  const left = answers(w);
  const filled = random.weighted({ printed: 2, flattened: 2, fields: 1 });
  const layout = random.pick(['beside', 'underlined', 'boxes', 'boxes', 'above', 'below', 'colon']);
  const sections = w.topics(random.int(2, 3)).flatMap((topic): Node[] => {
    const entries: Pairs['pairs'] = left
      .splice(0, random.int(3, 5))
      .map(([label, text]) => [label, filled === 'fields' ? [{ kind: 'annotation', as: 'field', text }] : text]);
    return [heading(2, topic), ...prose(w, 0, 1), { ...pairs(w, entries, [layout]), late: filled === 'flattened' }];
  });
  return {
    look,
    pages: withFurniture(w, [
      {
        nodes: [heading(1, random.pick(['Application form', 'Claim for expenses', 'Change of details'])), ...sections],
      },
    ]),
  };
}

export function checklist(w: Wording, look: Look): Document {
  const { random } = w;
  const as = random.weighted({ glyph: 2, drawn: 4, radio: 2, widget: 1 });
  const markLast = random.chance(0.2);
  const question = (): Node => {
    const stacked = random.chance(0.35);
    const labels = stacked
      ? w.topics(random.int(2, 4))
      : random.pick([
          ['Yes', 'No'],
          ['Yes', 'No', 'Unsure'],
          ['Weekly', 'Monthly', 'Never'],
        ]);
    const chosen = random.int(0, labels.length - 1);
    const options = labels.map((label, index): [Span, string] => [
      { kind: 'mark', mark: index === chosen ? '☒' : '☐', as },
      label,
    ]);
    return { kind: 'choices', question: `Did you ${w.action()}?`, options, stacked, markLast: markLast && !stacked };
  };
  const nodes = [
    heading(1, random.pick(['Inspection checklist', 'Annual declaration'])),
    ...prose(w, 0, 1),
    ...random.times(3, 6, question),
    ...random.maybe(0.5, () => tickTable(w)),
  ];
  return { look, pages: withFurniture(w, [{ nodes }]) };
}
