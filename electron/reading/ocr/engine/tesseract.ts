// One engine for each reader thread. It starts on first need and works on the calling thread.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { languageName } from '../../../../shared/languages.ts';
import type { Bitmap } from '../image/bitmap.ts';
import { modelFile } from '../languages/installed.ts';
import type { FirstEngine, ReadLine, ReadWord, Recognised, ScriptGuess, Segmentation } from './engine-type.ts';
import { type Api, type Core, LEVEL, loadCore, type ResultIterator } from './tesseract-core.ts';

/** Tesseract's page segmentation modes. */
const SEGMENTATION = { page: '3', line: '7', digits: '7' } as const;

const IN_NUMBERS = '0123456789.,-()$£€%';

const ENGINE = { legacy: 0, lstm: 1 } as const;

/** Tesseract gives up on fewer than half this many components. A few lines of a joined script have only one a word. */
const SCRIPT_SAMPLES = ['50', '20'];

/** Each set of languages holds some tens of megabytes. */
const MOST_OPEN_SETS = 4;

/** Pictures are scaled until their type is about as large as it would be at this resolution. */
const NOMINAL_DPI = '300';

interface Engine {
  core: Core;
  apis: Map<string, Api>;
}

/** Tesseract reports a word's doubt as this many times that of its worst character. */
const WORD_DOUBT = 7;

/** The weight of what surrounds a word in its confidence. */
const SURROUNDINGS = 0.25;

let starting: Promise<Engine> | undefined;

const started = (): Promise<Engine> => (starting ??= loadCore().then((core) => ({ core, apis: new Map() })));

export const TESSERACT: FirstEngine = { recognise, dictionaryOf, detectScript };

function recognise(bitmap: Bitmap, languages: readonly string[], mode: Segmentation): Promise<ReadLine[]> {
  return withImage(bitmap, languages, (api, core) => {
    api.SetVariable('tessedit_pageseg_mode', SEGMENTATION[mode]);
    api.SetVariable('tessedit_char_whitelist', mode === 'digits' ? IN_NUMBERS : '');
    api.Recognize(null);
    const results = api.GetIterator();
    if (core.getPointer(results) === 0) return [];
    const lines = linesOf(results);
    core.destroy(results);
    return lines;
  });
}

async function dictionaryOf(languages: readonly string[]): Promise<(word: string) => boolean> {
  const engine = await started();
  return (word) => apiFor(engine, languages).IsValidWord(word) !== 0;
}

function detectScript(bitmap: Bitmap): Promise<ScriptGuess | undefined> {
  return withImage(bitmap, ['osd'], (api, core) => {
    const results = new core.OSResults();
    const found = SCRIPT_SAMPLES.some((characters) => {
      api.SetVariable('min_characters_to_try', characters);
      return api.DetectOS(results);
    });
    const best = results.best_result;
    const guess = found && {
      script: results.unicharset.get_script_from_script_id(best.script_id),
      scriptMargin: best.sconfidence,
      rotation: ([0, 270, 180, 90] as const)[best.orientation_id] ?? 0,
      rotationMargin: best.oconfidence,
    };
    core.destroy(results);
    return guess || undefined;
  });
}

async function withImage<Result>(
  { width, height, data }: Bitmap,
  languages: readonly string[],
  work: (api: Api, core: Core) => Result,
): Promise<Result> {
  const engine = await started();
  try {
    const api = apiFor(engine, languages);
    engine.core.FS.writeFile('/input', Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), data]));
    if (api.SetImageFile() !== 0) throw new Error(`OCR could not take a picture of ${width} × ${height} pixels`);
    const result = work(api, engine.core);
    api.Clear();
    return result;
  } catch (error) {
    // After a trap the engine's memory cannot be trusted.
    starting = undefined;
    throw error;
  }
}

function apiFor({ core, apis }: Engine, languages: readonly string[]): Api {
  const key = languages.join('+');
  const open = apis.get(key);
  if (open) return open;
  if (apis.size >= MOST_OPEN_SETS) {
    const [oldestKey, oldest] = [...apis][0]!;
    core.destroy(oldest);
    apis.delete(oldestKey);
  }
  for (const code of languages) core.FS.writeFile(`/${code}.traineddata`, modelOf(code));
  const api = new core.TessBaseAPI();
  if (api.Init('/', key, key === 'osd' ? ENGINE.legacy : ENGINE.lstm) !== 0) {
    throw new Error(`The OCR data for ${key} is damaged. Add the language again from a file`);
  }
  for (const code of languages) core.FS.unlink(`/${code}.traineddata`);
  api.SetVariable('user_defined_dpi', NOMINAL_DPI);
  // Light text is already turned dark, so a second try at each doubtful line would be wasted.
  api.SetVariable('tessedit_do_invert', '0');
  // Layout finds tables from the words.
  api.SetVariable('textord_tabfind_find_tables', '0');
  // Columns of list numbers and of table cells would be taken for vertical writing.
  api.SetVariable('textord_tabfind_vertical_text', languages.some((code) => code.endsWith('_vert')) ? '1' : '0');
  apis.set(key, api);
  return api;
}

function modelOf(code: string): Uint8Array {
  const file = modelFile(code);
  if (!file) throw new Error(`${languageName(code)} is not installed for OCR. Run: inkcheck languages add ${code}`);
  return file.endsWith('.gz') ? gunzipSync(readFileSync(file)) : readFileSync(file);
}

function linesOf(results: ResultIterator): ReadLine[] {
  const at = (level: typeof LEVEL.word | typeof LEVEL.symbol): Recognised => {
    const { x0, y0, x1, y1 } = results.getBoundingBox(level);
    return { text: results.GetUTF8Text(level), box: [x0, y0, x1, y1], confidence: results.Confidence(level) / 100 };
  };
  const lines: ReadLine[] = [];
  do {
    if (results.Empty(LEVEL.word)) continue;
    if (lines.length === 0 || results.IsAtBeginningOf(LEVEL.line)) lines.push([]);
    const line = lines.at(-1)!;
    if (line.length === 0 || results.IsAtBeginningOf(LEVEL.word)) {
      const { y0, y1 } = results.getBaseline(LEVEL.word);
      const inDictionary = Boolean(results.WordIsFromDictionary());
      line.push({ ...at(LEVEL.word), baseline: (y0 + y1) / 2, inDictionary, characters: [] });
    }
    const symbol = at(LEVEL.symbol);
    line.at(-1)!.characters.push({ ...symbol, confidence: Math.max(0, 1 - WORD_DOUBT * (1 - symbol.confidence)) });
  } while (results.Next(LEVEL.symbol));
  return lines
    .map((line) => line.filter(({ text }) => text.trim() !== '').map(reweighed))
    .filter((line) => line.length > 0);
}

/** Tesseract's figure counts doubt about the spaces and punctuation around a word as fully as doubt about the word. */
function reweighed(word: ReadWord): ReadWord {
  const counts = ({ text }: Recognised): boolean => !/^[.,;:!?'"‘’“”()[\]]$/.test(text);
  const body = word.characters.slice(word.characters.findIndex(counts), word.characters.findLastIndex(counts) + 1);
  if (body.length === 0) return word;
  const least = Math.min(...body.map(({ confidence }) => confidence));
  return { ...word, confidence: (1 - SURROUNDINGS) * least + SURROUNDINGS * word.confidence };
}
