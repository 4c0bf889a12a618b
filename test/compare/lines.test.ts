import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';

import { linesOf } from '../../electron/compare/input/decode.ts';
import { put, workspace } from '../support/folders.ts';

test('a file that is left after its first line raises no error behind the reader', async () => {
  const { at } = await workspace({});
  const folder = await put(at('text'), { 'short.json': '[\n{}\n]\n', 'long.json': `[\n${'{},\n'.repeat(100_000)}{}]` });
  const uncaught = [];
  const note = (error) => uncaught.push(error.code);
  process.on('uncaughtException', note);
  onTestFinished(() => void process.off('uncaughtException', note));

  // The file may close before, during or after the next read.
  for (let round = 0; round < 20; round++) {
    for await (const line of linesOf(join(folder, round % 2 ? 'short.json' : 'long.json'))) {
      expect(line.toString()).toBe('[');
      if (round % 3) await pause(round % 3);
      break;
    }
  }
  await pause(50);
  expect(uncaught).toEqual([]);
});
