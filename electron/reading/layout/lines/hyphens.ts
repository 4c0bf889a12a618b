// Whether a hyphen at the end of a line split a word or belongs to it. The page's own words are the best evidence.

export interface Vocabulary {
  has(word: string): boolean;
}

/** English words that take a hyphen far more often than they begin a longer word. */
const HYPHENATED_FIRST = new Set(
  'self well non half cross ill high low long short full two three four five twenty thirty forty fifty sixty seventy eighty ninety quasi socio third large small'.split(
    ' ',
  ),
);
/** The same for words that end a compound. */
const HYPHENATED_LAST = new Set(
  'based related specific oriented driven free term scale level known friendly making year old owned dependent quality income'.split(
    ' ',
  ),
);
/** Endings that make one word of any of the above, as in "selfish" and "longer". */
const SUFFIX =
  /^(?:e[rd]s?|est|ish|ly|ness|less|ings?|ens?|en(?:ed|ing)|teen(?:th)?|ages?|ways?|light\w*|i?tud\w+|er(?:ed|ing)|sense|ships?|hood|able|log\w+|us\w*)$/;

/** Endings that close an English word and are seldom followed by more of it, as in "heavy-duty". */
const WHOLE_WORD = /^(?!every)\p{L}{3,}(?:[dglrtv]y|ing|tion|ness)$/u;

const bare = (word: string): string =>
  word
    .toLowerCase()
    .replace(/^\P{L}+/u, '')
    .replace(/(?<=\p{L})\P{L}+$/u, '');

/** Built on first use, since many pages have no hyphen at a line's end. */
export function vocabularyOf(words: readonly { text: string }[]): Vocabulary {
  let known: Set<string> | undefined;
  const wholeWords = (): string[] =>
    words
      .filter((word, index) => !word.text.endsWith('-') && !words[index - 1]?.text.endsWith('-'))
      .map((word) => bare(word.text));
  return { has: (word) => (known ??= new Set(wholeWords())).has(bare(word)) };
}

/** `head` is what stands before the hyphen, and `tail` the first word of the next line. */
export function splitsWord(head: string, tail: string, vocabulary: Vocabulary): boolean {
  if (!/\p{L}\p{M}*$/u.test(head) || !/^\p{L}/u.test(tail) || /:\/\/|www\.|@/.test(head)) return false;
  if (vocabulary.has(head + tail)) return true;
  if (vocabulary.has(`${head}-${tail}`)) return false;
  const capitals = /\p{Lu}{2}$/u.test(head);
  if (capitals ? !/^\p{Lu}{2}/u.test(tail) : /^\p{Lu}/u.test(tail)) return false;
  const [first, last] = [bare(head), bare(tail)];
  if (SUFFIX.test(last)) return true;
  if (first.length === 1 || HYPHENATED_FIRST.has(first) || HYPHENATED_LAST.has(last)) return false;
  if (last.length > 3 && WHOLE_WORD.test(first)) return false;
  // Typesetters break a compound at its own hyphens, as in "state-of-the-art".
  if (/-(?:of|the|to|in|by|on|and|a)$/.test(first) || /^(?:of|the|to|in|by|on|and)-/.test(last)) return false;
  return !(first.length > 3 && last.length > 3 && vocabulary.has(first) && vocabulary.has(last));
}
