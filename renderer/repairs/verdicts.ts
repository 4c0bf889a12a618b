// A verdict reads pages again, which goes on while the reviewer is on other screens. So it belongs to none of them.
import { messageOf } from '../../shared/errors.ts';
import type { GlyphRepair, RepairVerdict } from '../../shared/review.ts';
import { dismissNotice, notifyFailure } from '../app/Notices.tsx';
import { refreshAll } from '../app/queries.ts';
import { signal } from '../app/signal.ts';
import { judgeRepairs } from '../review/tools/rulings.ts';

export const verdictUnderWay = signal<AbortController | undefined>(undefined);

export async function giveVerdict(repairs: readonly GlyphRepair[], verdict: RepairVerdict): Promise<void> {
  if (verdictUnderWay.get()) return;
  // What the last verdict changed would pass for this one's result.
  dismissNotice();
  const stop = new AbortController();
  verdictUnderWay.set(stop);
  const glyphs = repairs.map(({ glyph: { key, claim, guess } }) => ({ key, claim, guess }));
  await judgeRepairs({ id: repairs[0]!.example.id, glyphs, verdict }, stop.signal).catch((error: unknown) => {
    if (!stop.signal.aborted) notifyFailure(`Your verdict on the repair was not stored. ${messageOf(error)}`);
  });
  await refreshAll();
  verdictUnderWay.set(undefined);
}
