// Text as the words and numbers that a person would compare. Style is folded away, and meaning is not.

const FOLDS: [RegExp, string | ((match: string, inner: string) => string)][] = [
  [/[\u00AD\u200B-\u200F\u202A-\u202E\u2066-\u2069]/g, ''],
  [/[‘’]/g, "'"],
  [/[“”„«»]/g, '"'],
  [/[‐‑‒–—−]/g, '-'],
  [/[☑◉]/g, '☒'],
  [/✔/g, '✓'],
  [/[✘✕]/g, '✗'],
  [/µ/g, 'μ'],
  [/ᵗʰ|[ﬀ-ﬆ₀-₉０-９]/g, (match) => match.normalize('NFKC')],
  [/[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+⁄\d+/g, (match) => ` ${match.normalize('NFKC')}`],
  [/⁄/g, '/'],
  [/█+/g, ' █ '],
  // Writer sets a gap between a number and its Korean counter.
  [/(?<=\d)(?=\p{sc=Hangul})/gu, ' '],
  [/\^[{(]([^})]*)[})]/g, ' ^$1 '],
  [/[⁰¹²³⁴-⁻ⁿ]+/g, (match) => ` ^${match.normalize('NFKC').replace('−', '-')} `],
  [/(?<=\S)\^/g, ' ^'],
  [/-([$£€])/g, '$1-'],
  [/(?: ?\.){3,}|_{2,}|[-=]{4,}/g, ' '],
];

/** Each of these is a token by itself: signs, marks, and the characters of scripts without spaces. */
const ALONE = /[$£€%()[\]{}≤≥<>=×±☐☒✓✗&，\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}]/gu;
const EDGE_PUNCTUATION = /^[,:;!?"'،؛।]+|[.,:;!?"'،؛।。、，]+$/g;
const BULLET = /^[-•◦▪·|*]?$/;

function plainTokens(text: string): string[] {
  return text
    .replace(ALONE, ' $& ')
    .split(/\s+/)
    .map((token) => token.replace(EDGE_PUNCTUATION, ''))
    .filter((token) => !BULLET.test(token));
}

/** A struck word starts with `~`, and a raised one with `^`. */
export function tokensOf(text: string): string[] {
  const folded = FOLDS.reduce((sofar, [pattern, to]) => sofar.replace(pattern, to as string), text.normalize('NFC'));
  return folded
    .split(/\[struck out: ([^\]]*)\]/)
    .flatMap((piece, at) => plainTokens(piece).map((token) => (at % 2 ? `~${token}` : token)));
}

export const isNumber = (token: string): boolean => /\p{Nd}/u.test(token);

/** What `from` has more of than `less`. */
export function without(from: readonly string[], less: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const token of less) left.set(token, (left.get(token) ?? 0) + 1);
  return from.filter((token) => {
    const count = left.get(token) ?? 0;
    left.set(token, count - 1);
    return count <= 0;
  });
}

export function indexOfRun(stream: readonly string[], run: readonly string[], from = 0): number {
  for (let at = from; at + run.length <= stream.length; at++) {
    if (run.every((token, offset) => stream[at + offset] === token)) return at;
  }
  return -1;
}
