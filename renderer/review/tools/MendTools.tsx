import { type ReactElement, useState } from 'react';
import type { Block, Word } from '../../../shared/blocks.ts';
import type { PageDetail } from '../../../shared/review.ts';
import { count } from '../../../shared/wording.ts';
import { useKeys } from '../../app/keys.ts';
import { notify } from '../../app/Notices.tsx';
import { KeyButton } from '../../controls/KeyButton.tsx';
import { GlyphDialog } from './GlyphDialog.tsx';
import { ModelDialog } from './ModelDialog.tsx';
import { ReadAgainDialog } from './ReadAgainDialog.tsx';

interface Props {
  page: PageDetail;
  marked: Word | undefined;
  doubts: number;
  doubtAt: number | undefined;
  /** The table, or the text as printed, that can be turned into the other. */
  grid: Block | undefined;
  onSwitchGrid(): void;
  onNextDoubt(): void;
  onBlocks(blocks: Block[]): void;
  onSuggested(): void;
}

export function MendTools(props: Props): ReactElement {
  const { page, marked, doubts, doubtAt, grid, onSwitchGrid, onNextDoubt, onBlocks, onSuggested } = props;
  const [open, setOpen] = useState<'glyphs' | 'readAgain' | 'model'>();
  const close = (): void => setOpen(undefined);
  const hasGlyphs = page.doubtfulGlyphs.length > 0;
  const hasFont = hasGlyphs || page.coverage.confirmed + page.coverage.notJudged > 0 || !!page.repairedGlyphs?.length;
  const commands = {
    glyphs: () => (hasFont ? setOpen('glyphs') : notify('No font draws the text of this page. Edit it instead.')),
    readAgain: () => setOpen('readAgain'),
    model: () => setOpen('model'),
  };
  useKeys({ ...commands, switchGrid: onSwitchGrid });
  return (
    <div className="tool-bar wrap">
      {doubts > 0 && (
        <KeyButton data-repeats command="nextDoubt" onClick={onNextDoubt}>
          {doubtAt === undefined ? count(doubts, 'place') : `Place ${doubtAt + 1} of ${doubts}`}
        </KeyButton>
      )}
      {hasFont && (
        <KeyButton quiet={!hasGlyphs} command="glyphs" onClick={commands.glyphs}>
          Fix the font
        </KeyButton>
      )}
      {grid && (
        <KeyButton quiet={grid.kind === 'table'} command="switchGrid" onClick={onSwitchGrid}>
          {grid.kind === 'table' ? 'As printed' : 'As a grid'}
        </KeyButton>
      )}
      <span className="grow" />
      <KeyButton quiet command="readAgain" onClick={commands.readAgain}>
        Read again
      </KeyButton>
      <KeyButton quiet command="model" onClick={commands.model}>
        Ask a model
      </KeyButton>
      {open === 'glyphs' && <GlyphDialog page={page} word={marked} onClose={close} />}
      {open === 'readAgain' && <ReadAgainDialog page={page} onBlocks={onBlocks} onClose={close} />}
      {open === 'model' && <ModelDialog page={page} onSuggested={onSuggested} onClose={close} />}
    </div>
  );
}
