// Calls that change how pages are read. They wait for earlier writes, but hold up no later ones, as they can be slow.
import type { Input } from '../../../shared/contract/calls.ts';
import type { Reread } from '../../../shared/review.ts';
import { count } from '../../../shared/wording.ts';
import { call, earlierWrites } from '../../app/bridge.ts';
import { notify } from '../../app/Notices.tsx';

async function rule(send: () => Promise<Reread>): Promise<void> {
  await earlierWrites();
  const { changed, corrected, waiting } = await send();
  const kept =
    corrected > 0 ? ` ${count(corrected, 'corrected page keeps its', 'corrected pages keep their')} text.` : '';
  const rest = waiting > 0 ? ` ${count(waiting, 'more waits', 'more wait')} for the next audit.` : '';
  notify(`${changed > 0 ? count(changed, 'page') : 'No page’s text'} changed.${kept}${rest} U undoes it.`);
}

export const fixGlyphs = (id: number, fixes: Record<string, string>, signal: AbortSignal): Promise<void> =>
  rule(() => call('fixGlyphs', { id, fixes }, signal));

export const judgeRepairs = (input: Input<'judgeRepairs'>, signal: AbortSignal): Promise<void> =>
  rule(() => call('judgeRepairs', input, signal));

export const overrule = (input: Input<'overrule'>, signal: AbortSignal): Promise<void> =>
  rule(() => call('overrule', input, signal));
