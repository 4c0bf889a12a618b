import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { linesPage, writePdf } from './make-pdf.ts';

export function scratch() {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'inkcheck-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A PDF with one line of text on each page. */
export const pdfOf = (...lines) => writePdf(lines.map((line) => linesPage([line])));

export async function put(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), await content);
  }
  return folder;
}

/** A folder called `docs` that holds the files, a database path beside it, and `at` for other paths beside it. */
export async function workspace(files = {}) {
  const top = scratch();
  const at = (...names) => join(top, ...names);
  mkdirSync(at('docs'));
  return { docs: await put(at('docs'), files), db: at('audit.db'), at };
}

/** Every file under the folder, by its path with `/`. */
export const contentsOf = (folder, encoding = 'utf8') =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path, encoding)]),
  );
