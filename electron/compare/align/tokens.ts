// Text as words, numbers and the signs that carry meaning. Case, punctuation and layout are style, and leave no token.

/** A minus sign stands right before the number. */
export const NEGATIVE = 1;
/** Some dash stands before the number: a minus, a range or a bullet. */
export const AFTER_DASH = 2;
/** A hyphen follows the word, so it may be half of one. */
export const BEFORE_HYPHEN = 4;

const UNSPACED = String.raw`\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
/** Millions of letters in a row, as in base64, would overflow the stack of the pattern. */
const SOME = '{1,500}';
const TOKEN = new RegExp(
  [
    // Only a short cut: plain English words are most of the work.
    String.raw`[A-Za-z]${SOME}(?=[ ,.\n])`,
    String.raw`\p{Nd}${SOME}(?:[.,]\p{Nd}${SOME}){0,500}`,
    String.raw`[[\p{L}\p{M}]--[${UNSPACED}]]${SOME}`,
    String.raw`[\p{L}\p{M}\p{Sc}%≤≥±☐☒✓✗]`,
  ].join('|'),
  'gv',
);
const TOKEN_HERE = new RegExp(TOKEN, 'yv');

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

/** The id of every token that our text does not have, so that a huge text cannot make the vocabulary grow. */
const FOREIGN = -1;

/** Numbers each distinct token of ours, so that the two texts are compared as integers. */
export class Vocabulary {
  readonly #ids = new Map<string, number>();

  add(token: string): number {
    let id = this.#ids.get(token);
    if (id === undefined) {
      const lower = token.toLowerCase();
      id = lower === token ? this.#ids.size : this.add(lower);
      this.#ids.set(token, id);
    }
    return id;
  }

  idOf(token: string): number {
    return this.#ids.get(token) ?? this.#ids.get(token.toLowerCase()) ?? FOREIGN;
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

const FIRST_ROOM = 512;

function doubled<Numbers extends Int32Array | Uint8Array>(
  numbers: Numbers,
  Kind: new (length: number) => Numbers,
): Numbers {
  const larger = new Kind(2 * numbers.length);
  larger.set(numbers);
  return larger;
}

/** A run of tokens, each with its place in the text that it came from. Nine bytes a token, as there may be 50 million. */
export class Tokens {
  ids = new Int32Array(FIRST_ROOM);
  signs = new Uint8Array(FIRST_ROOM);
  length = 0;
  #starts = new Int32Array(FIRST_ROOM);
  readonly #texts: string[] = [];
  /** The first token of each text. */
  readonly #firsts: number[] = [];

  /** The tokens that are added next stand in this text. */
  open(text: string): void {
    this.#texts.push(text);
    this.#firsts.push(this.length);
  }

  add(id: number, start: number, end: number): void {
    if (this.length === this.ids.length) {
      this.ids = doubled(this.ids, Int32Array);
      this.signs = doubled(this.signs, Uint8Array);
      this.#starts = doubled(this.#starts, Int32Array);
    }
    this.ids[this.length] = id;
    this.signs[this.length] = signsOf(this.#texts.at(-1)!, start, end);
    this.#starts[this.length++] = start;
  }

  /** After the last token: `ids` then ends where the tokens do. */
  close(): void {
    this.ids = this.ids.subarray(0, this.length);
  }

  #textOf(at: number): number {
    let [low, high] = [0, this.#firsts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#firsts[middle]! <= at) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  #written(at: number): string {
    if (at < 0 || at >= this.length) return '';
    TOKEN_HERE.lastIndex = this.#starts[at]!;
    return TOKEN_HERE.exec(this.#texts[this.#textOf(at)]!)![0];
  }

  /** In lower case. Empty past either end. */
  spelling(at: number): string {
    return this.#written(at).toLowerCase();
  }

  isNumber(at: number): boolean {
    return /^\p{Nd}/u.test(this.#written(at));
  }

  /** What stands between a token and the next. A line break, if they are in different texts. */
  gapAfter(at: number): string {
    const text = this.#textOf(at);
    if (text !== this.#textOf(at + 1)) return '\n';
    return this.#texts[text]!.slice(this.#starts[at]! + this.#written(at).length, this.#starts[at + 1]);
  }

  /** The tokens from `from` up to `to` as they were written, cut short if need be. */
  quote(from: number, to: number, longest: number): string {
    let quoted = from < to && this.signs[from]! & NEGATIVE ? '-' : '';
    for (let at = from; at < to && quoted.length <= longest; at++)
      quoted += (at === from ? '' : this.gapAfter(at - 1).replace(/\s+/g, ' ')) + this.#written(at);
    // A slice would keep its whole document in memory.
    return Buffer.from(quoted.length > longest ? `${quoted.slice(0, longest)}…` : quoted).toString();
  }
}
