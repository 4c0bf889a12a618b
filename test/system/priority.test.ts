import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { getPriority } from 'node:os';
import { expect, test } from 'vitest';
import { giveWayToApp } from '../../electron/system/priority.ts';

test.skipIf(process.platform === 'win32')(
  'long work gives way to the app, and one that has ended is no error',
  async () => {
    const child = spawn('cat');
    giveWayToApp(child);
    const priority = getPriority(child.pid);
    child.kill();
    await once(child, 'exit');
    expect(priority).toBeGreaterThan(getPriority());
    expect(() => giveWayToApp(child)).not.toThrow();
  },
);
