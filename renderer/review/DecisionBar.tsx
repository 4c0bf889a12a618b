import { type ReactElement, useEffect } from 'react';
import { tidied } from '../../shared/corrections.ts';
import { isDecision } from '../../shared/page.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import type { PageDetail } from '../../shared/review.ts';
import { call } from '../app/bridge.ts';
import { useKeys } from '../app/keys.ts';
import { dismissNotice, notify } from '../app/Notices.tsx';
import { KeyButton } from '../controls/KeyButton.tsx';
import type { Write } from './page-edits.ts';
import type { TextTab } from './text/TextPane.tsx';
import type { Draft } from './use-page.ts';
import { useShown } from './use-shown.ts';

interface Props {
  page: PageDetail;
  draft: Draft;
  tab: TextTab;
  /** The next page shows at once. `stored` says later whether the decision held. */
  onDecided(stored: Promise<boolean>): void;
  onReopened(): void;
  onUseSuggestion(): void;
}

export function DecisionBar({ page, draft, tab, onDecided, onReopened, onUseSuggestion }: Props): ReactElement {
  const { id, suggestion } = page;
  const shown = useShown(id);
  // The notice only leads here, and would cover the choice.
  const conflicted = draft.conflict !== undefined;
  useEffect(() => void (conflicted && dismissNotice()), [conflicted]);

  function decide(write: Write): void {
    if (draft.conflict) notify('First choose which changes to keep.');
    else if (!shown) notify('Nothing was decided, since this page had not been shown yet.');
    else onDecided(draft.decide(write));
  }

  function accept(): void {
    // That tab shows the page's own text struck out, so the key takes the model's, to be looked at and then saved.
    if (tab === 'model') return onUseSuggestion();
    if (!draft.edited) return decide((seen) => call('decide', { id, seen, decision: 'accepted' }));
    const blocks = tidied(draft.blocks);
    const source = suggestion && toPlainText(suggestion.blocks) === toPlainText(blocks) ? 'model' : 'reviewer';
    decide((seen) => call('correct', { id, seen, blocks, source }));
  }

  const exclude = (): void => decide((seen) => call('decide', { id, seen, decision: 'excluded' }));
  const reopen = (): void => void draft.decide((seen) => call('reopen', { id, seen })).then(onReopened);
  useKeys({ accept, save: accept, exclude, undoEdit: () => draft.undo?.(), redoEdit: () => draft.redo?.() });

  if (draft.conflict) {
    return (
      <div className="decision-bar conflict" role="alert">
        <span>This page was changed in another window or by an undo, so your change is not stored.</span>
        <button onClick={draft.conflict.keepMine}>Keep mine</button>
        <button onClick={draft.conflict.takeTheirs}>Take theirs</button>
      </div>
    );
  }
  const typing = tab === 'edit';
  return (
    <div className="decision-bar">
      <KeyButton command={typing ? 'save' : 'accept'} className="primary" aria-disabled={!shown} onClick={accept}>
        {tab === 'model' ? 'Use this text' : draft.edited ? 'Save correction' : 'Accept'}
      </KeyButton>
      <KeyButton command="exclude" hideKey={typing} aria-disabled={!shown} onClick={exclude}>
        Exclude
      </KeyButton>
      <span className="grow" />
      {draft.edited && (
        <button className="quiet" onClick={draft.discard}>
          {draft.offered ? 'Discard this reading' : 'Discard edits'}
        </button>
      )}
      {!draft.edited && isDecision(page.status) && (
        <button className="quiet" onClick={reopen}>
          Take the decision back
        </button>
      )}
    </div>
  );
}
