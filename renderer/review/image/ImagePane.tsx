import { type PointerEvent, type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { type Block, type Word, wordsOfBlock } from '../../../shared/blocks.ts';
import { type Box, grown, heightOf, holdsCentre, holdsPoint, intersection, widthOf } from '../../../shared/geometry.ts';
import type { PageDetail } from '../../../shared/review.ts';
import { useKeys } from '../../app/keys.ts';
import { signal, useSignal } from '../../app/signal.ts';
import { Failure } from '../../controls/Dialog.tsx';
import { KeyButton } from '../../controls/KeyButton.tsx';
import { focusEditor } from '../editor/open-view.ts';
import { pointedWord, type Spot } from '../spots.ts';
import type { BoxReading, BoxWay } from '../tools/use-box-reading.ts';
import { HiddenMarks, OffPageText } from './HiddenText.tsx';
import { DoubtMarks, Mark, OrderMarks, PointedMark } from './Marks.tsx';
import { NoPicture } from './NoPicture.tsx';
import { usePicture } from './use-picture.ts';
import { useViewport } from './use-viewport.ts';

const ZOOM_STEP = 1.4;
/** As a share of the pane. */
const PAN_STEP = 0.5;
/** In pixels. A shorter drag is a click. */
const SHORTEST_DRAG = 4;

/** These stay as they were set from one page to the next. */
const overlays = signal({ order: false, hidden: false });

interface Props {
  page: PageDetail;
  blocks: Block[];
  spot: Spot | undefined;
  onSpot(spot: Spot): void;
  boxReading: BoxReading;
}

export function ImagePane({ page, blocks, spot, onSpot, boxReading }: Props): ReactElement {
  const { scroller, sheet, scale, size, turn, ...view } = useViewport(page);
  const picture = usePicture(page.id, scale * Math.max(page.width, page.height));
  const shown = useSignal(overlays);
  const [drawing, setDrawing] = useState<BoxWay>();
  const [drawn, setDrawn] = useState<Box>();
  const region = drawn ?? boxReading.box;
  const drag = useRef<{ x: number; y: number; from: { x: number; y: number }; moved: boolean }>(undefined);

  const onNewSpot = useEffectEvent(() => spot && view.show(spot.box, spot.zoom ?? false));
  useEffect(() => onNewSpot(), [spot]);
  useEffect(() => () => pointedWord.set(null), []);

  function read(box: Box): void {
    const onPage = intersection(box, [0, 0, page.width, page.height]);
    setDrawing(undefined);
    setDrawn(undefined);
    focusEditor();
    if (widthOf(onPage) > 0 && heightOf(onPage) > 0) boxReading.read(onPage, drawing!);
  }

  function stop(): void {
    setDrawing(undefined);
    setDrawn(undefined);
    boxReading.cancel();
    focusEditor();
  }

  /** The picture takes the focus, or Enter would press whichever button had it. */
  function toggleDrawing(way: BoxWay): void {
    setDrawing(drawing === way ? undefined : way);
    if (drawing === way) focusEditor();
    else scroller.current!.focus();
  }

  const pointOf = (event: PointerEvent): { x: number; y: number } =>
    view.toPage({ x: event.clientX, y: event.clientY });
  function wordAt(event: PointerEvent): Word | undefined {
    const { x, y } = pointOf(event);
    return blocks.flatMap(wordsOfBlock).find(({ box, typed }) => !typed && holdsPoint(grown(box, 1), x, y));
  }
  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { x: event.clientX, y: event.clientY, from: pointOf(event), moved: false };
  }
  function onPointerMove(event: PointerEvent): void {
    const held = drag.current;
    if (!held) return pointedWord.set(wordAt(event) ?? null);
    const [dx, dy] = [held.x - event.clientX, held.y - event.clientY];
    if (!held.moved && Math.hypot(dx, dy) < SHORTEST_DRAG) return;
    drag.current = { ...held, x: event.clientX, y: event.clientY, moved: true };
    if (!drawing) return scroller.current!.scrollBy(dx, dy);
    const [a, b] = [held.from, pointOf(event)];
    setDrawn([Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(a.x, b.x), Math.max(a.y, b.y)]);
  }
  function onPointerUp(event: PointerEvent): void {
    const word = drag.current?.moved === false && wordAt(event);
    if (word) onSpot({ box: word.box, word });
    else if (drawing && drawn) read(drawn);
    drag.current = undefined;
  }

  const markedBlock = spot && (blocks.find(({ box }) => holdsCentre(box, spot.box))?.box ?? spot.box);
  const hasHidden = page.diagnoses.some(({ hiddenText }) => hiddenText);
  const commands = {
    zoomIn: () => view.zoomBy(ZOOM_STEP),
    zoomOut: () => view.zoomBy(1 / ZOOM_STEP),
    fit: view.fit,
    rotate: view.rotate,
    order: () => overlays.set({ ...shown, order: !shown.order }),
    hidden: () => overlays.set({ ...shown, hidden: !shown.hidden }),
    box: () => toggleDrawing('readRegion'),
    table: () => toggleDrawing('readAsTable'),
  };
  useKeys({
    ...commands,
    panDown: () => view.pan(0, PAN_STEP),
    panUp: () => view.pan(0, -PAN_STEP),
    panLeft: () => view.pan(-PAN_STEP, 0),
    panRight: () => view.pan(PAN_STEP, 0),
    leave: drawing || boxReading.box ? stop : undefined,
    confirm: drawing ? () => read(grown(markedBlock ?? [0, 0, page.width, page.height], 3)) : undefined,
  });

  return (
    <section className="image-side" aria-label="Picture">
      <div className="tool-bar">
        <KeyButton quiet hideKey data-repeats command="zoomOut" aria-label="Zoom out" onClick={commands.zoomOut}>
          −
        </KeyButton>
        <KeyButton quiet hideKey data-repeats command="zoomIn" aria-label="Zoom in" onClick={commands.zoomIn}>
          +
        </KeyButton>
        <KeyButton quiet hideKey command="fit" onClick={commands.fit}>
          Fit
        </KeyButton>
        <KeyButton quiet hideKey data-repeats command="rotate" onClick={commands.rotate}>
          Rotate
        </KeyButton>
        <span className="grow" />
        {hasHidden && (
          <KeyButton quiet command="hidden" aria-pressed={shown.hidden} onClick={commands.hidden}>
            Hidden
          </KeyButton>
        )}
        <KeyButton quiet command="order" aria-pressed={shown.order} onClick={commands.order}>
          Order
        </KeyButton>
        <KeyButton quiet command="box" aria-pressed={drawing === 'readRegion'} onClick={commands.box}>
          Read a box
        </KeyButton>
        <KeyButton quiet command="table" aria-pressed={drawing === 'readAsTable'} onClick={commands.table}>
          Table
        </KeyButton>
      </div>
      {(drawing || boxReading.box) && (
        <p className="hint" role="status">
          {drawing
            ? `Drag a box around the ${drawing === 'readAsTable' ? 'table' : 'text'}, or press Enter for the ${spot ? 'marked block' : 'whole page'}.`
            : 'Reading the box…'}
          <button onClick={stop}>Cancel</button>
        </p>
      )}
      <Failure text={boxReading.error} />
      {shown.hidden && <OffPageText diagnoses={page.diagnoses} />}
      <div
        ref={scroller}
        className={drawing ? 'page-scroller drawing' : 'page-scroller'}
        tabIndex={0}
        role="group"
        aria-label="The page; arrows with Shift move it"
      >
        {picture.error ? (
          <NoPicture page={page} cause={picture.error} />
        ) : (
          <svg
            role="img"
            aria-label={`Page ${page.page} as it looks`}
            aria-busy={!picture.url}
            width={size.width * scale}
            height={size.height * scale}
            viewBox={`${-size.width / 2} ${-size.height / 2} ${size.width} ${size.height}`}
            onPointerDown={onPointerDown}
            onPointerMove={onPointerMove}
            onPointerUp={onPointerUp}
            onPointerLeave={() => pointedWord.set(null)}
          >
            <g ref={sheet} transform={`rotate(${turn}) translate(${-page.width / 2} ${-page.height / 2})`}>
              {picture.url && (
                <image href={picture.url} width={page.width} height={page.height} preserveAspectRatio="none" />
              )}
              <DoubtMarks blocks={blocks} diagnoses={page.diagnoses} pageArea={page.width * page.height} />
              {shown.hidden && <HiddenMarks page={page} scale={scale} />}
              {shown.order && <OrderMarks blocks={blocks} scale={scale} />}
              {spot && <Mark box={spot.box} kind="spot" />}
              {region && <Mark box={region} kind="drawn" />}
              <PointedMark />
            </g>
          </svg>
        )}
      </div>
    </section>
  );
}
