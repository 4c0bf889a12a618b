import type { ReactElement } from 'react';

/** In characters. */
const [LONGEST_WHOLE, ENDING] = [22, 12];

/** Names of a series differ at their ends, so one that lacks room loses its middle. */
export function ClippedName({ name }: { name: string }): ReactElement {
  const characters = [...name];
  const cut = characters.length > LONGEST_WHOLE ? -ENDING : characters.length;
  return (
    <bdi className="clipped-name">
      <span className="clip">{characters.slice(0, cut).join('')}</span>
      {characters.slice(cut).join('')}
    </bdi>
  );
}
