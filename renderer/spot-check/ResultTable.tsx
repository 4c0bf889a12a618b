import type { ReactElement } from 'react';
import { GROUP_NAMES, type PageGroup } from '../../shared/spot-check/groups.ts';
import type { Figures, SpotCheck, SpotChecks } from '../../shared/spot-check/result.ts';
import { FIGURE_HEADS, figureCells } from '../../shared/spot-check/text.ts';
import { count } from '../../shared/wording.ts';
import { call, inTurn } from '../app/bridge.ts';
import { notify } from '../app/Notices.tsx';
import { useAction } from '../app/use-action.ts';
import { Failure } from '../controls/Dialog.tsx';
import './spot-check.css';

const cellsOf = (figures: Figures): ReactElement[] => figureCells(figures).map((text, at) => <td key={at}>{text}</td>);

/** Each group's figures beside the whole, and a way to send a group that failed to the queue. */
export function ResultTable({ check, unseen }: { check: SpotCheck; unseen: SpotChecks['unseen'] }): ReactElement {
  const action = useAction();
  const recall = (group: PageGroup): void =>
    action.run(
      () => inTurn(() => call('recallGroup', { group })),
      (pages) => notify(`${count(pages, 'page is', 'pages are')} now flagged. U undoes it.`),
    );
  const failed = check.outOfDate.length > 0 ? [] : check.groups.filter((one) => one.failed);
  return (
    <div className="spot-result">
      <table>
        <thead>
          <tr>
            {['Group', ...FIGURE_HEADS].map((head) => (
              <th key={head}>{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {check.groups.map((one) => (
            <tr key={one.group}>
              <th scope="row">
                {GROUP_NAMES[one.group]} {one.failed && <span className="badge wrong">failed</span>}
              </th>
              {cellsOf(one)}
            </tr>
          ))}
        </tbody>
        {check.groups.length > 1 && (
          <tfoot>
            <tr>
              <th scope="row">All, weighted</th>
              {cellsOf(check)}
            </tr>
          </tfoot>
        )}
      </table>
      {failed.map(({ group }) =>
        check.recalled.includes(group) ? (
          <p key={group} className="muted">
            {GROUP_NAMES[group]} were sent to the queue.
          </p>
        ) : (
          unseen[group] > 0 && (
            <button key={group} type="button" aria-busy={action.busy} onClick={() => recall(group)}>
              Send {GROUP_NAMES[group].toLowerCase()} to the queue ({unseen[group].toLocaleString('en')})
            </button>
          )
        ),
      )}
      <Failure text={action.error} />
    </div>
  );
}
