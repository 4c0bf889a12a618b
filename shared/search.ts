// What a search matches. The index, the query and the highlighting all split and fold text by these rules.

/** These scripts put no spaces between words, so each character is a token. */
const UNSPACED = String.raw`\u0E00-\u0EFF\u1000-\u109F\u1780-\u17FF\u3040-\u30FF\u3400-\u9FFF`;
const LETTER = String.raw`[[\p{L}\p{M}\p{Nd}\p{Nl}]--[${UNSPACED}]]`;

/** A word or a whole number; an unspaced character; a symbol or a superscript; a minus sign. The rest only parts them. */
const TOKEN = new RegExp(
  [
    String.raw`${LETTER}+(?:(?<=\p{Nd})[.,](?=\p{Nd})${LETTER}+)*`,
    String.raw`[${UNSPACED}]\p{M}*`,
    String.raw`[[\p{Sc}\p{Sm}\p{So}\p{No}§¶%‰#&@†‡]--[−\uFFFD]]`,
    String.raw`(?<![\p{L}\p{N}])[\-−–](?=\p{Sc}?\p{Nd})`,
  ].join('|'),
  'gv',
);

/** Accents and points, but not the vowel signs of Indic scripts or the marks that voice a kana. */
const ACCENT = /[[[\p{M}&&\p{Diacritic}]\u{653}-\u{655}\u{640}]--[\u{3099}-\u{309A}]]/gv;

/** What Unicode does not decompose. */
const PLAIN_FORMS: Record<string, string> = {
  Æ: 'AE',
  Ð: 'D',
  Ø: 'O',
  Þ: 'TH',
  Đ: 'D',
  Ħ: 'H',
  Ł: 'L',
  Œ: 'OE',
  Ŧ: 'T',
  '−': '-',
  '–': '-',
};
const UNDECOMPOSED = new RegExp(`[${Object.keys(PLAIN_FORMS).join('')}]`, 'g');

/** In characters. A shorter beginning of a word would match most pages. */
const SHORTEST_PREFIX = 3;

/** Without accents, case or ligatures. Capitals, since a small sigma has two forms. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(ACCENT, '')
    .toLowerCase()
    .toUpperCase()
    .replace(UNDECOMPOSED, (letter) => PLAIN_FORMS[letter]!);

/** The folded tokens, with a space between each two. */
export const indexedText = (text: string): string => folded(text.match(TOKEN)?.join(' ') ?? '');

/** Tokens that must follow one another. */
export interface Phrase {
  tokens: string[];
  /** The last token may go on. */
  unfinished: boolean;
}

/** Every phrase must occur. Quotes make one, and a symbol belongs to the word beside it; nothing else is syntax. */
export function phrasesOf(query: string): Phrase[] {
  const phrases: string[][] = [];
  let awaitsWord = false;
  const terms = query.match(/["“”„«»][^"“”„«»]*["“”„«»]|\S+/g) ?? [];
  for (const term of terms) {
    const tokens = indexedText(term).split(' ').filter(Boolean);
    if (tokens.length === 0) continue;
    const symbol = !/[\p{L}\p{N}]/u.test(term);
    const followsNumber: boolean = symbol && !/[§¶#]/.test(term) && /\d$/.test(phrases.at(-1)?.at(-1) ?? '');
    if (awaitsWord || followsNumber) phrases.at(-1)!.push(...tokens);
    else phrases.push(tokens);
    awaitsWord = symbol && !followsNumber;
  }
  const typing = /[\p{L}\p{M}\p{N}]$/u.test(query);
  return phrases.map((tokens, index) => {
    const word = tokens.at(-1)!;
    const amount = /\d$/.test(word) && (tokens.length > 1 || /[.,]/.test(word));
    return { tokens, unfinished: typing && index === phrases.length - 1 && word.length >= SHORTEST_PREFIX && !amount };
  });
}

/** Where the phrases stand in the text, as offsets from and to. */
export function hitsIn(text: string, phrases: readonly Phrase[]): [number, number][] {
  if (phrases.length === 0) return [];
  const found = [...text.matchAll(TOKEN)].map(({ 0: token, index }) => ({
    token: folded(token),
    from: index,
    to: index + token.length,
  }));
  return found.flatMap(({ from }, start) =>
    phrases.flatMap(({ tokens, unfinished }): [number, number][] => {
      const last = tokens.length - 1;
      const fits = tokens.every((token, at) =>
        unfinished && at === last ? found[start + at]?.token.startsWith(token) : found[start + at]?.token === token,
      );
      return fits ? [[from, found[start + last]!.to]] : [];
    }),
  );
}
