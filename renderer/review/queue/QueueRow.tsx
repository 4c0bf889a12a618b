import { memo, type ReactElement } from 'react';
import { DIAGNOSES } from '../../../shared/diagnoses.ts';
import type { PageRow } from '../../../shared/review.ts';
import { percent } from '../../../shared/wording.ts';
import { useFileLabel } from '../../app/app-context.ts';
import { ClippedName } from '../../controls/ClippedName.tsx';
import { StatusBadge } from '../../controls/Status.tsx';

/** In characters: about what a row has room for. */
const LONGEST_FOLDER = 30;

/** A long folder loses the parts that it shares with all the others in view, since they tell nothing. */
function shortFolder(folder: readonly string[], others: readonly (readonly string[])[]): string {
  const tells = (part: string, at: number): boolean =>
    at === folder.length - 1 || others.some((other) => other[at] !== part);
  return folder
    .map((part, at) => (tells(part, at) ? part : '…'))
    .join('/')
    .replace(/…(?:\/…)+/g, '…');
}

/** The list is drawn again at each step and each scroll, and its rows seldom change. */
export const QueueRow = memo(function QueueRow({
  row,
  among,
}: {
  row: PageRow;
  among: readonly PageRow[];
}): ReactElement {
  const labelOf = useFileLabel();
  const folderOf = (one: PageRow): string[] => labelOf(one).split('/').slice(0, -1);
  const folder = folderOf(row).join('/');
  return (
    <>
      <span className="row" title={labelOf(row)}>
        <span className="grow">
          <ClippedName name={labelOf(row).split('/').at(-1)!} />
        </span>{' '}
        <span className="muted">p. {row.page}</span>
      </span>{' '}
      <span className="clip muted" title={labelOf(row)}>
        {folder.length > LONGEST_FOLDER ? shortFolder(folderOf(row), among.map(folderOf)) : folder}
      </span>{' '}
      <span className="row">
        <StatusBadge status={row.status} /> {row.drafted && <span className="badge flagged">✎ Draft</span>}{' '}
        <span className="clip grow muted">{row.codes[0] && DIAGNOSES[row.codes[0]].title}</span>{' '}
        <span className="muted">{percent(row.confidence)}</span>
      </span>
    </>
  );
});
