import { readdirSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { withStaging } from '../../electron/export/staging.ts';
import { tryLock } from '../../electron/store/file-lock.ts';
import { scratch } from '../support/folders.ts';

vi.mock('../../electron/store/file-lock.ts', { spy: true });
afterEach(() => vi.mocked(tryLock).mockReset());

test('exports that start together work one at a time', async () => {
  const folder = scratch();
  let working = 0;
  async function work() {
    const others = working++;
    await setTimeout(5);
    working--;
    return others;
  }
  expect(await Promise.all(Array.from({ length: 6 }, () => withStaging(folder, 'a', {}, work)))).toEqual(
    Array(6).fill(0),
  );
  expect(readdirSync(folder)).toEqual([]);
});

test('where locks do not work, one export goes ahead and a second is refused', async () => {
  vi.mocked(tryLock).mockReturnValue(undefined);
  const folder = scratch();
  const second = () => withStaging(folder, 'a', {}, async () => 'written').catch(({ message }) => message);
  expect(await withStaging(folder, 'a', {}, second)).toContain('Another export is writing');
  expect(readdirSync(folder)).toEqual([]);
});
