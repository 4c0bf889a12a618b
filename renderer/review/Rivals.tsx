import type { ReactNode } from 'react';
import type { Block } from '../../shared/blocks.ts';
import type { Diagnosis } from '../../shared/diagnoses.ts';
import { overlapArea } from '../../shared/geometry.ts';
import { replaceArrangement } from '../../shared/splice.ts';
import { useKeys } from '../app/keys.ts';
import { KeyButton } from '../controls/KeyButton.tsx';
import type { Spot } from './spots.ts';

const COMMANDS = ['rival1', 'rival2', 'rival3', 'rival4'] as const;

interface Props {
  diagnoses: readonly Diagnosis[];
  blocks: readonly Block[];
  spot: Spot | undefined;
  onBlocks(blocks: Block[]): void;
}

/** Other arrangements of the doubtful region that is marked, or else of the first. */
export function Rivals({ diagnoses, blocks, spot, onBlocks }: Props): ReactNode {
  const offering = diagnoses.filter(({ rivals }) => rivals?.length);
  const marked = offering.find(({ regions }) => spot && regions.some((box) => overlapArea(box, spot.box) > 0));
  const offers = ((marked ?? offering[0])?.rivals ?? []).slice(0, COMMANDS.length).map((rival, index) => ({
    command: COMMANDS[index]!,
    label: rival.label,
    pick: () => onBlocks(replaceArrangement(blocks, rival.blocks)),
  }));
  useKeys(Object.fromEntries(offers.map(({ command, pick }) => [command, pick])));
  if (offers.length === 0) return null;
  return (
    <div className="tool-bar wrap" role="group" aria-label="Other arrangements">
      <span className="muted">Or read it as</span>
      {offers.map(({ command, label, pick }) => (
        <KeyButton key={command} command={command} hint={label} onClick={pick}>
          {label}
        </KeyButton>
      ))}
    </div>
  );
}
