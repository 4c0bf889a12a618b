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
  '□☐◻▫❑❏❐❒',
  '○◦∘◯',
  '°º˚',
  '£₤￡',
  '◊◇⋄♢',
  '◆♦⬥',
  '►▶▸‣',
  '➢➤',
  '›❯',
  '✓✔',
  '✗✘✕✖',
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

/** Unicode does not take these apart. */
const BARE = firstOfGroup(['iı', 'lł', 'LŁ', 'dđ', 'oø', 'OØ', 'hħ', 'HĦ']);

export const withoutAccents = (text: string): string =>
  Array.from(lookOf(text).replace(/\p{M}/gu, ''), (letter) => BARE.get(letter) ?? letter).join('');

/** They differ only in case or accent. */
export const sameBaseLetter = (a: string, b: string): boolean =>
  withoutAccents(a.toLowerCase()) === withoutAccents(b.toLowerCase());

/** The letters of other scripts that share a reference shape, after its own. */
export const homoglyphsOf = (text: string): readonly string[] => TWINS.get(text) ?? [text];

/** Persian, Urdu and Arabic each have their own code for these, and fonts draw their joined forms with one glyph. */
const ARABIC_VARIANTS = firstOfGroup([
  'يیىې',
  'كکڪ',
  'هہھە',
  'نں',
  'ةۃ',
  ...'٠۰ ١۱ ٢۲ ٣۳ ٤۴ ٥۵ ٦۶ ٧۷ ٨۸ ٩۹'.split(' '),
]);

/** Presentation forms as their letters. A vowel sign's form unfolds with a space or a stroke to carry it. */
export const plainText = (text: string): string =>
  text.replace(/[\ufb00-\ufdfb\ufe70-\ufefc]/g, (form) => form.normalize('NFKC').replace(/^[ \u0640](?=\p{M})/u, ''));

/** Either may rightly name a glyph that the other names. */
export function sameLetters(a: string, b: string): boolean {
  const folded = (text: string): string =>
    Array.from(lookOf(plainText(text)), (part) => ARABIC_VARIANTS.get(part) ?? part).join('');
  return folded(a) === folded(b);
}

/** Control codes, private use, U+FFFD and unassigned code points say nothing of what is drawn. */
export const isUnusable = (claim: string): boolean => claim === '' || /[\p{Cc}\p{Co}\p{Cs}\p{Cn}\ufffd]/u.test(claim);
