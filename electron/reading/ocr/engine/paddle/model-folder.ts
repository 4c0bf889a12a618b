// A folder of PP-OCR models in ONNX form. Inkcheck's own is one such.
import { hash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, codeOf, InkcheckError } from '../../../../../shared/errors.ts';
import { stampOf } from '../../../../system/file-identity.ts';
import { packagePath } from '../../../../system/paths.ts';

export interface ModelFiles {
  detector: string;
  recogniser: string;
  dictionary: string;
}

export const ownModels = (): string => packagePath('inkcheck', 'dist', 'ocr-models');

export const USE_OWN_MODELS = 'To use Inkcheck’s own models, empty that field in the settings, or pass --ocr-models ""';

const KINDS = {
  detector: { name: /(?<![a-z])det.*\.onnx$/i, example: 'det.onnx' },
  recogniser: { name: /(?<![a-z])rec.*\.onnx$/i, example: 'rec.onnx' },
  dictionary: { name: /(?:dict|keys).*\.txt$/i, example: 'dict.txt' },
};

/** A folder with no detector uses Inkcheck's own, which finds text in any script. */
export function modelFilesIn(folder: string): ModelFiles {
  const names = namesIn(folder);
  const fileOf = (kind: keyof ModelFiles): string => {
    const found = names.filter((each) => KINDS[kind].name.test(each)).sort();
    if (found.length > 1)
      throw new InkcheckError(`${folder} holds more than one ${kind}: ${found.join(', ')}. Keep one.`);
    if (found[0]) return join(folder, found[0]);
    if (kind === 'detector' && folder !== ownModels()) return modelFilesIn(ownModels()).detector;
    throw new InkcheckError(
      `${folder} holds no ${kind}. Add one, or rename it, with a name such as ${KINDS[kind].example}.`,
    );
  };
  return { recogniser: fileOf('recogniser'), dictionary: fileOf('dictionary'), detector: fileOf('detector') };
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => !name.startsWith('.'));
  } catch (error) {
    const cause = codeOf(error) === 'ENOTDIR' ? 'it is not a folder' : causeOf(error);
    throw new InkcheckError(
      `The folder of OCR models ${folder} cannot be read: ${cause}. Name another. ${USE_OWN_MODELS}.`,
    );
  }
}

function withFile<Result>(file: string, read: (file: string) => Result): Result {
  try {
    return read(file);
  } catch (error) {
    throw new InkcheckError(`${file} cannot be read: ${causeOf(error)}. Copy it into the folder again.`);
  }
}

/** Quick to take, and changes whenever one of the files may have. */
export const stampOfModels = (files: ModelFiles): string =>
  Object.values(files)
    .map((file: string) => `${file}:${stampOf(withFile(file, (path) => statSync(path)))}`)
    .join();

let hashed: { stamp: string; digest: string } | undefined;

/** Of the files' content alone, so a copy of the folder on another machine has the same. */
export function digestOfModels(folder: string): string {
  const files = modelFilesIn(folder);
  const stamp = stampOfModels(files);
  if (hashed?.stamp !== stamp) {
    const each = Object.values(files).map((file: string) =>
      withFile(file, (path) => hash('sha256', readFileSync(path))),
    );
    hashed = { stamp, digest: hash('sha256', each.join()).slice(0, 16) };
  }
  return hashed.digest;
}
