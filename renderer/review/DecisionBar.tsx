import type { ReactElement } from 'react';
import { DECISIONS } from '../../shared/page.ts';
import type { PageDetail } from '../../shared/review.ts';
import { call, inTurn } from '../app/bridge.ts';
import { perform } from '../app/use-action.ts';
import { KeyButton } from '../controls/KeyButton.tsx';
import type { Draft } from './use-draft.ts';

interface Props {
  page: PageDetail;
  draft: Draft;
  typing: boolean;
  onAccept(): void;
  onExclude(): void;
}

export function DecisionBar({ page, draft, typing, onAccept, onExclude }: Props): ReactElement {
  const decided = DECISIONS.some((decision) => decision === page.status);
  return (
    <div className="decision-bar">
      <KeyButton command={typing ? 'save' : 'accept'} className="primary" onClick={onAccept}>
        {draft.edited ? 'Save correction' : 'Accept'}
      </KeyButton>
      <KeyButton command="exclude" hideKey={typing} onClick={onExclude}>
        Exclude
      </KeyButton>
      <span className="grow" />
      {draft.stepBack && (
        <button className="quiet" title="Take back the last change other than typing" onClick={draft.stepBack}>
          Step back
        </button>
      )}
      {draft.edited && (
        <button className="quiet" onClick={() => draft.replace(null)}>
          Discard edits
        </button>
      )}
      {decided && !draft.edited && (
        <button className="quiet" onClick={() => perform(inTurn(() => call('reopen', { id: page.id })))}>
          Take the decision back
        </button>
      )}
    </div>
  );
}
