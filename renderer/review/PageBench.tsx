// One page under review: the picture, the text, and what can be done about it.
import { type ReactElement, useState } from 'react';
import type { Block } from '../../shared/blocks.ts';
import { editable } from '../../shared/editing/identity.ts';
import type { Box } from '../../shared/geometry.ts';
import type { PageDetail } from '../../shared/review.ts';
import { useKeys } from '../app/keys.ts';
import { notify } from '../app/Notices.tsx';
import { EarlierReview } from '../controls/EarlierReview.tsx';
import { DecisionBar } from './DecisionBar.tsx';
import { Findings } from './Findings.tsx';
import { ImagePane } from './image/ImagePane.tsx';
import { PageHeading } from './PageHeading.tsx';
import { Rivals } from './Rivals.tsx';
import { doubtsOf, gridAt, openingSpot, type Spot, spotAt } from './spots.ts';
import { type TextTab, TextPane } from './text/TextPane.tsx';
import { MendTools } from './tools/MendTools.tsx';
import { OverruleDialog } from './tools/OverruleDialog.tsx';
import { useBoxReading } from './tools/use-box-reading.ts';
import type { Draft } from './use-page.ts';

interface Props {
  page: PageDetail;
  draft: Draft;
  /** A place whose word is marked when the page opens. */
  mark: Box | undefined;
  search: string;
  onDecided(stored: Promise<boolean>): void;
  onReopened(): void;
  onShowDocument(): void;
}

export function PageBench({ page, draft, mark, search, onDecided, onReopened, onShowDocument }: Props): ReactElement {
  const [tab, setTab] = useState<TextTab>('result');
  const [spot, setSpot] = useState(() =>
    mark ? spotAt(draft.blocks, mark) : search ? undefined : openingSpot(page.diagnoses),
  );
  const [overruling, setOverruling] = useState<string>();
  const boxReading = useBoxReading(page, draft);
  // Fixed at first sight of a reading, so that the count stays put while words are mended.
  const [visited, setVisited] = useState<{ doubts: Spot[]; at: number; of: Block[] }>();
  const walk = visited?.of === page.blocks ? visited : undefined;
  const doubts = walk?.doubts ?? doubtsOf(draft.blocks, page.diagnoses);

  function stepDoubt(by: 1 | -1): void {
    if (doubts.length === 0) return notify('Nothing on this page is in doubt.');
    const at = ((walk?.at ?? (by > 0 ? -1 : 0)) + by + doubts.length) % doubts.length;
    setVisited({ doubts, at, of: page.blocks });
    setSpot({ ...doubts[at]!, zoom: true });
  }

  /** `written` is for the text of a person or a model. */
  function adopt(blocks: Block[], written = true): void {
    draft.replace(editable(blocks, written));
    setVisited(undefined);
    setSpot(undefined);
    setTab((shown) => (shown === 'edit' ? shown : 'result'));
  }

  const grid = gridAt(draft.blocks, spot);
  function switchGrid(): void {
    if (!grid) return notify('This page has no table, and no text as printed.');
    // The mark stays on it, so that the same key turns it back.
    setSpot({ box: grid.box });
    boxReading.arrange(grid, grid.kind === 'table' ? 'preformatted' : 'table');
  }

  useKeys({ nextDoubt: () => stepDoubt(1), previousDoubt: () => stepDoubt(-1) });

  return (
    <div className="bench">
      <PageHeading page={page} onShowDocument={onShowDocument} />
      <ImagePane page={page} blocks={draft.blocks} spot={spot} onSpot={setSpot} boxReading={boxReading} />
      <section className="text-side" aria-label="Text">
        <div className="text-stack">
          <div className="text-notes">
            <EarlierReview review={page.earlierReview} onUse={adopt} />
            <Findings page={page} blocks={draft.blocks} search={search} onSpot={setSpot} onOverrule={setOverruling} />
          </div>
          <Rivals diagnoses={page.diagnoses} draft={draft} spot={spot} onSpot={setSpot} />
          <MendTools
            page={page}
            marked={spot?.fromCaret && page.doubtfulGlyphs.length > 0 ? undefined : spot?.word}
            doubts={doubts.length}
            doubtAt={walk?.at}
            onNextDoubt={() => stepDoubt(1)}
            grid={grid}
            onSwitchGrid={switchGrid}
            onBlocks={(blocks) => adopt(blocks, false)}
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
            onOverrule={setOverruling}
            onArrange={boxReading.arrange}
          />
        </div>
        <DecisionBar
          page={page}
          draft={draft}
          tab={tab}
          onDecided={onDecided}
          onReopened={onReopened}
          onUseSuggestion={() => adopt(page.suggestion!.blocks)}
        />
      </section>
      {overruling && <OverruleDialog page={page} name={overruling} onClose={() => setOverruling(undefined)} />}
    </div>
  );
}
