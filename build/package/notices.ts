import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Development dependencies whose code is bundled into the renderer. */
const BUNDLED =
  /^node_modules\/(?:react|react-dom|scheduler|prosemirror-[\w-]+|orderedmap|rope-sequence|w3c-keyname|@tanstack\/[\w-]+)$/;

const LICENCE_FILE = /^(?:licen[cs]e|notice|copying|copyright)/i;

/** pdf.js keeps the terms of its fonts, character maps and decoders beside them. */
const INNER_FOLDERS = ['.', 'standard_fonts', 'cmaps', 'wasm'];

interface Locked {
  version: string;
  license?: string;
  dev?: boolean;
}

/** The terms of everything that an installer holds, apart from Electron, which brings its own. */
export function notices(): string {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8')) as { packages: Record<string, Locked> };
  const shipped = Object.entries(packages).filter(
    ([path, { dev }]) => path !== '' && (!dev || BUNDLED.test(path)) && existsSync(path),
  );
  const sections = shipped.map(([path, { version, license = 'see below' }]) => {
    const folders = INNER_FOLDERS.map((inner) => join(path, inner)).filter((folder) => existsSync(folder));
    const texts = folders.flatMap((folder) =>
      readdirSync(folder, { withFileTypes: true })
        .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
        .map(({ name }) => readFileSync(join(folder, name), 'utf8').trim()),
    );
    return [`${path.split('node_modules/').at(-1)} ${version} (${license})`, ...texts].join('\n\n');
  });
  const shapes = readFileSync('electron/reading/fonts/data/NOTICE.txt', 'utf8');
  return ['Inkcheck includes the following work by others.', shapes, ...sections].join(`\n\n${'-'.repeat(80)}\n\n`);
}
