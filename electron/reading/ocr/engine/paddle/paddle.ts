// PaddleOCR's detector and recogniser: one pair for each reader thread, opened on first need.
import { readFile } from 'node:fs/promises';
import { blankBitmap } from '../../image/bitmap.ts';
import type { SecondEngine } from '../engine-type.ts';
import { DETECTOR_INPUT, findLines } from './find-lines.ts';
import { modelFilesIn, ownModels } from './model-folder.ts';
import { hasRuntime, openNetwork } from './network.ts';
import { LINE, readLine, RECOGNISER_INPUT } from './read-line.ts';

let open: { folder: string; engine: Promise<SecondEngine> } | undefined;

/** Nothing on a machine that ONNX Runtime is not built for. */
export async function secondEngine(folder = ownModels()): Promise<SecondEngine | undefined> {
  if (!hasRuntime()) return undefined;
  if (open?.folder !== folder) open = { folder, engine: openEngine(folder) };
  return open.engine;
}

async function openEngine(folder: string): Promise<SecondEngine> {
  const files = modelFilesIn(folder);
  const characters = (await readFile(files.dictionary, 'utf8')).split(/\r?\n/).filter((line) => line !== '');
  const detector = await openNetwork(files.detector, DETECTOR_INPUT);
  const recogniser = await openNetwork(files.recogniser, RECOGNISER_INPUT);
  // PaddleOCR puts a blank before the dictionary and a space after it.
  const classes = ['', ...characters, ' '];
  const { dims } = await recogniser(blankBitmap(LINE.narrowest, LINE.height));
  if (dims[2] !== classes.length)
    throw new Error(`${files.dictionary} is not the dictionary of ${files.recogniser}: their sizes differ`);
  return {
    alphabet: new Set(characters),
    findLines: (bitmap, letterHeight) => findLines(detector, bitmap, letterHeight),
    recognise: async (line) => [await readLine(recogniser, classes, line)],
  };
}
