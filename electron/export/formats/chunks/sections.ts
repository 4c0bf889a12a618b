import { joinWords } from '../../../../shared/blocks.ts';
import { GAP, type Passage } from './passages.ts';
import { SEAM, type Unit, unitsOf } from './units.ts';

/** A run of text that no heading or omitted page interrupts. No chunk reaches beyond one. */
export interface Section {
  headings: string[];
  units: Unit[];
}

export function* sectionsOf(passages: Iterable<Passage | typeof GAP>): Generator<Section> {
  let path: { level: number; text: string }[] = [];
  let units: Unit[] = [];
  let previous: Passage[0]['block'] | undefined;
  const section = (): Section => ({ headings: path.map(({ text }) => text), units });

  for (const passage of passages) {
    const block = passage === GAP ? undefined : passage[0].block;
    // A heading stays with the subheading right under it, instead of making a chunk of its own.
    const nested = block?.kind === 'heading' && previous?.kind === 'heading' && block.level > previous.level;
    if (!block || (block.kind === 'heading' && !nested)) {
      yield section();
      units = [];
    }
    if (block?.kind === 'heading') {
      path = [...path.filter(({ level }) => level < block.level), { level: block.level, text: joinWords(block.words) }];
    }
    const inList = block?.kind === 'list-item' && previous?.kind === 'list-item';
    const seam = previous?.kind === 'heading' ? SEAM.afterHeading : inList ? SEAM.betweenItems : SEAM.betweenPassages;
    for (const [index, unit] of (passage === GAP ? [] : unitsOf(passage)).entries()) {
      units.push(index === 0 ? { ...unit, joint: inList ? '\n' : '\n\n', seam } : unit);
    }
    previous = block;
  }
  yield section();
}
