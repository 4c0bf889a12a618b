// Text as words, numbers and the signs that carry meaning. Case, punctuation and layout are style, and leave no token.

/** A minus sign stands right before the number. */
export const NEGATIVE = 1;
/** Some dash stands before the number: a minus, a range or a bullet. */
export const AFTER_DASH = 2;
/** A hyphen follows the word, so it may be half of one. */
export const BEFORE_HYPHEN = 4;

const UNSPACED = String.raw`\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const TOKEN = new RegExp(
  [
    // Only a short cut: plain English words are most of the work.
    String.raw`[A-Za-z]+(?=[ ,.\n])`,
    String.raw`\p{Nd}+(?:[.,]\p{Nd}+)*`,
    String.raw`[[\p{L}\p{M}]--[${UNSPACED}]]+`,
    String.raw`[\p{L}\p{M}\p{Sc}%≤≥±☐☒✓✗]`,
  ].join('|'),
  'gv',
);

const FOLDS: [RegExp, string][] = [
  [/[\u200B-\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u0640]|\p{Variation_Selector}/gu, ''],
  [/\u00AD(?=\S)/g, ''],
  [/[\u00AD\u2010-\u2015\u2212\uFFFE]/g, '-'],
  [/[☑◉]/g, '☒'],
  [/✔/g, '✓'],
  [/[✘✕]/g, '✗'],
  // Without the space, 10² would become 102, and 12⅜ would become 123/8.
  [/[⁰¹²³⁴-⁹⁻]+|[¼-¾⅐-⅞]/g, ' $& '],
];

/** Tokens are found in folded text. */
export const fold = (text: string): string =>
  /^[\0-\x7F]*$/.test(text)
    ? text
    : FOLDS.reduce((sofar, [pattern, to]) => sofar.replace(pattern, to), text).normalize('NFKC');

/** Numbers each distinct token, so that the two texts are compared as integers. */
export class Vocabulary {
  readonly #ids = new Map<string, number>();
  readonly spellings: string[] = [];

  idOf(token: string): number {
    let id = this.#ids.get(token);
    if (id === undefined) {
      const lower = token.toLowerCase();
      id = lower === token ? this.spellings.push(token) - 1 : this.idOf(lower);
      this.#ids.set(token, id);
    }
    return id;
  }

  isNumber(id: number): boolean {
    return /^\p{Nd}/u.test(this.spellings[id]!);
  }
}

function signsOf(text: string, start: number, end: number): number {
  const hyphen = text[end] === '-' ? BEFORE_HYPHEN : 0;
  const code = text.charCodeAt(start);
  if (code < 0x30 || code > 0x39) return hyphen;
  const before = text.slice(Math.max(0, start - 5), start);
  if (!before.includes('-')) return hyphen;
  if (/(?:^|[ \t\n(|>*=:])-\p{Sc}?$/u.test(before)) return NEGATIVE | AFTER_DASH | hyphen;
  return (/-\P{Alphabetic}*$/u.test(before) ? AFTER_DASH : 0) | hyphen;
}

export function eachToken(folded: string, take: (token: string, start: number) => void): void {
  for (const match of folded.matchAll(TOKEN)) take(match[0], match.index);
}

/** A run of tokens, each with its place in the text that it came from. */
export class Tokens {
  readonly ids: number[] = [];
  readonly signs: number[] = [];
  readonly #texts: string[] = [];
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];

  add(id: number, text: string, start: number, end: number): void {
    this.ids.push(id);
    this.signs.push(signsOf(text, start, end));
    this.#texts.push(text);
    this.#starts.push(start);
    this.#ends.push(end);
  }

  /** What stands between a token and the next. */
  gapAfter(at: number): string {
    return this.#texts[at]!.slice(this.#ends[at], this.#starts[at + 1]);
  }

  /** The tokens from `from` up to `to` as they were written, cut short if need be. */
  quote(from: number, to: number, longest: number): string {
    let quoted = from < to && this.signs[from]! & NEGATIVE ? '-' : '';
    for (let at = from; at < to && quoted.length <= longest; at++) {
      const joined = at > from && this.#texts[at] === this.#texts[at - 1] && this.#starts[at]! >= this.#ends[at - 1]!;
      quoted +=
        (at === from ? '' : joined ? this.gapAfter(at - 1).replace(/\s+/g, ' ') : ' ') +
        this.#texts[at]!.slice(this.#starts[at], this.#ends[at]);
    }
    // A slice would keep its whole document in memory.
    return Buffer.from(quoted.length > longest ? `${quoted.slice(0, longest)}…` : quoted).toString();
  }
}
