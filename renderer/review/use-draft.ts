import { useRef, useState } from 'react';
import type { Block } from '../../shared/blocks.ts';
import type { PageDetail } from '../../shared/review.ts';
import { notifyFailure } from '../app/Notices.tsx';
import { call, inTurn } from '../app/bridge.ts';
import { queryClient } from '../app/queries.ts';

export interface Draft {
  /** The edits, or else the page as it is stored. */
  blocks: Block[];
  edited: boolean;
  /** Rises when the blocks are replaced other than by typing, so that the fields start afresh. */
  version: number;
  type(blocks: Block[]): void;
  /** Null discards the edits. */
  replace(blocks: Block[] | null): void;
  /** Takes back the last `replace`. */
  stepBack: (() => void) | undefined;
}

/** Every change goes to the store at once, so closing the window loses nothing. */
export function useDraft(page: PageDetail): Draft {
  const { id } = page;
  // Until something is changed here the stored draft shows, which an undo may alter.
  const [own, setOwn] = useState<{ blocks: Block[] | null }>();
  const [earlier, setEarlier] = useState<(Block[] | null)[]>([]);
  const [version, setVersion] = useState(0);
  const unsaved = useRef<{ blocks: Block[] | null }>(undefined);
  const draft = own ? own.blocks : page.draft;

  function keep(blocks: Block[] | null): void {
    setOwn({ blocks });
    queryClient.setQueryData<PageDetail>(['page', { id }], (stored) => stored && { ...stored, draft: blocks });
    const waiting = unsaved.current;
    unsaved.current = { blocks };
    if (waiting) return;
    inTurn(() => {
      const latest = unsaved.current!;
      unsaved.current = undefined;
      return call('saveDraft', { id, ...latest });
    }).catch(notifyFailure);
  }

  function swap(blocks: Block[] | null, history: (Block[] | null)[]): void {
    keep(blocks);
    setEarlier(history);
    setVersion(version + 1);
  }

  return {
    blocks: draft ?? page.blocks,
    edited: draft !== null,
    version,
    type: keep,
    replace: (blocks) => swap(blocks, [...earlier, draft]),
    stepBack: earlier.length > 0 ? () => swap(earlier.at(-1) ?? null, earlier.slice(0, -1)) : undefined,
  };
}
