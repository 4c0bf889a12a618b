import { Fragment, type ReactElement, useMemo } from 'react';
import type { Block } from '../../../shared/blocks.ts';
import { diffWords, splitWords } from '../../../shared/differences.ts';
import { toPlainText } from '../../../shared/plain-text.ts';

const TAGS = { same: 'span', removed: 'del', added: 'ins' } as const;

export function Changes({ rawText, blocks }: { rawText: string; blocks: readonly Block[] }): ReactElement {
  const stretches = useMemo(() => {
    const visible = rawText.replace(/(?!\s)[\p{Cc}\p{Co}]/gu, '\uFFFD');
    return diffWords(splitWords(visible), splitWords(toPlainText(blocks)));
  }, [rawText, blocks]);
  if (rawText.trim() === '')
    return <p className="muted">The file holds no text for this page, so there is nothing to compare.</p>;
  return (
    <div className="rendered">
      <p className="muted legend">
        <del>What copying from the file gives</del>, and <ins>what will be exported</ins>.
      </p>
      <p dir="auto">
        {stretches.map(({ kind, words }, index) => {
          const Tag = TAGS[kind];
          return (
            <Fragment key={index}>
              <Tag>{words.join(' ')}</Tag>{' '}
            </Fragment>
          );
        })}
      </p>
    </div>
  );
}
