import { type ReactElement, useState } from 'react';
import { PathDialog } from '../controls/PathDialog.tsx';
import { VerdictProgress } from '../repairs/VerdictProgress.tsx';
import { useAudit } from './app-context.ts';
import { call } from './bridge.ts';
import { ChangesBanner } from './FileChanges.tsx';

/** What the user should know of the audit as a whole. */
export function AuditBanners(): ReactElement {
  const { roots, error, warning } = useAudit();
  const [locating, setLocating] = useState<string>();
  const lost = roots.filter(({ reachable }) => !reachable);
  return (
    <>
      {lost.map(({ label, path }) => (
        <div className="banner" role="alert" key={label}>
          <span>{path} has moved, or its drive is not connected. The text and your decisions are safe.</span>
          <button onClick={() => setLocating(label)}>Locate the folder…</button>
        </div>
      ))}
      {error && lost.length === 0 && (
        <div className="banner" role="alert">
          {error}
        </div>
      )}
      {warning && (
        <div className="banner" role="status">
          {warning}
        </div>
      )}
      <ChangesBanner />
      <VerdictProgress />
      {locating !== undefined && (
        <PathDialog
          kind="folder"
          title={`Where is ${locating} now?`}
          label="Folder"
          verb="Use this folder"
          onPath={(path) => call('locate', { root: locating, path })}
          onClose={() => setLocating(undefined)}
        />
      )}
    </>
  );
}
