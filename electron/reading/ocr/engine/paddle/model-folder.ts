// A folder of PP-OCR models in ONNX form. Inkcheck's own is one such.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../../../system/paths.ts';

export interface ModelFiles {
  detector: string;
  recogniser: string;
  dictionary: string;
}

export const ownModels = (): string => packagePath('inkcheck', 'dist', 'ocr-models');

const KINDS = {
  detector: { name: /(?<![a-z])det.*\.onnx$/i, example: 'det.onnx' },
  recogniser: { name: /(?<![a-z])rec.*\.onnx$/i, example: 'rec.onnx' },
  dictionary: { name: /(?:dict|keys).*\.txt$/i, example: 'dict.txt' },
};

/** A folder with no detector uses Inkcheck's own, which finds text in any script. */
export function modelFilesIn(folder: string): ModelFiles {
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  const fileOf = (kind: keyof ModelFiles): string => {
    const [name, other] = names.filter((each) => KINDS[kind].name.test(each)).sort();
    if (other) throw new Error(`${folder} holds more than one ${kind}: ${name} and ${other}. Keep one`);
    if (name) return join(folder, name);
    if (kind === 'detector' && folder !== ownModels()) return modelFilesIn(ownModels()).detector;
    throw new Error(`${folder} holds no ${kind}. Add one with a name such as ${KINDS[kind].example}`);
  };
  return { recogniser: fileOf('recogniser'), dictionary: fileOf('dictionary'), detector: fileOf('detector') };
}
