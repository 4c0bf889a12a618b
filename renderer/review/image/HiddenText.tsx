// Text that the file holds and a reader cannot see.
import type { ReactNode } from 'react';
import type { Diagnosis } from '../../../shared/diagnoses.ts';
import { boxAround } from '../../../shared/geometry.ts';
import type { PageDetail } from '../../../shared/review.ts';
import { Mark } from './Marks.tsx';

/** In pixels on the screen, however small the file makes the text. */
const LABEL_SIZE = 13;
const LEAST_LABEL_WIDTH = 220;

/** Each place is marked, and the words stand beside the first, towards the middle of the page. */
export function HiddenMarks({ page, scale }: { page: PageDetail; scale: number }): ReactNode {
  return page.diagnoses.map(({ hiddenText, regions }, which) => {
    if (hiddenText === undefined || regions.length === 0) return null;
    const all = boxAround(regions.map((box) => ({ box })));
    const x = Math.max(0, Math.min(all[0], page.width - LEAST_LABEL_WIDTH / scale));
    const upwards = all[1] > page.height - all[3];
    const [y, bottom] = upwards ? [0, Math.min(page.height, all[3])] : [Math.max(0, all[1]), page.height];
    return (
      <g key={which} className="hidden-text">
        {regions.map((box, index) => (
          <Mark key={index} box={box} kind="unseen" />
        ))}
        <foreignObject
          transform={`translate(${x} ${y}) scale(${1 / scale})`}
          width={(page.width - x) * scale}
          height={(bottom - y) * scale}
        >
          <div className={upwards ? 'upwards' : undefined} style={{ fontSize: LABEL_SIZE }}>
            <p>{hiddenText}</p>
          </div>
        </foreignObject>
      </g>
    );
  });
}

export const OffPageText = ({ diagnoses }: { diagnoses: Diagnosis[] }): ReactNode =>
  diagnoses.map(
    ({ hiddenText, regions }, which) =>
      hiddenText !== undefined &&
      regions.length === 0 && (
        <p key={which} className="off-page" tabIndex={0}>
          <strong>Off the page:</strong> {hiddenText}
        </p>
      ),
  );
