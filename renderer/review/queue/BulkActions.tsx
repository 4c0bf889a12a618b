import { type ReactElement, useState } from 'react';
import { count } from '../../../shared/wording.ts';
import { call, inTurn } from '../../app/bridge.ts';
import { notify } from '../../app/Notices.tsx';
import { unlessMovedOn } from '../../app/slips.ts';
import { perform } from '../../app/use-action.ts';
import { ConfirmDialog } from '../../controls/ConfirmDialog.tsx';
import { NoteField, rememberNote } from '../../controls/NoteField.tsx';
import { shownPages } from '../use-shown.ts';

const VERBS = { accepted: 'Accept', excluded: 'Exclude' } as const;

interface Bulk {
  decision: keyof typeof VERBS;
  /** As they were when the button was pressed, though an audit may be adding to the list. */
  ids: number[];
  note?: string;
}

interface Props {
  listed: readonly number[];
  picked: ReadonlySet<number>;
  onUnpick(): void;
  onDecided(ids: readonly number[]): void;
}

/** Asks first, unless it accepts pages that were picked and have each been shown. */
export function BulkActions({ listed, picked, onUnpick, onDecided }: Props): ReactElement {
  const [asking, setAsking] = useState<Bulk>();
  const unseen = (ids: readonly number[]): number => ids.filter((id) => !shownPages.has(id)).length;

  async function decide({ decision, ids, note = '' }: Bulk): Promise<void> {
    rememberNote(note);
    onUnpick();
    const goOn = unlessMovedOn();
    const decided = await inTurn(() => call('decideInBulk', { ids, decision, note }));
    goOn(() => onDecided(ids));
    const passed = ids.length - decided;
    const rest =
      passed > 0 ? ` Passed over ${passed.toLocaleString('en')} that need a decision of their own or have one.` : '';
    notify(
      decided > 0 ? `${count(decided, 'page')} ${decision}.${rest} U undoes it.` : `No page was ${decision}.${rest}`,
    );
  }

  function start(decision: Bulk['decision']): void {
    const ids = [...(picked.size > 0 ? picked : listed)];
    if (decision === 'accepted' && picked.size > 0 && unseen(ids) === 0) perform(decide({ decision, ids }));
    else setAsking({ decision, ids });
  }

  return (
    <>
      {(['accepted', 'excluded'] as const).map((decision) => (
        <button key={decision} className="quiet" onClick={() => start(decision)}>
          {VERBS[decision]} {picked.size > 0 ? 'these' : 'all'}
        </button>
      ))}
      {asking && (
        <ConfirmDialog
          title={`${VERBS[asking.decision]} ${count(asking.ids.length, 'page')}?`}
          verb={`${VERBS[asking.decision]} ${count(asking.ids.length, 'page')}`}
          fields={
            asking.decision === 'excluded' && (
              <NoteField excluding value={asking.note ?? ''} onChange={(note) => setAsking({ ...asking, note })} />
            )
          }
          onConfirm={() => decide(asking)}
          onClose={() => setAsking(undefined)}
        >
          {unseen(asking.ids) > 0 && `You have not seen ${unseen(asking.ids).toLocaleString('en')} of them. `}
          Pages that have a decision or a draft are passed over.
        </ConfirmDialog>
      )}
    </>
  );
}
