import { build } from 'esbuild';
import { globSync } from 'node:fs';
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { writePatchedPdfjs } from './patch-pdfjs.ts';
import { readerVersionOf } from './reader-version.ts';
import { writeSecondEngine } from './second-engine.ts';

/** Each becomes `dist/<name>.js`. */
const NODE_ENTRIES = {
  cli: 'electron/cli/inkcheck.ts',
  main: 'electron/main/app.ts',
  library: 'electron/library/index.ts',
  'export-process': 'electron/export/export-process.ts',
  'query-thread': 'electron/service/queries/query-thread.ts',
  'reader-process': 'electron/audit/pool/reader-process.ts',
  'reader-thread': 'electron/audit/pool/reader-thread.ts',
};

await rm('dist', { recursive: true, force: true });
await mkdir('dist');
await Promise.all([
  writePatchedPdfjs('dist/pdf-core.js'),
  writeSecondEngine(),
  cp('electron/reading/fonts/data', 'dist/data', { recursive: true }),
  build({
    entryPoints: NODE_ENTRIES,
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node22',
    packages: 'external',
    logLevel: 'warning',
  }),
  build({
    entryPoints: ['electron/main/preload.ts'],
    outdir: 'dist',
    outExtension: { '.js': '.cjs' },
    bundle: true,
    format: 'cjs',
    external: ['electron'],
    logLevel: 'warning',
  }),
  build({
    entryPoints: ['renderer/main.tsx', 'renderer/index.html', 'renderer/icon.svg'],
    outdir: 'dist/renderer',
    loader: { '.html': 'copy', '.svg': 'copy' },
    bundle: true,
    minify: true,
    format: 'esm',
    logLevel: 'warning',
  }),
]);
// The runtime counts by its JavaScript, which holds its version and, unlike its binaries, is the same everywhere.
const readerFiles = globSync(['dist/pdf-core.js', 'dist/data/**/*.*', 'dist/ocr-models/*', 'dist/onnxruntime/dist/*']);
await writeFile(
  'dist/reader-version',
  String(await readerVersionOf(process.cwd(), 'electron/audit/pool/perform.ts', readerFiles)),
);
await writeFile('dist/.built', '');
