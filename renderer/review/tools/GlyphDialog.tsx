import { type ReactElement, useEffect, useRef, useState } from 'react';
import { type Box, centreX, centreY, heightOf, widthOf } from '../../../shared/geometry.ts';
import type { DoubtfulGlyph } from '../../../shared/page.ts';
import type { PageDetail } from '../../../shared/review.ts';
import { count } from '../../../shared/wording.ts';
import { notify } from '../../app/Notices.tsx';
import { call, inTurn } from '../../app/bridge.ts';
import { useAction } from '../../app/use-action.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import { Mark } from '../image/Marks.tsx';
import { usePicture } from '../image/use-picture.ts';

const CROP_PIXELS = 3000;
const MOST_USES = 3;

/** One glyph at a time. A fixed one leaves the page's list, so the next takes its place. */
export function GlyphDialog({ page, onClose }: { page: PageDetail; onClose(): void }): ReactElement {
  const [skipped, setSkipped] = useState(0);
  const glyphs = page.doubtfulGlyphs;
  const glyph = glyphs[skipped % glyphs.length]!;
  const [typed, setTyped] = useState<{ key: string; text: string }>();
  const text = typed?.key === glyph.key ? typed.text : glyph.guess;
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.select(), [glyph.key]);
  const action = useAction();
  const onSubmit = (): void =>
    action.run(
      async () => {
        const pages = await inTurn(() => call('fixGlyph', { id: page.id, key: glyph.key, text }));
        notify(`${count(pages, 'page')} read again with “${text}”. U undoes it.`);
      },
      glyphs.length === 1 ? onClose : undefined,
    );
  return (
    <Dialog
      title="Which character is this?"
      submit={{
        label: 'Fix it everywhere',
        busyLabel: 'Reading the pages again…',
        disabled: text === '',
        action,
        onSubmit,
      }}
      onClose={onClose}
    >
      <div className="glyph">
        {glyph.path && (
          <svg className="shape" role="img" aria-label="The character’s shape" viewBox="-0.25 -1 1.4 1.4">
            <line x1={-1} x2={2} y1={0} y2={0} />
            <path d={glyph.path} />
          </svg>
        )}
        <div className="grow">
          <p>
            The font <span className="breaks">{glyph.font}</span> calls it <Character text={glyph.claim} />.{' '}
            {glyph.guess ? (
              <>
                It looks most like <Character text={glyph.guess} />.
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
      <div className="row">
        <p className="muted grow">
          Every page that uses it is read again. Pages that you have corrected are left alone.
        </p>
        {glyphs.length > 1 && (
          <button type="button" onClick={() => setSkipped(skipped + 1)}>
            Skip ({(skipped % glyphs.length) + 1} of {glyphs.length})
          </button>
        )}
      </div>
    </Dialog>
  );
}

const Character = ({ text }: { text: string }): ReactElement =>
  /^[^\p{C}\s\uFFFD]+$/u.test(text) ? <strong className="character">{text}</strong> : <em>nothing readable</em>;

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
