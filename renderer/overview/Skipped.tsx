import { type ReactNode, useState } from 'react';
import { nameKey, type Overview } from '../../shared/audit.ts';
import { skippedText } from '../../shared/file-fates.ts';
import { picturesAmong } from '../../shared/file-types.ts';
import { count } from '../../shared/wording.ts';
import { useAudit, useFileLabel } from '../app/app-context.ts';
import { call } from '../app/bridge.ts';
import { perform } from '../app/use-action.ts';
import { FatesDialog } from './FatesDialog.tsx';

/** The files of other types, and the offer to audit the pictures among them. */
export function Skipped({ overview }: { overview: Overview }): ReactNode {
  const { fates, skipped, firstSkipped } = overview;
  const { settings } = useAudit();
  const [all, setAll] = useState(false);
  const labelOf = useFileLabel();
  if (fates.skipped === 0) return null;
  const pictures = settings.images ? 0 : picturesAmong(skipped);
  return (
    <section className="card skipped">
      <h2>{count(fates.skipped, 'file of another type was', 'files of other types were')} skipped</h2>
      <p className="muted">{skippedText(skipped)}</p>
      <ul className="plain-list">
        {firstSkipped.map((file) => (
          <li key={nameKey(file)} className="breaks">
            {labelOf(file)}
          </li>
        ))}
      </ul>
      <div className="row wrap">
        {pictures > 0 && (
          <button onClick={() => perform(call('saveSettings', { settings: { images: true } }))}>
            Audit the {pictures === 1 ? 'picture' : count(pictures, 'picture')} too
          </button>
        )}
        {fates.skipped > firstSkipped.length && (
          <button className="quiet" onClick={() => setAll(true)}>
            Show all {fates.skipped.toLocaleString('en')}
          </button>
        )}
      </div>
      {all && <FatesDialog overview={overview} only="skipped" onClose={() => setAll(false)} />}
    </section>
  );
}
