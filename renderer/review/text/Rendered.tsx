import { Fragment, memo, type ReactElement, type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import type { Block, Word } from '../../../shared/blocks.ts';
import { isDoubtful, pointedWord, type Spot } from '../spots.ts';
import { Grid } from './Grid.tsx';

interface Props {
  blocks: readonly Block[];
  spot?: Spot;
  search?: string;
  onSpot?(spot: Spot): void;
  onEdit?(): void;
}

const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export function Rendered({ blocks, spot, search = '', onSpot, onEdit }: Props): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const sought = folded(search).match(/[\p{L}\p{N}]+/gu) ?? [];
  useEffect(() => {
    (root.current?.querySelector('.spot') ?? root.current?.querySelector('.found'))?.scrollIntoView({
      block: 'nearest',
    });
  }, [spot, search]);
  const show = (words: readonly Word[]): ReactNode =>
    words.map((word, index) => (
      <Fragment key={index}>
        {index > 0 && (word.before ?? ' ')}
        <WordSpan
          word={word}
          marked={word === spot?.word}
          found={sought.some((term) => folded(word.text).includes(term))}
          onSpot={onSpot}
        />
      </Fragment>
    ));
  return (
    <div ref={root} className="rendered" onDoubleClick={onEdit}>
      {blocks.length === 0 && <p className="muted">No text was read from this page.</p>}
      {blocks.map((block, index) => (
        <Fragment key={index}>{shown(block, show)}</Fragment>
      ))}
    </div>
  );
}

function shown(block: Block, show: (words: readonly Word[]) => ReactNode): ReactElement {
  if (block.kind === 'table') return <Grid table={block}>{(cell) => show(cell.words)}</Grid>;
  const level = block.kind === 'heading' ? ` level-${block.level}` : '';
  const indent = block.kind === 'list-item' ? { marginInlineStart: `${1.5 * (block.depth + 1)}em` } : undefined;
  return (
    <p className={`block-${block.kind}${level}`} style={indent} dir="auto">
      {block.kind === 'list-item' && <span className="marker">{block.marker === '-' ? '•' : block.marker} </span>}
      {block.kind === 'furniture' && (
        <span className="role" title="Left out of exports unless you ask to keep it">
          {block.role.replace('-', ' ')}
        </span>
      )}
      {show(block.words)}
    </p>
  );
}

const WordSpan = memo(function WordSpan(props: {
  word: Word;
  marked: boolean;
  found: boolean;
  onSpot: Props['onSpot'];
}): ReactElement {
  const { word, marked, found, onSpot } = props;
  const pointed = useSyncExternalStore(pointedWord.subscribe, () => pointedWord.get() === word);
  const classes = [isDoubtful(word) && 'doubt', found && 'found', pointed && 'pointed', marked && 'spot'];
  return (
    <span
      className={['word', ...classes].filter(Boolean).join(' ')}
      onPointerEnter={() => onSpot && pointedWord.set(word)}
      onPointerLeave={() => pointedWord.set(null)}
      onClick={() => onSpot?.({ box: word.box, word })}
    >
      {word.text}
    </span>
  );
});
