// One page under review: the picture, the text, and what can be done about it.
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Block } from '../../shared/blocks.ts';
import { replaceRegion, tidied } from '../../shared/corrections.ts';
import type { Box } from '../../shared/geometry.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import type { PageDetail } from '../../shared/review.ts';
import { notify, notifyFailure } from '../app/Notices.tsx';
import { useAudit } from '../app/app-context.ts';
import { call, inTurn } from '../app/bridge.ts';
import { useKeys } from '../app/keys.ts';
import { refreshAfterDecision } from '../app/queries.ts';
import { DecisionBar } from './DecisionBar.tsx';
import { Findings } from './Findings.tsx';
import { PageHeading } from './PageHeading.tsx';
import { ImagePane } from './image/ImagePane.tsx';
import { doubtsOf, type Spot } from './spots.ts';
import { type TextTab, TextPane } from './text/TextPane.tsx';
import { MendTools } from './tools/MendTools.tsx';
import { useDraft } from './use-draft.ts';

interface Props {
  page: PageDetail;
  search: string;
  onDecided(): void;
  /** The decision could not be stored. */
  onRefused(): void;
  onShowDocument(): void;
}

export function PageBench({ page, search, onDecided, onRefused, onShowDocument }: Props): ReactElement {
  const { id } = page;
  const { languages } = useAudit().settings;
  const draft = useDraft(page);
  const [tab, setTab] = useState<TextTab>('result');
  const [spot, setSpot] = useState<Spot>();
  // Fixed at first sight, so that the count stays put while words are mended.
  const [visited, setVisited] = useState<{ doubts: Spot[]; at: number; version: number }>();
  const walk = visited?.version === draft.version ? visited : undefined;
  const doubts = walk?.doubts ?? doubtsOf(draft.blocks, page.diagnoses);

  function stepDoubt(by: 1 | -1): void {
    if (doubts.length === 0) return notify('Nothing on this page is in doubt.');
    const at = ((walk?.at ?? (by > 0 ? -1 : 0)) + by + doubts.length) % doubts.length;
    setVisited({ doubts, at, version: draft.version });
    setSpot({ ...doubts[at]!, zoom: true });
  }

  /** The next page shows at once; if storing fails, this one comes back with the cause. */
  function decide(store: () => Promise<void>): void {
    inTurn(store).then(
      () => refreshAfterDecision(id),
      (error: unknown) => {
        notifyFailure(error);
        onRefused();
      },
    );
    onDecided();
  }

  function accept(): void {
    if (!draft.edited) return decide(() => call('decide', { id, decision: 'accepted' }));
    const blocks = tidied(draft.blocks);
    const asSuggested = page.suggestion && toPlainText(page.suggestion.blocks) === toPlainText(blocks);
    decide(() => call('correct', { id, blocks, source: asSuggested ? 'model' : 'reviewer' }));
  }

  function adopt(blocks: Block[]): void {
    draft.replace(blocks);
    setSpot(undefined);
    setTab((shown) => (shown === 'edit' ? shown : 'result'));
  }

  // OCR answers later, and must not undo what was typed in the meantime.
  const splice = useRef<(box: Box, fresh: Block[]) => void>(undefined);
  useEffect(() => {
    splice.current = (box, fresh) => adopt(replaceRegion(draft.blocks, box, fresh));
    return () => void (splice.current = undefined);
  });

  async function readRegion(box: Box): Promise<void> {
    const fresh = await call('readRegion', { id, box, languages });
    if (fresh.length === 0) return notify('No text was recognised in that box.');
    splice.current?.(box, fresh);
    notify(`Read as: ${toPlainText(fresh).slice(0, 120)}`);
  }

  const exclude = (): void => decide(() => call('decide', { id, decision: 'excluded' }));
  useKeys({
    accept,
    save: accept,
    exclude,
    nextDoubt: () => stepDoubt(1),
    previousDoubt: () => stepDoubt(-1),
  });

  return (
    <div className="bench">
      <PageHeading page={page} onShowDocument={onShowDocument} />
      <ImagePane page={page} blocks={draft.blocks} spot={spot} onSpot={setSpot} onRegion={readRegion} />
      <section className="text-side" aria-label="Text">
        <Findings page={page} onSpot={setSpot} />
        <MendTools
          page={page}
          doubts={doubts.length}
          doubtAt={walk?.at}
          onNextDoubt={() => stepDoubt(1)}
          onBlocks={adopt}
          onSuggested={() => setTab('model')}
        />
        <TextPane
          page={page}
          draft={draft}
          tab={tab}
          onTab={setTab}
          spot={spot}
          onSpot={setSpot}
          search={search}
          onAdopt={adopt}
        />
        <DecisionBar page={page} draft={draft} typing={tab === 'edit'} onAccept={accept} onExclude={exclude} />
      </section>
    </div>
  );
}
