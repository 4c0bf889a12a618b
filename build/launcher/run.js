// Runs a script of the project, given relative to its root, once Node, packages and build are in place.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onRecentNode } from './node-version.js';
import { prepare, ROOT } from './prepare.js';

await onRecentNode(async () => {
  prepare();
  const script = process.argv[2];
  if (script === undefined) return;
  process.argv.splice(1, 2, join(ROOT, script));
  await import(pathToFileURL(join(ROOT, script)).href);
});
