import { francAll } from 'franc';
import { LANGUAGES } from '../../../../shared/languages.ts';
import { detectScript, type ReadWord, type ScriptGuess } from '../engine/engine.ts';
import { meanConfidence } from '../engine/read-piece.ts';
import type { Bitmap } from '../image/bitmap.ts';
import { LANGUAGES_BY_SCRIPT, NOT_LATIN } from '../languages/scripts.ts';

/** Tesseract's codes by ISO 639-3 code, where they differ. */
const TESSERACT_CODES: Record<string, string> = {
  als: 'sqi',
  arb: 'ara',
  azj: 'aze',
  cmn: 'chi_sim',
  ekk: 'est',
  lvs: 'lav',
  nob: 'nor',
  npi: 'nep',
  pes: 'fas',
  swh: 'swa',
  uzn: 'uzb',
  zlm: 'msa',
};

/** Text read in the wrong script stays below this mean confidence. Higher spends a second on more good pages. */
const WRONG_SCRIPT_CONFIDENCE = 0.78;

/** Below this mean confidence, text has the trigrams of no language. */
const MISREAD_CONFIDENCE = 0.66;

/** On Tesseract's own scale. Blurred Latin type passes for another script below this. */
const LEAST_SCRIPT_MARGIN = 1.5;

/** Han's margin is small, being over Japanese, which shares it. A clear way up shows that its characters were known. */
const LEAST_HAN_ROTATION_MARGIN = 8;

const isClear = ({ script, scriptMargin, rotationMargin }: ScriptGuess): boolean =>
  scriptMargin >= LEAST_SCRIPT_MARGIN || (script === 'Han' && rotationMargin >= LEAST_HAN_ROTATION_MARGIN);

/** With this share of its longer words in the dictionary, a text is in a chosen language whatever trigrams say. */
const FAMILIAR_SHARE = 0.75;

/** In words of four letters or more. Trigrams are a guess on fewer. */
const FEWEST_WORDS = 12;

/** On franc's scale, where the best language scores 1. Lists of names fit all languages about equally. */
const LEAST_LEAD = 0.08;

/** The language of a text by its trigrams, if that is clearly none of `chosen`. */
function otherLanguageOf(text: string, chosen: readonly string[]): string | undefined {
  const scores = francAll(text)
    .map(([code, score]) => ({ code: TESSERACT_CODES[code] ?? code, score }))
    .filter(({ code }) => Object.hasOwn(LANGUAGES, code));
  const [best] = scores;
  const own = scores.find(({ code }) => chosen.includes(code));
  return best && best.score - (own?.score ?? 0) >= LEAST_LEAD ? best.code : undefined;
}

/** The languages that are written in a script, likeliest first, if none of `chosen` is. `sample` is some of the text. */
export function languagesOfScript(script: string, chosen: readonly string[], sample = ''): readonly string[] {
  if (script === 'Latin') return chosen.every((code) => NOT_LATIN.has(code)) ? ['eng'] : [];
  const users = LANGUAGES_BY_SCRIPT[script] ?? [];
  if (users.some((code) => chosen.includes(code))) return [];
  const told = otherLanguageOf(sample, users.slice(0, 1));
  return told && users.includes(told) ? [told, ...users.filter((code) => code !== told)] : users;
}

/** The languages that a picture may be in, likeliest first, if what was read of it suggests none of `chosen`. */
export async function guessLanguages(
  bitmap: Bitmap,
  words: readonly ReadWord[],
  chosen: readonly string[],
): Promise<readonly string[]> {
  const confidence = meanConfidence(words);
  if (confidence < WRONG_SCRIPT_CONFIDENCE) {
    const guess = await detectScript(bitmap);
    const users = guess && isClear(guess) ? languagesOfScript(guess.script, chosen) : [];
    if (users.length > 0) return users;
    if (confidence < MISREAD_CONFIDENCE) return [];
  }
  const long = words.filter(({ text }) => /\p{Ll}{3}|[\p{Lo}\p{M}]{3}/u.test(text) && text.length >= 4);
  const familiar = long.filter(({ inDictionary }) => inDictionary).length;
  if (long.length < FEWEST_WORDS || familiar >= FAMILIAR_SHARE * long.length) return [];
  const other = otherLanguageOf(words.map(({ text }) => text).join(' '), chosen);
  return other ? [other] : [];
}
