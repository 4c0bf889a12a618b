import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Word } from '../../../shared/blocks.ts';
import { type Box, centreX, centreY, heightOf, widthOf } from '../../../shared/geometry.ts';
import type { DoubtfulGlyph } from '../../../shared/page.ts';
import type { PageDetail } from '../../../shared/review.ts';
import { callQuery } from '../../app/queries.ts';
import { useAction } from '../../app/use-action.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import { UnlockButton } from '../../controls/PasswordDialog.tsx';
import { Mark } from '../image/Marks.tsx';
import { usePicture } from '../image/use-picture.ts';
import { Character, GlyphShape } from './Glyph.tsx';
import { fixGlyphs } from './rulings.ts';

const CROP_PIXELS = 3000;
const MOST_USES = 3;
const TITLE = 'Which character is this?';

interface Props {
  page: PageDetail;
  onClose(): void;
}

/** The glyphs of the marked word, or else the page's doubtful and repaired ones. */
export function GlyphDialog({ word: marked, ...props }: Props & { word: Word | undefined }): ReactElement {
  // The fix itself may unmark the word, which must not start the dialog afresh.
  const [word] = useState(marked);
  if (word) return <GlyphsOfWord {...props} word={word} />;
  const { doubtfulGlyphs, repairedGlyphs = [] } = props.page;
  const glyphs = [...doubtfulGlyphs, ...repairedGlyphs];
  if (glyphs.length > 0) return <NameGlyph {...props} glyphs={glyphs} />;
  return (
    <Dialog title={TITLE} onClose={props.onClose}>
      <p>No character of this page is in doubt. To name any other, click its word first.</p>
    </Dialog>
  );
}

function GlyphsOfWord({ word, ...props }: Props & { word: Word }): ReactElement {
  const { data: glyphs, error } = useQuery({
    ...callQuery('glyphsAt', { id: props.page.id, box: word.box }),
    gcTime: 0,
  });
  if (glyphs?.length) return <NameGlyph {...props} glyphs={glyphs} />;
  return (
    <Dialog title={TITLE} onClose={props.onClose}>
      <p role="status">
        {error?.message ??
          (glyphs ? `No font draws “${word.text}”, so it has no character to name. Edit it instead.` : 'Looking…')}
      </p>
    </Dialog>
  );
}

/** One glyph at a time. The dialog stays while others are in doubt. */
function NameGlyph({ page, glyphs: all, onClose }: Props & { glyphs: DoubtfulGlyph[] }): ReactElement {
  const glyphs = [...new Map(all.toReversed().map((one) => [one.key, one])).values()].sort(
    (a, b) => all.indexOf(a) - all.indexOf(b),
  );
  const among = (some: readonly DoubtfulGlyph[] = []): DoubtfulGlyph[] =>
    glyphs.filter(({ key }) => some.some((one) => one.key === key));
  const doubtful = among(page.doubtfulGlyphs);
  const [chosen, setChosen] = useState<string>();
  const glyph = glyphs.find(({ key }) => key === chosen) ?? doubtful[0] ?? among(page.repairedGlyphs)[0] ?? glyphs[0]!;
  const [typed, setTyped] = useState<{ key: string; text: string }>();
  const text = typed?.key === glyph.key ? typed.text : glyph.guess;
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    input.current!.focus();
    input.current!.select();
  }, [glyph.key]);
  const action = useAction();
  const onSubmit = (): void =>
    action.run(
      (signal) => fixGlyphs(page.id, { [glyph.key]: text }, signal),
      doubtful.some((other) => other !== glyph) ? () => setChosen(undefined) : onClose,
    );
  return (
    <Dialog
      title={TITLE}
      submit={{
        label: 'Fix it everywhere',
        busyLabel: 'Reading the pages again…',
        disabled: text === '',
        action,
        onSubmit,
      }}
      onClose={onClose}
    >
      {glyphs.length > 1 && (
        <div className="glyph-choices" role="group" aria-label="Characters">
          {glyphs.map((one) => (
            <button
              key={one.key}
              type="button"
              className="quiet"
              aria-pressed={one === glyph}
              onClick={() => setChosen(one.key)}
            >
              {one.path ? <GlyphShape path={one.path} label={one.guess || 'Unknown'} /> : one.guess || '?'}
            </button>
          ))}
        </div>
      )}
      <div className="glyph">
        {glyph.path && <GlyphShape path={glyph.path} label="The character’s shape" />}
        <div className="grow">
          <p>
            The font <span className="breaks">{glyph.font}</span> calls it <Character text={glyph.claim} />.{' '}
            {glyph.guess ? (
              <>
                {doubtful.includes(glyph) ? 'It looks most like' : 'It is read as'} <Character text={glyph.guess} />.
              </>
            ) : (
              'It looks like no character that Inkcheck knows.'
            )}
          </p>
          <label className="field">
            The right character, or letters if it is several joined
            <input
              ref={input}
              className="character"
              maxLength={12}
              value={text}
              onChange={({ target }) => setTyped({ key: glyph.key, text: target.value })}
            />
          </label>
        </div>
      </div>
      <Uses page={page} glyph={glyph} />
      <p className="muted">Every page that uses it is read again. Pages that you have corrected are left alone.</p>
      <UnlockButton file={page} message={action.error ?? ''} />
    </Dialog>
  );
}

function Uses({ page, glyph }: { page: PageDetail; glyph: DoubtfulGlyph }): ReactElement {
  const { url } = usePicture(page.id, CROP_PIXELS / devicePixelRatio);
  const around = (box: Box): string => {
    const height = 2 * Math.max(heightOf(box), widthOf(box) / 6, 4);
    return `${centreX(box) - 4 * height} ${centreY(box) - height / 2} ${8 * height} ${height}`;
  };
  return (
    <ul className="uses" aria-label="Where it is used">
      {glyph.uses.slice(0, MOST_USES).map(({ box, word }, index) => (
        <li key={index}>
          <svg role="img" aria-label={`In ${word}`} viewBox={around(box)}>
            {url && <image href={url} width={page.width} height={page.height} preserveAspectRatio="none" />}
            <Mark box={box} kind="spot" />
          </svg>
        </li>
      ))}
    </ul>
  );
}
