import { useState } from 'react';
import { type Block, joinWords } from '../../../shared/blocks.ts';
import { type Arrangement, withBlockAs, withTableRead } from '../../../shared/editing/grid-tools.ts';
import { allWords, editable } from '../../../shared/editing/identity.ts';
import { aroundWholeWords, withRegionRead } from '../../../shared/editing/read-again.ts';
import { type Box, grown, holdsCentre, intersection } from '../../../shared/geometry.ts';
import type { PageDetail } from '../../../shared/review.ts';
import { useAudit } from '../../app/app-context.ts';
import { ask } from '../../app/bridge.ts';
import { notify } from '../../app/Notices.tsx';
import { useAction } from '../../app/use-action.ts';
import type { Draft } from '../use-page.ts';

const QUOTED_CHARACTERS = 120;
/** In points around a block, to take in the rules that frame it. */
const FRAME_MARGIN = 3;

export type BoxWay = 'readRegion' | 'readAsTable';

export interface BoxReading {
  /** The box that is being read. */
  box: Box | undefined;
  error: string | undefined;
  read(box: Box, way: BoxWay): void;
  /** Arranges one block's words anew, as they lie on the page. */
  arrange(block: Block, kind: Arrangement): void;
  cancel(): void;
}

/** The reviewer can go on typing meanwhile. The answer changes none of that, and leaves the caret with its word. */
export function useBoxReading({ id, width, height }: PageDetail, { edits, change }: Draft): BoxReading {
  const { languages } = useAudit().settings;
  const action = useAction();
  const [box, setBox] = useState<Box>();

  function read(region: Box, way: BoxWay): void {
    const asked = edits.text.placed;
    const known = allWords([...asked, ...edits.text.read]);
    const words = way === 'readAsTable' ? known.filter((word) => holdsCentre(region, word.box)) : known;
    start(way, aroundWholeWords(region, words), (fresh) => {
      if (fresh.length === 0) return notify('No text was recognised in that box.');
      if (way === 'readAsTable') return change((blocks) => withTableRead(blocks, region, fresh), true);
      change((blocks) => withRegionRead(blocks, region, editable(fresh), asked), true);
      const inside = allWords(editable(fresh)).filter((word) => holdsCentre(region, word.box));
      notify(
        inside.length > 0 ? `Read as: ${joinWords(inside).slice(0, QUOTED_CHARACTERS)}` : 'No word lies in that box.',
      );
    });
  }

  function arrange(block: Block, kind: Arrangement): void {
    start(kind === 'table' ? 'readAsTable' : 'readAsPrinted', grown(block.box, FRAME_MARGIN), (fresh) => {
      if (kind === 'table' && !fresh.some((one) => one.kind === kind)) return notify('No grid fits this text.');
      change((blocks) => withBlockAs(blocks, block, kind, fresh), true);
    });
  }

  function start(way: BoxWay | 'readAsPrinted', region: Box, apply: (fresh: Block[]) => void): void {
    const onPage = intersection(region, [0, 0, width, height]);
    action.cancel();
    setBox(onPage);
    action.read((signal) => ask(way, { id, box: onPage, languages }, signal), apply);
  }

  return { box: action.busy ? box : undefined, error: action.error, read, arrange, cancel: action.cancel };
}
