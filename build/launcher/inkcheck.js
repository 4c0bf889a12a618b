#!/usr/bin/env node
import { onRecentNode } from './node-version.js';
import { prepare } from './prepare.js';

await onRecentNode(async () => {
  prepare();
  await import(new URL('../../dist/cli.js', import.meta.url).href);
});
