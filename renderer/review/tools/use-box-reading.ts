import { useLayoutEffect, useRef, useState } from 'react';
import type { Block } from '../../../shared/blocks.ts';
import type { Box } from '../../../shared/geometry.ts';
import { toPlainText } from '../../../shared/plain-text.ts';
import type { PageDetail } from '../../../shared/review.ts';
import { rebased, replaceRegion } from '../../../shared/splice.ts';
import { useAudit } from '../../app/app-context.ts';
import { ask } from '../../app/bridge.ts';
import { notify } from '../../app/Notices.tsx';
import { useAction } from '../../app/use-action.ts';
import type { Draft } from '../use-page.ts';

const QUOTED_CHARACTERS = 120;

export interface BoxReading {
  /** The box that is being read. */
  box: Box | undefined;
  error: string | undefined;
  read(box: Box): void;
  cancel(): void;
}

/** The reviewer can go on typing meanwhile. The answer changes none of that, and moves nothing but words. */
export function useBoxReading({ id }: PageDetail, draft: Draft): BoxReading {
  const { languages } = useAudit().settings;
  const action = useAction();
  const [box, setBox] = useState<Box>();
  const latest = useRef(draft);
  useLayoutEffect(() => void (latest.current = draft));

  function read(region: Box): void {
    const asked = draft.blocks;
    function apply(fresh: Block[]): void {
      if (fresh.length === 0) return notify('No text was recognised in that box.');
      const answered = replaceRegion(asked, region, fresh);
      const { blocks, replace } = latest.current;
      replace(blocks === asked ? answered : rebased(blocks, asked, answered));
      notify(`Read as: ${toPlainText(fresh).slice(0, QUOTED_CHARACTERS)}`);
    }
    action.cancel();
    setBox(region);
    action.read((signal) => ask('readRegion', { id, box: region, languages }, signal), apply);
  }

  return { box: action.busy ? box : undefined, error: action.error, read, cancel: action.cancel };
}
