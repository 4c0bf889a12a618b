import { type Caption, captionOf, takesCaption } from './caption.ts';
import { tokensIn } from './pack.ts';
import { GAP, type Passage } from './passages.ts';
import { type Place, placesOf } from './paths.ts';
import { printedLinesOf } from './printed-lines.ts';
import { rowsOf } from './rows.ts';
import { SEAM, type Unit, unitsOf } from './units.ts';

/** A run of text from one heading to the next. */
interface Section {
  /** How deep it lies; 0 before the first heading. */
  level: number;
  units: Unit[];
}

/** The runs of units that no chunk reaches beyond: sections, with the short ones joined to a neighbour. */
export function* runsOf(passages: Iterable<Passage | typeof GAP>, title: string, minTokens: number): Generator<Unit[]> {
  const stretches: Passage[][] = [[]];
  for (const passage of passages) {
    if (passage === GAP) stretches.push([]);
    else stretches.at(-1)!.push(passage);
  }
  const places = placesOf(stretches.flat(), title);
  for (const stretch of stretches) yield* merged(sectionsOf(stretch, places), minTokens);
}

function sectionsOf(passages: readonly Passage[], places: ReadonlyMap<Passage, Place>): Section[] {
  const captions = new Map<Passage, Caption>();
  let last: Caption | undefined;
  passages.forEach((passage, index) => {
    if (takesCaption(passage[0].block)) captions.set(passage, (last = captionOf(passages, index, last?.below[0])));
  });
  const sections: Section[] = [{ level: 0, units: [] }];
  const tied = new Set(
    [...captions].flatMap(([table, { above, below }]) => [...above, table[0]].slice(1).concat(below)),
  );
  passages.forEach((passage, index) => {
    const [{ block }, previous] = [passage[0], passages[index - 1]?.[0].block];
    const { headings, opensSection } = places.get(passage)!;
    if (opensSection) sections.push({ level: Math.max(1, headings.length), units: [] });
    const inList = block.kind === 'list-item' && previous?.kind === 'list-item';
    const between = opensSection ? SEAM.betweenSections : inList ? SEAM.betweenItems : SEAM.betweenPassages;
    const start = {
      opens: block,
      joint: inList ? '\n' : '\n\n',
      seam: tied.has(passage[0]) ? SEAM.atCaption : between,
    };
    for (const [place, unit] of cut(passage, captions.get(passage)).entries()) {
      sections
        .at(-1)!
        .units.push({ ...unit, ...(place === 0 && start), headings, isHeading: block.kind === 'heading' });
    }
  });
  return sections.filter(({ units }) => units.length > 0);
}

function cut(passage: Passage, caption: Caption | undefined): Unit[] {
  const [{ block, page }] = passage;
  if (!caption) return unitsOf(passage);
  return block.kind === 'preformatted' ? printedLinesOf({ block, page }, caption) : rowsOf(passage, caption);
}

/** A short section joins the next, or the one before if it is the last under its parent. A bare heading is always short. */
function* merged(sections: readonly Section[], minTokens: number): Generator<Unit[]> {
  let before: Unit[] = [];
  let open: Unit[] = [];
  let level = 0;
  for (const [index, section] of sections.entries()) {
    level = open.length > 0 ? Math.min(level, section.level) : section.level;
    open = open.concat(section.units);
    const next = sections[index + 1];
    if (next && open.at(-1)!.isHeading) continue;
    if (!isShort(open, minTokens)) {
      if (before.length > 0) yield before;
      [before, open] = [open, []];
    } else if (!next || (next.level < level && before.length > 0)) [before, open] = [before.concat(open), []];
  }
  if (before.length > 0) yield before;
}

function isShort(units: readonly Unit[], minTokens: number): boolean {
  if (units.every(({ isHeading }) => isHeading)) return true;
  let tokens = 0;
  return !units.some(({ text }) => (tokens += tokensIn(text)) >= minTokens);
}
