// An OpenType `GSUB` table read backwards: from a glyph to those that it can stand in for.

interface List<Item> {
  toArray(): Item[];
}

/** As fontkit decodes it. Which fields a subtable has depends on its lookup's type. */
interface Subtable {
  coverage?: { glyphs?: number[]; rangeRecords?: { start: number; end: number }[] };
  deltaGlyphID?: number;
  substitute?: List<number>;
  sequences?: List<number[]>;
  alternateSet?: List<number[]>;
  ligatureSets?: List<{ glyph: number; components: number[] }[]>;
  extension?: Subtable;
}

export interface Gsub {
  featureList: { tag: string; feature: { lookupListIndexes: number[] } }[];
  lookupList: List<{ subTables: Subtable[] }>;
}

export interface Substitution {
  glyphs: number[];
  /** It makes the form that an Indic consonant takes after the one that bears the vowel. */
  followsBase: boolean;
}

const AFTER_BASE = new Set(['blwf', 'pstf', 'pref']);
/** These draw another character: a bracket's mirror image, or any of a menu of variants. */
const OTHER_CHARACTER = new Set(['rtlm', 'rtla', 'aalt', 'ornm']);

export function sourcesIn(gsub: Gsub | undefined): Map<number, Substitution[]> {
  const sources = new Map<number, Substitution[]>();
  const tags = new Map<number, string[]>();
  for (const { tag, feature } of gsub?.featureList ?? []) {
    for (const lookup of feature.lookupListIndexes) tags.set(lookup, [...new Set(tags.get(lookup)).add(tag)]);
  }
  gsub?.lookupList.toArray().forEach(({ subTables }, lookup) => {
    if (tags.get(lookup)?.every((tag) => OTHER_CHARACTER.has(tag))) return;
    const followsBase = tags.get(lookup)?.some((tag) => AFTER_BASE.has(tag)) ?? false;
    for (const [result, glyphs] of subTables.flatMap(rulesOf)) {
      if (!sources.has(result)) sources.set(result, []);
      sources.get(result)!.push({ glyphs, followsBase });
    }
  });
  return sources;
}

type Rule = [result: number, glyphs: number[]];

/** Contextual lookups only call others, and the pieces of a glyph that is taken apart stand for nothing alone. */
function rulesOf(subtable: Subtable): Rule[] {
  const { coverage, deltaGlyphID, substitute, sequences, alternateSet, ligatureSets } = subtable.extension ?? subtable;
  const covered =
    coverage?.glyphs ??
    coverage?.rangeRecords?.flatMap(({ start, end }) => Array.from({ length: end - start + 1 }, (_, i) => start + i)) ??
    [];
  const each = <Entry>(entries: List<Entry> | undefined, rules: (entry: Entry, glyph: number) => Rule[]): Rule[] =>
    (entries?.toArray() ?? []).slice(0, covered.length).flatMap((entry, index) => rules(entry, covered[index]!));
  if (deltaGlyphID !== undefined) return covered.map((glyph) => [(glyph + deltaGlyphID) & 0xffff, [glyph]]);
  return [
    ...each(substitute, (result, glyph) => [[result, [glyph]]]),
    ...each(sequences, (results, glyph) => (results.length === 1 ? [[results[0]!, [glyph]]] : [])),
    ...each(alternateSet, (results, glyph) => results.map((result) => [result, [glyph]])),
    ...each(ligatureSets, (set, first) => set.map(({ glyph, components }) => [glyph, [first, ...components]])),
  ];
}
