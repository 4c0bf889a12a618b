import { type ReactNode, useDeferredValue, useMemo } from 'react';
import type { Block } from '../../shared/blocks.ts';
import type { Diagnosis, Rival } from '../../shared/diagnoses.ts';
import { arranged, blocksUnder } from '../../shared/editing/arrange.ts';
import { allWords, editable } from '../../shared/editing/identity.ts';
import { overlapArea } from '../../shared/geometry.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import { useKeys } from '../app/keys.ts';
import { notify } from '../app/Notices.tsx';
import { KeyButton } from '../controls/KeyButton.tsx';
import { type Spot, spotOver } from './spots.ts';
import type { Draft } from './use-page.ts';

const COMMANDS = ['rival1', 'rival2', 'rival3', 'rival4'] as const;

interface Props {
  diagnoses: readonly Diagnosis[];
  draft: Draft;
  spot: Spot | undefined;
  onSpot(spot: Spot): void;
}

/** The page's own arrangement comes last, as the way back. */
function choicesOf(rivals: readonly Rival[] = [], read: readonly Block[]): Rival[] {
  const others = rivals.map(({ label, blocks }) => ({ label, blocks: editable(blocks) }));
  const own = others[0] && blocksUnder(read, others[0].blocks);
  return [...others, ...(own?.length ? [{ label: 'As it was', blocks: own }] : [])].slice(0, COMMANDS.length);
}

/** The arrangements of the doubtful region that is marked, or else of the first. */
export function Rivals({ diagnoses, draft, spot, onSpot }: Props): ReactNode {
  const offering = diagnoses.filter(({ rivals }) => rivals?.length);
  const marked = offering.find(({ regions }) => spot && regions.some((box) => overlapArea(box, spot.box) > 0));
  const rivals = (marked ?? offering[0])?.rivals;
  const { read, editable: current } = draft.edits.text;
  const choices = useMemo(() => choicesOf(rivals, read), [rivals, read]);
  const blocks = useDeferredValue(current);
  // The one that would change nothing is the one in force, however the text came to be so.
  const chosen = useMemo(
    () => choices.findLast((one) => toPlainText(arranged(blocks, one.blocks) ?? []) === toPlainText(blocks)),
    [choices, blocks],
  );

  function pick(choice: Rival): void {
    const made = arranged(draft.edits.text.placed, choice.blocks);
    if (!made) return notify('The text there has no places on the page, so it cannot be arranged.');
    draft.change(() => made, true);
    onSpot(spotOver(allWords(choice.blocks).map(({ box }) => box)));
  }

  useKeys(Object.fromEntries(choices.map((choice, index) => [COMMANDS[index], () => pick(choice)])));
  if (choices.length === 0) return null;
  return (
    <div className="tool-bar wrap rivals" role="group" aria-label="Arrangements">
      <span className="muted">Arrange</span>
      {choices.map((choice, index) => (
        <KeyButton
          key={index}
          command={COMMANDS[index]!}
          hint={choice.label}
          aria-pressed={choice === chosen}
          onClick={() => pick(choice)}
        >
          <span className="clip">{choice.label}</span>
        </KeyButton>
      ))}
    </div>
  );
}
