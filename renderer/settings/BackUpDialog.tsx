import type { ReactElement } from 'react';
import { useAudit } from '../app/app-context.ts';
import { call } from '../app/bridge.ts';
import { PathDialog } from '../controls/PathDialog.tsx';

interface Props {
  onDone(message: string): void;
  onClose(): void;
}

export function BackUpDialog({ onDone, onClose }: Props): ReactElement {
  const { roots } = useAudit();
  return (
    <PathDialog
      kind="new-file"
      title="Back up this audit"
      label="Backup file"
      verb="Back up"
      suggested={`${roots[0]?.path ?? 'audit'}.inkcheck`}
      onPath={(path) => call('backUp', { path }).then(() => onDone(`Backed up to ${path}.`))}
      onClose={onClose}
    />
  );
}
