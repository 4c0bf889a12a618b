import { Fragment, type ReactNode } from 'react';

/** The text with its hits marked. They are in order of their starts, and may reach beyond it. */
export function Highlighted({ text, hits }: { text: string; hits: readonly [number, number][] }): ReactNode {
  let done = 0;
  const parts = hits.map(([from, to], index) => {
    const [passed, start] = [done, Math.max(done, from)];
    done = Math.max(done, to);
    return (
      <Fragment key={index}>
        {text.slice(passed, start)}
        {done > start && <mark className="found">{text.slice(start, done)}</mark>}
      </Fragment>
    );
  });
  return [...parts, text.slice(done)];
}
