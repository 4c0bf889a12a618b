import { type ReactElement, useEffect, useRef, useState } from 'react';
import { type Difference, FAULTS } from '../../shared/comparison.ts';
import type { ShownComparison } from '../../shared/contract/compare-calls.ts';
import { useKeys } from '../app/keys.ts';
import { useCall } from '../app/queries.ts';
import { Failure } from '../controls/Dialog.tsx';
import { KeyButton } from '../controls/KeyButton.tsx';
import { Mark } from '../review/image/Marks.tsx';
import { NoPicture } from '../review/image/NoPicture.tsx';
import { FIRST_PIXELS } from '../review/image/use-picture.ts';

interface Props {
  result: ShownComparison;
  at: number;
  onPage(at: number): void;
}

function MarkedPage({ id, examples, chosen }: { id: number; examples: Difference[]; chosen: number }): ReactElement {
  const { data: page, error } = useCall('page', { id });
  const picture = useCall('pagePicture', { id, pixels: FIRST_PIXELS });
  const spot = useRef<SVGGElement>(null);
  const box = examples[chosen]?.box;
  useEffect(() => void spot.current?.scrollIntoView({ block: 'center' }), [box, page?.id]);
  return (
    <div className="compare-picture" tabIndex={0} role="group" aria-label="The page">
      <Failure text={error?.message} />
      {page && picture.error && <NoPicture page={page} cause={picture.error.message} />}
      {page && !picture.error && (
        <svg
          role="img"
          aria-label={`Page ${page.page} as it looks`}
          aria-busy={!picture.data}
          viewBox={`0 0 ${page.width} ${page.height}`}
        >
          {picture.data && (
            <image href={picture.data} width={page.width} height={page.height} preserveAspectRatio="none" />
          )}
          {examples.map((example, at) => example.box && <Mark key={at} box={example.box} kind="doubt" />)}
          <g ref={spot}>{box && <Mark box={box} kind="spot" />}</g>
        </svg>
      )}
    </div>
  );
}

export function Differences({ result: { differing, withText }, at, onPage }: Props): ReactElement {
  const page = differing[at]!;
  const section = useRef<HTMLElement>(null);
  // Otherwise the focus stays in the path's field, which would take the keys as text.
  useEffect(() => section.current?.focus(), []);
  const [choice, setChoice] = useState({ page, example: 0 });
  const chosen = choice.page === page ? choice.example : 0;
  function step(by: 1 | -1): void {
    const neighbour = differing[at + by];
    if (page.examples[chosen + by]) return setChoice({ page, example: chosen + by });
    if (!neighbour) return;
    setChoice({ page: neighbour, example: by === 1 ? 0 : neighbour.examples.length - 1 });
    onPage(at + by);
  }
  const commands = {
    next: () => onPage(Math.min(at + 1, differing.length - 1)),
    previous: () => onPage(Math.max(at - 1, 0)),
    nextDoubt: () => step(1),
    previousDoubt: () => step(-1),
  };
  useKeys(commands);
  const all = withText.wrong + withText.missing;
  return (
    <section className="differences" aria-label="Differences" ref={section} tabIndex={-1}>
      <div className="tool-bar">
        <h2 className="grow clip">
          <bdi>{page.name}</bdi>, page {page.page}
        </h2>
        <span className="muted">
          {at + 1} of {all > differing.length && 'the worst '}
          {differing.length.toLocaleString('en')}
        </span>
        <KeyButton quiet data-repeats command="previous" disabled={at === 0} onClick={commands.previous}>
          Previous page
        </KeyButton>
        <KeyButton quiet data-repeats command="next" disabled={at === differing.length - 1} onClick={commands.next}>
          Next page
        </KeyButton>
        <KeyButton data-repeats command="nextDoubt" hint="Next difference; P goes back" onClick={commands.nextDoubt}>
          Next difference
        </KeyButton>
      </div>
      <MarkedPage id={page.id} examples={page.examples} chosen={chosen} />
      <ul className="plain-list examples">
        {page.examples.map(({ fault, expected, found }, example) => (
          <li
            key={example}
            ref={example === chosen ? (item) => void item?.scrollIntoView({ block: 'nearest' }) : undefined}
          >
            <button aria-pressed={example === chosen} onClick={() => setChoice({ page, example })}>
              <strong>{page.verdict === 'missing' ? 'The page is missing' : FAULTS[fault]}</strong>
              <span>
                <span className="muted">The page shows </span>
                {expected ? <bdi className="on-page">{expected}</bdi> : 'nothing here'}
              </span>
              <span>
                <span className="muted">The text has </span>
                {found ? <bdi className="in-text">{found}</bdi> : 'nothing'}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
