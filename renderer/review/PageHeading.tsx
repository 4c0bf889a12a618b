import type { ReactElement } from 'react';
import type { Source } from '../../shared/page.ts';
import type { PageDetail } from '../../shared/review.ts';
import { percent } from '../../shared/wording.ts';
import { notifyFailure } from '../app/Notices.tsx';
import { useApp, useFileLabel } from '../app/app-context.ts';
import { call } from '../app/bridge.ts';
import { ClippedName } from '../controls/ClippedName.tsx';
import { StatusBadge } from '../controls/Status.tsx';

const SOURCES: Record<Source, string> = {
  'text-layer': 'The file’s own text',
  shapes: 'Repaired from the letters’ shapes',
  ocr: 'Recognised from the picture',
  mixed: 'Partly recognised from the picture',
  model: 'Read by a vision model',
  reviewer: 'Edited by a person',
};

export function PageHeading({ page, onShowDocument }: { page: PageDetail; onShowDocument(): void }): ReactElement {
  const { confirmed, notJudged } = page.coverage;
  const name = useFileLabel()(page);
  const checked = `${percent(confirmed)} of the characters match their shapes; ${percent(notJudged)} could not be judged.`;
  return (
    <div className="page-heading">
      <h2 className="clip">
        <button className="link clip" title={`List all the pages of ${name}`} onClick={onShowDocument}>
          <ClippedName name={name} />
        </button>
      </h2>
      <span className="muted grow">
        page {page.page} of {page.pageCount}
      </span>
      {useApp().desktop && (
        <button className="quiet" onClick={() => call('reveal', { id: page.id }).catch(notifyFailure)}>
          Show in folder
        </button>
      )}
      <span className="muted" title={confirmed + notJudged > 0 ? checked : undefined}>
        <span className="source">{SOURCES[page.source]} · </span>
        {percent(page.confidence)} sure
      </span>
      <StatusBadge status={page.status} />
    </div>
  );
}
