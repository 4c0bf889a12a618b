import { Fragment, type ReactElement, type ReactNode, type SyntheticEvent, useEffect, useMemo, useRef } from 'react';
import { type Block, type Furniture, joinWords, type Word, wordsOfBlock } from '../../../shared/blocks.ts';
import { hasWords } from '../../../shared/editing/identity.ts';
import type { Box } from '../../../shared/geometry.ts';
import { hitsIn, phrasesOf } from '../../../shared/search.ts';
import { passagesDownColumns } from '../../../shared/searched-text.ts';
import { listsOf, type WordList } from '../../../shared/word-lists.ts';
import { wordClasses } from '../editor/schema.ts';
import { liesIn, pointedWord, regionsOf, type Spot } from '../spots.ts';
import { Grid } from './Grid.tsx';
import { Highlighted } from './Highlighted.tsx';
import { Printed } from './Printed.tsx';

interface Props {
  blocks: readonly Block[];
  /** The places whose arrangement is in doubt. */
  doubted?: readonly Box[];
  spot?: Spot;
  search?: string;
  onSpot?(spot: Spot): void;
  onEdit?(): void;
  onPutBack?(line: Furniture): void;
}

const wordsWithLabel = (block: Block): Word[] =>
  block.kind === 'list-item' ? [...(block.label ?? []), ...block.words] : wordsOfBlock(block);

/** The search's hits in each word that has any. A phrase may run on into the next cell or block, as it does in the index. */
function hitsByWord(blocks: readonly Block[], search: string): Map<Word, [number, number][]> {
  const phrases = phrasesOf(search);
  if (phrases.length === 0) return new Map();
  const lists = blocks.flatMap(listsOf).map(({ words }) => words);
  const page = { words: lists.flat(), text: lists.map(joinWords).join('\n') };
  const byWord = new Map<Word, [number, number][]>();
  for (const { words, text } of [page, ...passagesDownColumns(blocks)]) {
    const hits = hitsIn(text, phrases);
    let end = 0;
    for (const word of words) {
      // A hyphen at a break may have gone.
      const stem = word.text.replace(/(?<=.)[-‐]$/, '');
      const start = text.indexOf(stem, end);
      end = start + (text.startsWith(word.text, start) ? word.text : stem).length;
      const own = hits
        .filter(([from, to]) => from < end && to > start)
        .map(([from, to]): [number, number] => [from - start, to - start]);
      if (own.length > 0)
        byWord.set(
          word,
          [...(byWord.get(word) ?? []), ...own].sort(([a], [b]) => a - b),
        );
    }
  }
  return byWord;
}

export function Rendered({ blocks, doubted = [], spot, search = '', onSpot, onEdit, onPutBack }: Props): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const hits = useMemo(() => hitsByWord(blocks, search), [blocks, search]);
  useEffect(() => {
    const marked = [...root.current!.querySelectorAll('.spot, .in-spot')];
    // As much of a region as fits, from its start.
    for (const word of [marked.at(-1), marked[0] ?? root.current!.querySelector('.found')])
      word?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [spot, search]);
  const regions = regionsOf(spot);
  const markOf = (word: Word): string | undefined =>
    spot?.word && word.id === spot.word.id ? 'spot' : liesIn(regions, word) ? 'in-spot' : undefined;
  const isDoubted = ({ words }: WordList): boolean => words.some((word) => liesIn(doubted, word));
  const show = (words: readonly Word[]): ReactNode =>
    words.flatMap((word, index) => [
      index > 0 && (word.before ?? ' '),
      <span key={index} className={`${wordClasses(word)} ${markOf(word) ?? ''}`} data-id={word.id}>
        {hits.has(word) ? <Highlighted text={word.text} hits={hits.get(word)!} /> : word.text}
      </span>,
    ]);

  // One listener serves all the words, and pointing at one draws none of the others again.
  useEffect(() => {
    let pointed: Element | null = null;
    return pointedWord.subscribe(() => {
      const id = pointedWord.get()?.id;
      pointed?.classList.remove('pointed');
      pointed = id === undefined ? null : root.current!.querySelector(`[data-id="${CSS.escape(id)}"]`);
      pointed?.classList.add('pointed');
    });
  }, []);
  function wordUnder({ target }: SyntheticEvent): Word | undefined {
    const id = (target as Element).closest<HTMLElement>('[data-id]')?.dataset.id;
    return id === undefined ? undefined : blocks.flatMap(wordsWithLabel).find((word) => word.id === id);
  }
  function onClick(event: SyntheticEvent): void {
    const word = wordUnder(event);
    if (word) onSpot?.({ box: word.box, word });
  }

  return (
    <div
      ref={root}
      className="rendered"
      onPointerOver={(event) => pointedWord.set(wordUnder(event) ?? null)}
      onPointerLeave={() => pointedWord.set(null)}
      onClick={onClick}
      onDoubleClick={onEdit}
    >
      {!blocks.some(hasWords) && <p className="muted">No text was read from this page.</p>}
      {blocks.map((block, index) => (
        <Fragment key={index}>{shown(block, show, isDoubted, onPutBack)}</Fragment>
      ))}
    </div>
  );
}

function shown(
  block: Block,
  show: (words: readonly Word[]) => ReactNode,
  isDoubted: (list: WordList) => boolean,
  onPutBack: Props['onPutBack'],
): ReactElement {
  if (block.kind === 'table')
    return (
      <Grid table={block} isDoubted={isDoubted}>
        {(cell) => show(cell.words)}
      </Grid>
    );
  const classes = `block-${block.kind}${block.kind === 'heading' ? ` level-${block.level}` : ''}${isDoubted(block) ? ' in-doubt' : ''}`;
  if (block.kind === 'preformatted')
    return (
      <Printed block={block} className={classes}>
        {show}
      </Printed>
    );
  const indent = block.kind === 'list-item' ? { paddingInlineStart: `${1.5 * (block.depth + 1)}em` } : undefined;
  return (
    <p className={classes} style={indent} dir="auto">
      {block.kind === 'list-item' && (
        <span className="marker">{block.label ? show(block.label) : block.marker === '-' ? '•' : block.marker} </span>
      )}
      {block.kind === 'furniture' && (
        <span className="role" title="Left out of exports unless you ask to keep it">
          {block.role.replace('-', ' ')}
        </span>
      )}
      {block.kind === 'paragraph' && block.formula && <span className="role">formula</span>}
      {show(block.words)}
      {block.kind === 'furniture' && onPutBack && (
        <button className="link put-back" onClick={() => onPutBack(block)}>
          Put back
        </button>
      )}
    </p>
  );
}
