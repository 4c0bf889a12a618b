import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

/** A real file inside an installed package, or inside `inkcheck` itself. Threads and native code cannot read an asar. */
export function packagePath(name: string, ...inside: string[]): string {
  const folder = dirname(require.resolve(`${name}/package.json`));
  return join(folder, ...inside).replace(/([\\/]app\.asar)(?=[\\/])/, '$1.unpacked');
}
