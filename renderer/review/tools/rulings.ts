// Calls that change how pages are read. They wait for earlier writes, but hold up no later ones, as they can be slow.
import type { Input } from '../../../shared/contract/calls.ts';
import type { Reread } from '../../../shared/review.ts';
import { count } from '../../../shared/wording.ts';
import { call, earlierWrites } from '../../app/bridge.ts';
import { notify } from '../../app/Notices.tsx';

async function rule(send: () => Promise<Reread>): Promise<void> {
  await earlierWrites();
  const { changed, waiting } = await send();
  const rest = waiting > 0 ? ` ${count(waiting, 'more waits', 'more wait')} for the next audit.` : '';
  notify(`${changed > 0 ? count(changed, 'page') : 'No page’s text'} changed.${rest} U undoes it.`);
}

export const fixGlyphs = (id: number, fixes: Record<string, string>, signal: AbortSignal): Promise<void> =>
  rule(() => call('fixGlyphs', { id, fixes }, signal));

export const overrule = (input: Input<'overrule'>, signal: AbortSignal): Promise<void> =>
  rule(() => call('overrule', input, signal));
