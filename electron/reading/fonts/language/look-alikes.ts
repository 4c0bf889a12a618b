// Characters that ink cannot tell apart.

/** The first of each group has the reference shape, and the rest are drawn just like it. */
const HOMOGLYPHS = `AАΑ BВΒ CС EЕΕ HНΗ IІΙ JЈ KΚК MМΜ NΝ OОΟ PРΡ SЅ TТΤ XХΧ YΥ ZΖ ΓГ ΠП
  aа cс eе iі jј oоο pр sѕ xх yу ÐĐ əә`.split(/\s+/);

/** A reader would not call one of these wrong where another of its group is drawn. */
const INTERCHANGEABLE = [
  '-‐‑‒–—―−\u00ad⎯─',
  "'‘’′´`ʼʻʹ‛΄",
  '"“”″˝‟',
  ',‚¸',
  '•●·∙⋅・‧⚫⬤',
  '■▪◼◾█∎',
  '□☐◻▫❑❏❒',
  '○◦∘◯',
  '°º˚',
  '◊◇⋄♢',
  '◆♦⬥',
  '►▶▸‣',
  '➢➤',
  '›❯',
  '✓✔',
  '★⋆',
  '*∗⁎',
  '~∼˜',
  '^ˆ',
  '¯ˉ‾',
  '/⁄∕',
  '\\∖',
  '|∣│ǀ',
  '∥‖',
  ':∶',
  '⟨〈〈',
  '⟩〉〉',
  '≤⩽≦',
  '≥⩾≧',
  '→➔⟶',
  'Δ∆△',
  'Σ∑',
  '∪⋃',
  '∩⋂',
  'Π∏',
  'Ø∅⌀',
  'ΦФ',
  'φϕф',
  'şș',
  'ţț',
  'ŞȘ',
  'ŢȚ',
];

const firstOfGroup = (groups: readonly string[]): Map<string, string> =>
  new Map(groups.flatMap((group) => [...group].map((member): [string, string] => [member, group[0]!])).reverse());

const SHAPE_OF = firstOfGroup(HOMOGLYPHS);
const GROUP_OF = firstOfGroup(INTERCHANGEABLE);
const TWINS = new Map(HOMOGLYPHS.map((group) => [group[0]!, [...group]]));

const looks = new Map<string, string>();

/** The same for any two texts that a reader would take for each other: o and о, ² and 2, ﬁ and fi, – and −. */
export function lookOf(text: string): string {
  let look = looks.get(text);
  if (look === undefined) {
    const plain = Array.from(GROUP_OF.get(text) ?? text.normalize('NFKD'), (part) => SHAPE_OF.get(part) ?? part);
    look = plain.map((part) => GROUP_OF.get(part) ?? part).join('');
    looks.set(text, look);
  }
  return look;
}

/** The letters of other scripts that share a reference shape, after its own. */
export const homoglyphsOf = (text: string): readonly string[] => TWINS.get(text) ?? [text];

export type Script = 'latin' | 'greek' | 'cyrillic';

export function scriptOf(text: string): Script | undefined {
  if (/^\p{sc=Latin}/u.test(text)) return 'latin';
  if (/^\p{sc=Greek}/u.test(text)) return 'greek';
  return /^\p{sc=Cyrillic}/u.test(text) ? 'cyrillic' : undefined;
}

/** Control codes, private use, U+FFFD and unassigned code points say nothing of what is drawn. */
export const isUnusable = (claim: string): boolean => claim === '' || /[\p{Cc}\p{Co}\p{Cs}\p{Cn}\ufffd]/u.test(claim);
