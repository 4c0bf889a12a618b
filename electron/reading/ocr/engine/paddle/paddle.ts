// PaddleOCR's detector and recogniser: one pair for each reader thread, opened on first need.
import { InkcheckError } from '../../../../../shared/errors.ts';
import type { SecondEngine } from '../engine-type.ts';
import { remembering } from '../remembering.ts';
import { findLines } from './find-lines.ts';
import { type ModelFiles, modelFilesIn, ownModels, stampOfModels, USE_OWN_MODELS } from './model-folder.ts';
import { whyNoRuntime } from './network.ts';
import { openModels } from './open-models.ts';
import { readLine } from './read-line.ts';

let open: { stamp: string; engine: SecondEngine } | undefined;

/** Nothing where ONNX Runtime does not run, unless a user has asked for models by their folder. */
export async function secondEngine(folder?: string): Promise<SecondEngine | undefined> {
  const obstacle = whyNoRuntime();
  if (obstacle && folder === undefined) return undefined;
  if (obstacle) throw new InkcheckError(`The models in ${folder} cannot be used: ${obstacle}. ${USE_OWN_MODELS}.`);
  const files = modelFilesIn(folder ?? ownModels());
  const stamp = stampOfModels(files);
  if (open?.stamp !== stamp) open = { stamp, engine: await openEngine(files) };
  return open.engine;
}

async function openEngine(files: ModelFiles): Promise<SecondEngine> {
  const { detector, recogniser, classes } = await openModels(files);
  return {
    alphabet: new Set(classes.slice(1)),
    findLines: remembering((bitmap, letterHeight: number) => findLines(detector, bitmap, letterHeight)),
    recognise: remembering(async (line) => [await readLine(recogniser, classes, line)]),
  };
}
