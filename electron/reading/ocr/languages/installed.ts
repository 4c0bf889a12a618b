import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder, packagePath } from '../../../system/paths.ts';
import { replaceFile } from '../../../system/replace-file.ts';

/** A code becomes part of a file name and of an address. */
const CODE = /^[a-z][a-z0-9_]{1,31}$/;

/** The models that ship with Inkcheck. `osd` names scripts and is no language. */
const BUNDLED = ['eng', 'osd'];

const addedFolder = (): string => join(dataFolder(), 'languages');
const addedFile = (code: string): string => join(addedFolder(), `${code}.traineddata`);

/** The file that holds a language's model, perhaps gzipped. One that was added wins over a bundled one. */
export function modelFile(code: string): string | undefined {
  if (CODE.test(code) && existsSync(addedFile(code))) return addedFile(code);
  if (!BUNDLED.includes(code)) return undefined;
  return packagePath(`@tesseract.js-data/${code}`, '4.0.0_best_int', `${code}.traineddata.gz`);
}

export function installedLanguages(): string[] {
  const files = existsSync(addedFolder()) ? readdirSync(addedFolder()) : [];
  const added = files.flatMap((name) => /^(.+)\.traineddata$/.exec(name)?.[1] ?? []);
  return [...new Set([...BUNDLED, ...added])].filter((code) => CODE.test(code) && code !== 'osd').sort();
}

/** From a .traineddata, .gz or .tgz file if one is given, and otherwise from the npm registry. */
export async function installLanguage(code: string, file?: string, signal?: AbortSignal): Promise<void> {
  if (!CODE.test(code) || code === 'osd') {
    throw new Error(`"${code}" is not a language code. Use one such as deu or chi_sim; see inkcheck languages list.`);
  }
  if (file === undefined && installedLanguages().includes(code)) return;
  const { obtainModel } = await import('./obtain-model.ts');
  const model = await obtainModel(code, file, signal);
  signal?.throwIfAborted();
  // A reader that starts meanwhile must never see half a model.
  await replaceFile(addedFile(code), [model]);
}
