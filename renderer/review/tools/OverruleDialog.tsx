import { type ReactElement, useState } from 'react';
import { overruleLabel } from '../../../shared/overrules.ts';
import type { OverruleScope, PageDetail } from '../../../shared/review.ts';
import { useAction } from '../../app/use-action.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import { UnlockButton } from '../../controls/PasswordDialog.tsx';
import { overrule } from './rulings.ts';

const SCOPES: Record<OverruleScope, string> = {
  page: 'On this page',
  document: 'Wherever it applies in this document',
  audit: 'Wherever it applies in this audit',
};

/** Takes back a repair or an omission, or makes it again if it has been taken back. */
export function OverruleDialog({
  page,
  name,
  onClose,
}: {
  page: PageDetail;
  name: string;
  onClose(): void;
}): ReactElement {
  const [holds] = useState(!page.overrules.includes(name));
  const [scope, setScope] = useState<OverruleScope>('page');
  const action = useAction();
  const onSubmit = (): void => action.run((signal) => overrule({ id: page.id, name, holds, scope }, signal), onClose);
  return (
    <Dialog
      title={overruleLabel(name, holds)}
      submit={{ label: 'Do it', busyLabel: 'Reading the pages again…', action, onSubmit }}
      onClose={onClose}
    >
      <fieldset>
        <legend>Where</legend>
        {(Object.keys(SCOPES) as OverruleScope[]).map((one) => (
          <label key={one} className="tick">
            <input type="radio" name="scope" checked={one === scope} onChange={() => setScope(one)} />
            {SCOPES[one]}
          </label>
        ))}
      </fieldset>
      <p className="muted">
        This decides no page, and holds in later audits. Pages that you have corrected are left alone.
      </p>
      <UnlockButton file={page} message={action.error ?? ''} />
    </Dialog>
  );
}
