import type { ReactElement } from 'react';
import type { PageDetail } from '../../../shared/review.ts';
import { call } from '../../app/bridge.ts';
import { perform } from '../../app/use-action.ts';
import { UnlockButton } from '../../controls/PasswordDialog.tsx';

export const NoPicture = ({ page, cause }: { page: PageDetail; cause: string }): ReactElement => (
  <div className="empty" role="alert">
    <h3>The page cannot be shown</h3>
    <p className="breaks">{cause}</p>
    {cause.includes('is password-protected') ? (
      <UnlockButton file={page} />
    ) : (
      <button onClick={() => perform(call('startAudit', {}))}>Look for changes</button>
    )}
  </div>
);
