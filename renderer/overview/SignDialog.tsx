import { type ReactElement, useState } from 'react';
import { draftsText } from '../../shared/export-text.ts';
import { notChecked, reservations, type Standing } from '../../shared/standing.ts';
import { count } from '../../shared/wording.ts';
import { useApp, useAudit } from '../app/app-context.ts';
import { call, earlierWrites } from '../app/bridge.ts';
import { useAction } from '../app/use-action.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { NameField } from '../controls/ReviewerName.tsx';
import { useDraftCount } from '../export/use-draft-count.ts';
import { Trust } from './Trust.tsx';

interface Props {
  standing: Standing;
  onSigned(): void;
  onClose(): void;
}

export function SignDialog({ standing, onSigned, onClose }: Props): ReactElement {
  const [name, setName] = useState(useApp().preferences.reviewer);
  const [action, drafts] = [useAction(), useDraftCount()];
  const unchecked = notChecked(standing, useAudit().settings);
  const label = reservations(standing).length > 0 ? 'Sign with these points open' : 'Sign';
  const onSubmit = (): void =>
    action.run((signal) => earlierWrites().then(() => call('sign', { name }, signal)), onSigned);
  return (
    <Dialog
      title="Sign off this audit"
      submit={{ label, busyLabel: 'Signing…', disabled: !name.trim(), action, onSubmit }}
      onClose={onClose}
    >
      <Trust standing={standing} />
      {unchecked.length > 0 && <p className="muted">{unchecked.join(' ')}</p>}
      {drafts > 0 && <p className="inset">{draftsText(drafts)}</p>}
      {action.busy && (
        <p role="status">
          Going through the text of {count(standing.overview.pages, 'page')}. A large audit takes minutes.
        </p>
      )}
      <NameField value={name} onChange={setName} />
      <p className="muted">
        Your name, the time and a hash of the text are stored, and the report states all of the above. A later change
        shows the audit as changed since.
      </p>
    </Dialog>
  );
}
