import { useEffect, useEffectEvent } from 'react';
import type { Block } from '../../shared/blocks.ts';
import { withMovedBoxes } from '../../shared/moved-words.ts';
import type { PageDetail } from '../../shared/review.ts';
import { refreshAfterDecision, useCall } from '../app/queries.ts';
import { useSignal } from '../app/signal.ts';
import { connected } from '../app/web-bridge.ts';
import { editsOf, type Write } from './page-edits.ts';

export interface Draft {
  /** The edits, or else the page as it is stored. */
  blocks: Block[];
  edited: boolean;
  /** `field` names where they were typed, since typing that goes on there is one step of undo. */
  type(blocks: Block[], field: string): void;
  replace(blocks: Block[]): void;
  /** For a new reading. Discarding it brings back the edits from before. */
  offer(blocks: Block[]): void;
  offered: boolean;
  discard(): void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
  /** Resolves to whether it was stored. */
  decide(write: Write): Promise<boolean>;
  /** The choice after a write that was refused because the page had been changed elsewhere. */
  conflict: { keepMine(): void; takeTheirs(): void } | undefined;
}

/** The stored page and this window's edits come from one hook, so that neither is ever a render behind the other. */
export function usePage(id: number): { page?: PageDetail; draft?: Draft; error?: string } {
  const { data: page, error } = useCall('page', { id });
  const edits = editsOf(id);
  const { past, future, unsaved, offered = false, refused } = useSignal(edits.state);
  // A draft that was typed while the connection was down goes once it is back.
  const online = useSignal(connected);
  const resend = useEffectEvent(() => void (page && !refused && edits.saveDraft(page)));
  useEffect(() => void (online && resend()), [online]);
  if (!page) return { error: error?.message };
  const edit = unsaved ? unsaved.blocks : page.draft;
  const draft: Draft = {
    blocks: edit ?? page.blocks,
    edited: edit !== null,
    type: (blocks, field) => edits.change(page, withMovedBoxes(blocks, page.blocks), field),
    replace: (blocks) => edits.change(page, blocks),
    offer: (blocks) => edits.offer(page, blocks),
    offered,
    discard: () => (offered ? edits.undo(page) : edits.change(page, null)),
    undo: past.length > 0 ? () => edits.undo(page) : undefined,
    redo: future.length > 0 ? () => edits.redo(page) : undefined,
    decide: (write) => edits.decide(page, write).finally(refreshAfterDecision),
    conflict: refused && {
      keepMine: () => void edits.keepMine(page).finally(refreshAfterDecision),
      takeTheirs: () => edits.takeTheirs(),
    },
  };
  return { page, draft, error: error?.message };
}
