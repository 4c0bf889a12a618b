import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Block } from '../../../shared/blocks.ts';
import { type Change, differences } from '../../../shared/differences.ts';
import type { Suggestion } from '../../../shared/review.ts';
import { Rendered } from './Rendered.tsx';

interface Props {
  suggestion: Suggestion;
  ours: readonly Block[];
}

export function SuggestionView({ suggestion, ours }: Props): ReactElement {
  const { numbers, words } = useMemo(() => differences(ours, suggestion.blocks), [ours, suggestion]);
  return (
    <div className="suggestion">
      <p>
        <strong>{suggestion.model}</strong> read the picture. Models invent, so check each difference against the page.
      </p>
      {numbers.length + words.length === 0 && <p className="muted">It agrees with the result word for word.</p>}
      <ChangeList title="Numbers that differ" changes={numbers} />
      <ChangeList title="Words that differ" changes={words} />
      <h3>Its whole text</h3>
      <Rendered blocks={suggestion.blocks} />
    </div>
  );
}

const ChangeList = ({ title, changes }: { title: string; changes: Change[] }): ReactNode =>
  changes.length > 0 && (
    <table className="grid">
      <caption>{title}</caption>
      <thead>
        <tr>
          <th>After</th>
          <th>Result</th>
          <th>Model</th>
        </tr>
      </thead>
      <tbody>
        {changes.map(({ after, ours, theirs }, index) => (
          <tr key={index}>
            <td className="muted">{after}</td>
            <td>{ours && <del>{ours}</del>}</td>
            <td>{theirs && <ins>{theirs}</ins>}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
