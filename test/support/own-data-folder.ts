// No test may see or change the audits and languages of whoever runs it.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach } from 'vitest';

const homes = realpathSync(mkdtempSync(join(tmpdir(), 'inkcheck-homes-')));
let serial = 0;
const freshHome = () => void (process.env.INKCHECK_HOME = join(homes, String(serial++)));

freshHome();
beforeEach(freshHome);
afterAll(() => rmSync(homes, { recursive: true, force: true, maxRetries: 5 }));
