import { type ReactElement, useState } from 'react';
import type { PageDetail } from '../../../shared/review.ts';
import { call } from '../../app/bridge.ts';
import { perform } from '../../app/use-action.ts';
import { PasswordDialog } from '../../controls/PasswordDialog.tsx';

export function NoPicture({ page, cause }: { page: PageDetail; cause: string }): ReactElement {
  const [unlocking, setUnlocking] = useState(false);
  return (
    <div className="empty" role="alert">
      <h3>The page cannot be shown</h3>
      <p className="breaks">{cause}</p>
      {cause.includes('is password-protected') ? (
        <button onClick={() => setUnlocking(true)}>Enter password…</button>
      ) : (
        <button onClick={() => perform(call('startAudit', {}))}>Look for changes</button>
      )}
      {unlocking && <PasswordDialog file={page.file} onClose={() => setUnlocking(false)} />}
    </div>
  );
}
