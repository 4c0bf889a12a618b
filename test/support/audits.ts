import { onTestFinished } from 'vitest';
import { records } from '../../electron/library/index.ts';
import { Service } from '../../electron/service/service.ts';
import { paragraphAt, wordsOf } from '../../shared/corrections.ts';

export const recordsOf = (db, options) => Array.fromAsync(records(db, options));

/** Such as `{ 'a.pdf#1': 'Some text.' }`. */
export const textsOf = async (db) =>
  Object.fromEntries((await recordsOf(db)).map(({ file, page, text }) => [`${file}#${page}`, text]));

export const statusesOf = async (db) => (await recordsOf(db)).map(({ status }) => status);

const BOX = [72, 100, 400, 130];
export const typed = (text) => [paragraphAt(BOX, wordsOf(text, BOX))];

/** The service with that audit open. `call` throws what the service refuses. */
export async function reviewer(db) {
  const service = new Service();
  onTestFinished(() => service.close());
  await service.openAudit(db);
  async function call(name, input = {}) {
    const reply = await service.call(name, input);
    if ('error' in reply) throw new Error(reply.error);
    return reply.value;
  }
  return {
    service,
    call,
    find: (filter = {}, order = 'document') => call('findPages', { filter, order }),
    correct: (id, text) => call('correct', { id, blocks: typed(text), source: 'reviewer' }),
  };
}
