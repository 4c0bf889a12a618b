import { type ReactElement, useEffect, useState } from 'react';
import { toPlainText } from '../../shared/plain-text.ts';
import type { PageDetail } from '../../shared/review.ts';
import { call } from '../app/bridge.ts';
import { useKeys } from '../app/keys.ts';
import { dismissNotice, notify } from '../app/Notices.tsx';
import { KeyButton } from '../controls/KeyButton.tsx';
import { DecisionDialog, type Verdict, verdictOn } from './DecisionDialog.tsx';
import { DecisionLine } from './DecisionLine.tsx';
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
  const [asking, setAsking] = useState<'exclusion' | 'note'>();
  // The notice only leads here, and would cover the choice.
  const conflicted = draft.conflict !== undefined;
  useEffect(() => void (conflicted && dismissNotice()), [conflicted]);

  function whenReady(go: () => void): void {
    if (draft.conflict) notify('First choose which changes to keep.');
    else if (!shown) notify('Nothing was decided, since this page had not been shown yet.');
    else go();
  }

  const store = (write: Write): void => whenReady(() => onDecided(draft.decide(write)));

  function decide(decision: Verdict, note = (verdictOn(page) === decision && page.review?.note) || ''): void {
    if (decision !== 'accepted' || !draft.edited) return store((seen) => call('decide', { id, seen, decision, note }));
    const blocks = draft.edits.text.correction;
    const source = suggestion && toPlainText(suggestion.blocks) === toPlainText(blocks) ? 'model' : 'reviewer';
    store((seen) => call('correct', { id, seen, blocks, source, note }));
  }

  // That tab shows the page's own text struck out, so the key takes the model's, to be looked at and then saved.
  const accept = (): void => (tab === 'model' ? onUseSuggestion() : decide('accepted'));
  const wrong = (): void => decide('wrong');
  const exclude = (): void => whenReady(() => setAsking('exclusion'));
  const note = (): void => whenReady(() => setAsking('note'));
  const reopen = (): void => void draft.decide((seen) => call('reopen', { id, seen })).then(onReopened);
  useKeys({
    accept,
    save: accept,
    wrong,
    exclude,
    note,
    undoEdit: () => draft.undo?.(),
    redoEdit: () => draft.redo?.(),
  });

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
    <>
      {page.review && <DecisionLine review={page.review} onReopen={draft.edited ? undefined : reopen} />}
      {!page.review && (page.recalled || page.sample) && (
        <p className="decision-line muted">
          {page.recalled
            ? 'Flagged because pages of its kind failed a spot check.'
            : 'Spot check: does the text say what the page shows?'}
        </p>
      )}
      <div className="decision-bar">
        <KeyButton command={typing ? 'save' : 'accept'} className="primary" aria-disabled={!shown} onClick={accept}>
          {tab === 'model' ? 'Use this text' : draft.edited ? 'Save correction' : page.sample ? 'Right' : 'Accept'}
        </KeyButton>
        {!draft.edited && (
          <KeyButton command="wrong" hideKey={typing} aria-disabled={!shown} onClick={wrong}>
            <span>Wrong{!page.sample && <span className="if-wide">, cannot fix now</span>}</span>
          </KeyButton>
        )}
        <KeyButton command="exclude" hideKey={typing} aria-disabled={!shown} onClick={exclude}>
          Exclude
        </KeyButton>
        <KeyButton
          command="note"
          className={draft.edited ? 'quiet if-wide' : 'quiet'}
          hideKey={typing}
          aria-disabled={!shown}
          onClick={note}
        >
          Note…
        </KeyButton>
        <span className="grow" />
        {draft.edited && (
          <button className="quiet discard" onClick={draft.discard}>
            <span className="clip">{draft.offered ? 'Discard this reading' : 'Discard edits'}</span>
          </button>
        )}
      </div>
      {asking && (
        <DecisionDialog
          page={page}
          edited={draft.edited}
          excluding={asking === 'exclusion'}
          onDecide={decide}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
