import { redo, undo } from 'prosemirror-history';
import type { Command } from 'prosemirror-state';
import { useEffect, useLayoutEffect } from 'react';
import type { Block } from '../../shared/blocks.ts';
import type { PageDetail } from '../../shared/review.ts';
import { useAudit } from '../app/app-context.ts';
import { refreshAfterDecision, useCall } from '../app/queries.ts';
import { signal, useSignal } from '../app/signal.ts';
import { rewrite } from './editor/editor-state.ts';
import { editsOf, type EditsState, forgetIdleEdits, type PageEdits, type Write } from './page-edits.ts';

export interface Draft {
  /** The edits, or else the page as it is stored. Every word has its id. */
  blocks: Block[];
  edits: PageEdits;
  edited: boolean;
  run(command: Command): void;
  /** One step of undo, from the editable blocks as they are by then. If it is `offered`, discarding takes just it back. */
  change(tool: (blocks: Block[]) => Block[], offered?: boolean): void;
  /** Editable blocks for the whole page. Discarding them brings back the edits from before, also after a restart. */
  replace(blocks: Block[]): void;
  /** Discarding takes back a reading, not all the edits. */
  offered: boolean;
  discard(): void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
  /** Resolves to whether it was stored. */
  decide(write: Write): Promise<boolean>;
  /** The choice after a write that was refused because the page had been changed elsewhere. */
  conflict: { keepMine(): void; takeTheirs(): void } | undefined;
}

const NO_EDITS = signal<EditsState>({});

/** The stored page and this window's edits come from one hook, so that neither is ever drawn a frame behind the other. */
export function usePage(id: number): { page?: PageDetail; draft?: Draft; error?: string } {
  const { database } = useAudit();
  const { data: page, error } = useCall('page', { id });
  const edits = page && editsOf(database, page);
  const { unsaved, offered = false, refused } = useSignal(edits?.state ?? NO_EDITS);
  useLayoutEffect(() => page && edits?.see(page), [edits, page]);
  useEffect(() => forgetIdleEdits(id), [id]);
  if (!page || !edits) return { error: error?.message };
  const { text } = edits;
  const run = (command: Command): void => void command(text.state, (tr) => edits.apply(tr));
  const draft: Draft = {
    blocks: text.blocks,
    edits,
    edited: (unsaved ?? page).draft !== null,
    run,
    change: (tool, isOffered) => edits.apply(rewrite(text.state.tr, tool(text.placed)), isOffered),
    replace: (blocks) => edits.apply(text.replacing(blocks), true),
    offered: offered || text.replacedDrafts.length > 0,
    discard: () => (offered ? run(undo) : edits.apply(text.discarding())),
    undo: text.steps.back > 0 ? () => run(undo) : undefined,
    redo: text.steps.forward > 0 ? () => run(redo) : undefined,
    decide: (write) => edits.decide(write).finally(refreshAfterDecision),
    conflict: refused && {
      keepMine: () => void edits.keepMine().finally(refreshAfterDecision),
      takeTheirs: () => edits.takeTheirs(),
    },
  };
  return { page, draft, error: error?.message };
}
