import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Settings } from '../../shared/audit.ts';

/** A path as people type or paste one where no shell tidies it: in quotes, from `~`, or as a `file:` address. */
export function typedPath(typed: string): string {
  const bare = typed.replace(/^(["'])(.*)\1$/, '$2');
  if (bare.startsWith('file://')) return fileURLToPath(bare);
  return resolve(bare.replace(/^~(?=$|[\\/])/, () => homedir()));
}

/** The folder of OCR models as a full path, since a database remembers it. An empty one means Inkcheck's own. */
export function withTypedModels<Given extends Partial<Pick<Settings, 'ocrModels'>>>(settings: Given): Given {
  const typed = settings.ocrModels?.trim();
  return typed === undefined ? settings : { ...settings, ocrModels: typed === '' ? null : typedPath(typed) };
}
