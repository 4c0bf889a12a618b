// Pages whose ink and text layer part ways: one shows what the other lacks.
import { chart, handwriting, logo, photo } from '../drawings.ts';
import type { Document, Look, Node } from '../model.ts';
import { heading, paragraph, prose } from '../pieces.ts';
import { narrowTable } from '../small-tables.ts';
import type { Wording } from '../wording.ts';

export function brochure(w: Wording, look: Look): Document {
  const { random } = w;
  const showing = random.pick<() => Node>([
    () => ({ kind: 'picture', nodes: [narrowTable(w)] }),
    () => ({ kind: 'picture', nodes: [paragraph(w.sentences(2, 4))] }),
    () => paragraph([`${w.statement()} for `, { kind: 'picture', text: w.money() }, ` a year. ${w.sentence()}`]),
    () => paragraph([{ kind: 'annotation', as: 'free-text', text: `Agreed with ${w.person()} on ${w.date()}` }]),
    () => photo(w),
    () => chart(w),
    () => handwriting(w),
  ]);
  if (random.chance(0.05)) return { look, pages: [{ nodes: [handwriting(w)] }] };
  return {
    look,
    pages: [
      {
        nodes: [
          ...random.maybe(0.4, () => logo(w)),
          heading(1, w.title()),
          ...prose(w, 2, 3),
          showing(),
          ...prose(w, 1, 3),
        ],
      },
    ],
  };
}

export function redacted(w: Wording, look: Look): Document {
  const { random } = w;
  const by = random.pick(['white', 'rectangle', 'highlight', 'thick-line', 'ink']);
  const hiding = (): Node =>
    paragraph([
      `${w.statement()} for `,
      { kind: 'hidden', by, text: random.pick([w.person(), w.money(), w.code()]) },
      ` as agreed. ${w.sentences(1, 2)}`,
    ]);
  return {
    look,
    pages: [{ nodes: [heading(1, w.title()), ...random.times(1, 3, () => [...prose(w, 1, 2), hiding()]).flat()] }],
  };
}
