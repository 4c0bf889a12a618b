import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Block } from '../../../shared/blocks.ts';
import { paragraphAt } from '../../../shared/corrections.ts';
import type { PageDetail } from '../../../shared/review.ts';
import type { Draft } from '../use-draft.ts';
import { BlockTools, type Place } from './BlockTools.tsx';
import { Grid } from './Grid.tsx';
import { type Pointing, WordsField } from './WordsField.tsx';

/** The editor starts afresh after a change of structure, and should come back to the same place. */
let resumeAt: Place | undefined;

export function Editor({ page, draft, ...pointing }: Pointing & { page: PageDetail; draft: Draft }): ReactElement {
  const blocks = draft.blocks.length > 0 ? draft.blocks : [paragraphAt([0, 0, page.width, page.height])];
  const root = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState<Place>({ block: 0, cell: 0 });
  useEffect(() => {
    const { block, cell } = resumeAt ?? { block: 0, cell: 0 };
    // The field with the marked word has taken the focus already, if there is one.
    if (resumeAt || !root.current!.contains(document.activeElement)) {
      const fields = root.current!.children[block]?.querySelectorAll('textarea');
      (fields?.[cell] ?? root.current!.querySelector('textarea'))?.focus();
    }
    resumeAt = undefined;
  }, []);

  const type = (index: number, block: Block): void => draft.type(blocks.with(index, block));
  function restructure(changed: Block[], at: Place): void {
    resumeAt = at;
    draft.replace(changed);
  }

  return (
    <>
      <BlockTools blocks={blocks} place={place} onChange={restructure} />
      <div ref={root} className="editor">
        {blocks.map((block, index) => (
          <div key={index} className="edited-block">
            {block.kind === 'table' ? (
              <Grid table={block}>
                {(cell) => {
                  const at = block.cells.indexOf(cell);
                  return (
                    <WordsField
                      {...pointing}
                      label={`Row ${cell.row + 1}, column ${cell.column + 1}`}
                      words={cell.words}
                      box={cell.box}
                      onFocus={() => setPlace({ block: index, cell: at })}
                      onChange={(words) => type(index, { ...block, cells: block.cells.with(at, { ...cell, words }) })}
                    />
                  );
                }}
              </Grid>
            ) : (
              <>
                {block.kind === 'list-item' && (
                  <input
                    className="marker"
                    aria-label={`Label of item ${index + 1}`}
                    tabIndex={-1}
                    defaultValue={block.marker}
                    onChange={({ target }) => type(index, { ...block, marker: target.value.trim() || '-' })}
                  />
                )}
                <WordsField
                  {...pointing}
                  label={`Block ${index + 1}`}
                  className={`block-${block.kind}`}
                  words={block.words}
                  box={block.box}
                  onFocus={() => setPlace({ block: index, cell: 0 })}
                  onChange={(words) => type(index, { ...block, words })}
                />
              </>
            )}
          </div>
        ))}
      </div>
    </>
  );
}
