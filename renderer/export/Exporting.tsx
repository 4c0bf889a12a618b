import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { ExportOptions } from '../../shared/export-options.ts';
import { exportProgressText } from '../../shared/export-text.ts';
import { callQuery } from '../app/queries.ts';

const PROGRESS_MS = 250;

export function Exporting({ format, out }: Pick<ExportOptions, 'format' | 'out'>): ReactElement {
  const { data } = useQuery({
    ...callQuery('exportProgress', { format, out }),
    refetchInterval: PROGRESS_MS,
    gcTime: 0,
  });
  return (
    <div className="field">
      <progress
        aria-label="Export"
        style={{ width: '100%' }}
        value={data && data.filesDone > 0 ? data.filesDone / data.files : undefined}
      />
      <p className="breaks">{data ? exportProgressText(data) : 'Starting'}</p>
      <p className="muted">Nothing is replaced until everything has been written.</p>
    </div>
  );
}
