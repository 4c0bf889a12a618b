import { type ReactElement, useMemo, useRef } from 'react';
import type { Furniture } from '../../../shared/blocks.ts';
import { allWords } from '../../../shared/editing/identity.ts';
import { furnitureName, putBackFurniture } from '../../../shared/overrules.ts';
import type { PageDetail } from '../../../shared/review.ts';
import { useKeys } from '../../app/keys.ts';
import { notify } from '../../app/Notices.tsx';
import { KeyButton } from '../../controls/KeyButton.tsx';
import { Editor } from '../editor/Editor.tsx';
import { focusEditor } from '../editor/open-view.ts';
import { swapAlternative } from '../editor/word-commands.ts';
import { layoutDoubts, type Spot } from '../spots.ts';
import type { BoxReading } from '../tools/use-box-reading.ts';
import type { Draft } from '../use-page.ts';
import { Alternative } from './Alternative.tsx';
import { Changes } from './Changes.tsx';
import { Rendered } from './Rendered.tsx';
import { SuggestionView } from './SuggestionView.tsx';

export type TextTab = 'result' | 'edit' | 'changes' | 'model';

/** As a share of the pane. The rest stays in view, to read on from. */
const SCROLL_STEP = 0.8;

interface Props {
  page: PageDetail;
  draft: Draft;
  tab: TextTab;
  onTab(tab: TextTab): void;
  spot: Spot | undefined;
  onSpot(spot: Spot): void;
  search: string;
  onOverrule(name: string): void;
  onArrange: BoxReading['arrange'];
}

export function TextPane(props: Props): ReactElement {
  const { page, draft, tab, onTab, spot, onSpot, search, onOverrule, onArrange } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const doubted = useMemo(() => layoutDoubts(page.diagnoses).flatMap(({ regions }) => regions), [page.diagnoses]);
  const marked = spot?.word && allWords(draft.edits.text.editable).find(({ id }) => id === spot.word!.id);
  const disputed = marked?.alternative && (tab === 'result' || tab === 'edit') ? marked : undefined;
  const swap = (): void =>
    disputed ? draft.run(swapAlternative(disputed.id)) : notify('The marked word has no other reading.');
  const scroll = (by: number): void => scroller.current!.scrollBy(0, by * SCROLL_STEP * scroller.current!.clientHeight);
  const edit = (): void => (tab === 'edit' ? focusEditor() : onTab('edit'));
  /** Only the reader's own omission can be overruled. One in an edited text is changed by another edit. */
  function putBack(line: Furniture): void {
    const name = furnitureName(line);
    if (draft.edited || page.status === 'corrected') draft.change((blocks) => putBackFurniture(blocks, [name]));
    else onOverrule(name);
  }
  const toggleChanges = (): void => onTab(tab === 'changes' ? 'result' : 'changes');
  useKeys({
    edit,
    swap,
    swapTyping: swap,
    textDown: () => scroll(1),
    textUp: () => scroll(-1),
    changes: toggleChanges,
    leave: tab === 'result' ? undefined : () => onTab('result'),
  });
  return (
    <>
      <div className="tabs text-tabs" role="group" aria-label="How the text is shown">
        <button aria-pressed={tab === 'result'} onClick={() => onTab('result')}>
          Result
        </button>
        <KeyButton command="edit" aria-pressed={tab === 'edit'} onClick={edit}>
          Edit
        </KeyButton>
        <KeyButton command="changes" aria-pressed={tab === 'changes'} onClick={toggleChanges}>
          Changes
        </KeyButton>
        {page.suggestion && (
          <button aria-pressed={tab === 'model'} onClick={() => onTab('model')}>
            Suggestion
          </button>
        )}
        <span className="edited">
          {draft.edited && (
            <>
              ✎ Edited<span>, not yet saved</span>
            </>
          )}
        </span>
        {(draft.undo ?? draft.redo) && (
          <>
            <KeyButton
              hideKey
              data-repeats
              command="undoEdit"
              aria-label="Step back"
              disabled={!draft.undo}
              onClick={draft.undo}
            >
              ↶
            </KeyButton>
            <KeyButton
              hideKey
              data-repeats
              command="redoEdit"
              aria-label="Step forward"
              disabled={!draft.redo}
              onClick={draft.redo}
            >
              ↷
            </KeyButton>
          </>
        )}
      </div>
      <div key={tab} ref={scroller} className="text-scroller" tabIndex={0} role="group" aria-label="The page’s text">
        {tab === 'result' && (
          <Rendered
            blocks={draft.blocks}
            doubted={doubted}
            spot={spot}
            search={search}
            onSpot={onSpot}
            onEdit={edit}
            onPutBack={putBack}
          />
        )}
        {tab === 'edit' && <Editor draft={draft} doubted={doubted} spot={spot} onSpot={onSpot} onArrange={onArrange} />}
        {tab === 'changes' && <Changes page={page} blocks={draft.blocks} spot={spot} onSpot={onSpot} />}
        {tab === 'model' && page.suggestion && <SuggestionView suggestion={page.suggestion} ours={draft.blocks} />}
        {disputed && <Alternative word={disputed} typing={tab === 'edit'} onSwap={swap} />}
      </div>
    </>
  );
}
