// What is drawn over the picture, in the page's points.
import { memo, type ReactElement, type ReactNode } from 'react';
import { type Block, isDoubtful, wordsOfBlock } from '../../../shared/blocks.ts';
import type { Diagnosis } from '../../../shared/diagnoses.ts';
import { areaOf, type Box, grown } from '../../../shared/geometry.ts';
import { useSignal } from '../../app/signal.ts';
import { pointedWord, SETTLED } from '../spots.ts';

/** In pixels. */
const BADGE_RADIUS = 9;

export function Mark({ box, kind }: { box: Box; kind: string }): ReactElement {
  const [x0, y0, x1, y1] = grown(box, 0.8);
  return <rect className={`mark ${kind}`} x={x0} y={y0} width={Math.max(0, x1 - x0)} height={Math.max(0, y1 - y0)} />;
}

export const DoubtMarks = memo(function DoubtMarks(props: {
  blocks: Block[];
  diagnoses: Diagnosis[];
  pageArea: number;
}): ReactElement {
  const words = props.blocks.flatMap(wordsOfBlock).filter(isDoubtful);
  return (
    <>
      {props.diagnoses.flatMap(({ code, regions, confidence }, which) =>
        // A frame around the whole page says nothing, and hidden text has its own switch.
        regions
          .filter((box) => code !== 'hidden-text' && areaOf(box) < 0.9 * props.pageArea)
          .map((box, index) => (
            <Mark key={`${which}.${index}`} box={box} kind={confidence < SETTLED ? 'region' : 'region settled'} />
          )),
      )}
      {words.map(({ box }, index) => (
        <Mark key={index} box={box} kind="doubt" />
      ))}
    </>
  );
});

export function PointedMark(): ReactNode {
  const word = useSignal(pointedWord);
  return word && <Mark box={word.box} kind="pointed" />;
}

export function OrderMarks({ blocks, scale }: { blocks: Block[]; scale: number }): ReactElement {
  const radius = BADGE_RADIUS / scale;
  const points = blocks.map(({ box }) => [Math.max(radius, box[0] - radius), box[1] + radius] as const);
  return (
    <g className="order">
      {blocks.map(({ box }, index) => (
        <Mark key={index} box={box} kind="block" />
      ))}
      <polyline points={points.join(' ')} />
      {points.map(([x, y], index) => (
        <g key={index}>
          <circle cx={x} cy={y} r={radius} />
          <text x={x} y={y} fontSize={1.2 * radius}>
            {index + 1}
          </text>
        </g>
      ))}
    </g>
  );
}
