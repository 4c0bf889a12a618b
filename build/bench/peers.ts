// Other extractors, each as one process that reads every file in turn. They are installed outside the project.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../launcher/prepare.js';
import { type Measured, measured, SCRATCH } from './measure.ts';

const FOLDER = join(ROOT, 'node_modules', '.cache', 'peers');
const PACKAGES = { '@llamaindex/liteparse': '~2.14.0', '@firecrawl/pdf-inspector': '~1.25.0' };

/** Each is a module that defines `read(path)`. */
const READERS = {
  liteparse: `import { LiteParse } from '@llamaindex/liteparse';
    const parser = new LiteParse({ ocrEnabled: false, quiet: true });
    const read = (path) => parser.parse(path);`,
  'pdf-inspector': `import { processPdf } from '@firecrawl/pdf-inspector';
    const read = (path) => processPdf(readFileSync(path));`,
  'pdf.js getTextContent': `import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
    async function read(path) {
      const task = getDocument({ data: new Uint8Array(readFileSync(path)), verbosity: 0 });
      const document = await task.promise;
      for (let page = 1; page <= document.numPages; page++) await (await document.getPage(page)).getTextContent();
      await task.destroy();
    }`,
  pdftotext: `import { execFileSync } from 'node:child_process';
    const read = (path) => execFileSync('pdftotext', [path, '-'], { stdio: 'ignore' });`,
};

export function peers(files: readonly string[], names = Object.keys(READERS)): Record<string, () => Promise<Measured>> {
  if (!Object.keys(PACKAGES).every((name) => existsSync(join(FOLDER, 'node_modules', name)))) {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(join(FOLDER, 'package.json'), JSON.stringify({ dependencies: PACKAGES }));
    spawnSync('npm install --ignore-scripts --no-audit --no-fund', { cwd: FOLDER, shell: true, stdio: [0, 2, 2] });
  }
  const list = join(FOLDER, 'files.json');
  writeFileSync(list, JSON.stringify(files));
  return Object.fromEntries(
    Object.entries(READERS)
      .filter(([name]) => names.includes(name))
      .map(([name, reader]) => {
        const script = `import { readFileSync } from 'node:fs'; ${reader}
        for (const path of JSON.parse(readFileSync(process.argv[1], 'utf8'))) await read(path);`;
        return [name, () => measured(process.execPath, ['--input-type=module', '--eval', script, list], FOLDER)];
      }),
  );
}

/** One process a core, on pictures at 300 dpi that are drawn before the clock starts. */
export function nativeTesseract(files: readonly string[]): () => Promise<Measured> {
  const pictures = mkdtempSync(join(SCRATCH, 'pictures-'));
  files.forEach((file, index) => spawnSync('pdftoppm', ['-r', '300', '-gray', file, join(pictures, String(index))]));
  const script = `ls | OMP_THREAD_LIMIT=1 xargs -P ${availableParallelism()} -I PAGE tesseract PAGE -`;
  return () => measured('sh', ['-c', script], pictures);
}
