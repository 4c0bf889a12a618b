import type { ReactElement } from 'react';

export const GlyphShape = ({ path, label }: { path: string; label: string }): ReactElement => (
  <svg className="shape" role="img" aria-label={label} viewBox="-0.25 -1 1.4 1.4">
    <line x1={-1} x2={2} y1={0} y2={0} />
    <path d={path} />
  </svg>
);

export const Character = ({ text }: { text: string }): ReactElement =>
  /^[^\p{C}\s\uFFFD]+$/u.test(text) ? <strong className="character">{text}</strong> : <em>nothing readable</em>;
