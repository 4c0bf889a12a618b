import { readFileSync } from 'node:fs';
import { packagePath } from '../../system/paths.ts';

/** A file that `build/reference-shapes` generated. The copy starts its own buffer, so any typed array can view it. */
export const readDataFile = (name: string): Uint8Array =>
  new Uint8Array(readFileSync(packagePath('inkcheck', 'dist', 'data', name)));
