// Whether a hyphen at the end of a line split a word or belongs to it. The document's own spelling counts for most.
import { isEnglishWord } from '../../model/english-words.ts';
import type { PlacedWord } from '../../model/page-words.ts';
import { gather } from '../../model/sequences.ts';
import { shareOf, spreadSample } from '../../model/statistics.ts';

/** In letters. The list holds so many shorter words that any syllable is one. */
const MIN_PART = 3;
/** In letters. No typesetter breaks a shorter word. */
const MIN_BROKEN = 5;
/** Of a page's longer words. Lower takes French for English; higher loses pages full of names. */
const MIN_ENGLISH = 0.5;
const LANGUAGE_SAMPLE = 40;

/** Before a whole word, these are as often typed with a hyphen as without. */
const PREFIX =
  /^(?:anti|co|cross|inter|intra|macro|meta|micro|mid|multi|non|post|pre|pseudo|quasi|re|self|semi|socio|sub)$/;
/** These also start many words by chance, as in "pre-sent" and "re-port". */
const SYLLABLE = /^(?:co|inter|post|pre|re|sub)$/;

type Break = [head: string, tail: string];

/** What one page can tell of the document's spelling. */
export interface SpellingSummary {
  breaks: Break[];
  /** The words that are long enough to be broken elsewhere, between spaces. */
  words: string;
}

export interface Spellings {
  /** Of the words that the document breaks, the forms that it also writes whole, with or without the hyphen. */
  forms: ReadonlySet<string>;
  /** It splits plain words. If it does not, a hyphen at a line's end was typed. */
  hyphenates: boolean;
}

export interface Vocabulary {
  /** Whether the page or the document writes this word whole. */
  has(word: string): boolean;
  isEnglish(): boolean;
  hyphenates(): boolean;
}

const bare = (word: string): string =>
  word
    .toLowerCase()
    .replace(/^\P{L}+/u, '')
    .replace(/(?<=\p{L})[^\p{L}\p{M}]+$/u, '');

const endsInHyphen = (word: PlacedWord | undefined): boolean =>
  word !== undefined && /.[-‐]$/.test(word.text.slice(-2));

/** The parts next to the break, where a compound has more hyphens. */
const partsAt = (head: string, tail: string): Break => [
  /[\p{L}\p{M}]*$/u.exec(head.slice(-40).toLowerCase())?.[0] ?? '',
  /^[\p{L}\p{M}]*/u.exec(tail.toLowerCase())?.[0] ?? '',
];

export function summariseSpelling(words: readonly PlacedWord[]): SpellingSummary {
  const breaks: Break[] = [];
  const whole: string[] = [];
  let broken = false;
  words.forEach((word, index) => {
    const next = words[index + 1];
    const breaksHere = next !== undefined && next.baseline !== word.baseline && endsInHyphen(word);
    if (breaksHere) breaks.push(partsAt(word.text.slice(0, -1), next.text));
    // Links and file names leave hyphens out.
    else if (!broken && word.text.length >= MIN_BROKEN && !/[/_@]/.test(word.text)) whole.push(word.text);
    broken = breaksHere;
  });
  return { breaks, words: whole.join(' ') };
}

/** Each word, and each two neighbouring parts of a compound with their hyphen. */
function formsIn(text: string): string[] {
  return gather(text.toLowerCase().match(/[\p{L}\p{M}]+(?:[-‐][\p{L}\p{M}]+)*/gu) ?? [], (word) => {
    if (!/[-‐]/.test(word)) return [word];
    const parts = word.split(/[-‐]/);
    return [...parts, ...parts.slice(1).map((part, index) => `${parts[index]}-${part}`)];
  });
}

const isSurePrefix = (head: string): boolean => PREFIX.test(head) && !SYLLABLE.test(head);

export function decideSpellings(pages: readonly SpellingSummary[]): Spellings {
  const breaks = gather(pages, (page) => page.breaks).filter(([head, tail]) => head !== '' && tail !== '');
  const asked = new Set(gather(breaks, ([head, tail]) => [head + tail, `${head}-${tail}`]));
  const forms = new Set(
    asked.size === 0 ? [] : gather(pages, ({ words }) => formsIn(words).filter((form) => asked.has(form))),
  );
  const isSplit = ([head, tail]: Break): boolean =>
    (forms.has(head + tail) || isEnglishWord(head + tail)) &&
    !((isEnglishWord(head) || isSurePrefix(head)) && isEnglishWord(tail));
  return { forms, hyphenates: breaks.some(isSplit) };
}

function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

/** Built on first use, since many pages have no hyphen at a line's end. A scan's page adds to what the document knows. */
export function vocabularyOf(words: readonly PlacedWord[], document?: Spellings): Vocabulary {
  const page = once(() => summariseSpelling(words));
  const forms = once(() => new Set(formsIn(page().words)));
  return {
    has: (word) => (document?.forms.has(word) ?? false) || forms().has(word),
    isEnglish: once(() => {
      const sample = spreadSample(
        [...forms()].filter((form) => !form.includes('-')),
        LANGUAGE_SAMPLE,
      );
      return sample.length === 0 || shareOf(sample, isEnglishWord) >= MIN_ENGLISH;
    }),
    hyphenates: once(() => (document?.hyphenates ?? false) || decideSpellings([page()]).hyphenates),
  };
}

/** As on a page of references, whose names hide its language. Shorter words are syllables in other languages. */
const isEnglishCompound = (head: string, tail: string): boolean =>
  [head, tail].every((part) => part.length > MIN_BROKEN && isEnglishWord(part)) && !isEnglishWord(head + tail);

/** `before` is what stands before the hyphen, and `after` the first word of the next line. */
export function splitsWord(before: string, after: string, vocabulary: Vocabulary): boolean {
  const [head, tail] = partsAt(before, after);
  if (head.length < 2 || tail === '' || /:\/\/|www\.|@/.test(before)) return false;
  const [welded, hyphenated] = [vocabulary.has(head + tail), vocabulary.has(`${head}-${tail}`)];
  if (welded !== hyphenated) return welded;
  if (welded) return vocabulary.hyphenates();
  const capitals = /\p{Lu}{2}$/u.test(before);
  if (capitals ? !/^\p{Lu}{2}/u.test(after) : /^\p{Lu}/u.test(after)) return false;
  // Typesetters break a compound at its own hyphens, as in "state-of-the-art".
  const inCompound = bare(before) !== head || /^\p{L}+[-‐]\p{L}/u.test(after);
  if (!vocabulary.isEnglish()) return !inCompound && !isEnglishCompound(head, tail);
  const isWord = (part: string): boolean =>
    (inCompound || part.length >= MIN_PART) && (isEnglishWord(part) || vocabulary.has(part));
  if (PREFIX.test(head) && tail.length > MIN_PART && isWord(tail)) {
    // Where both spellings are right, a hyphen that is kept loses nothing.
    const isBroken = head !== 'non' && (SYLLABLE.test(head) || vocabulary.hyphenates());
    return isBroken && isEnglishWord(head + tail);
  }
  if (isEnglishWord(head + tail)) return !(inCompound && isWord(head) && isWord(tail) && !vocabulary.hyphenates());
  return vocabulary.hyphenates() ? !(isWord(head) && isWord(tail)) : !isWord(head) && !isWord(tail);
}

/** Whether a word is one without the hyphen that hangs in "pre- and post-war". */
export const isOneWord = (before: string, after: string, vocabulary: Vocabulary): boolean => {
  const whole = partsAt(before, after).join('');
  return vocabulary.has(whole) || isEnglishWord(whole);
};
