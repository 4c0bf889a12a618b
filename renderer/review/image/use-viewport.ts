import { type RefObject, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { type Box, centreX, centreY, heightOf, widthOf } from '../../../shared/geometry.ts';
import type { PageReading } from '../../../shared/page.ts';

/** In pixels, around the page. */
const MARGIN = 12;
/** In pixels per point. */
const [SMALLEST_SCALE, LARGEST_SCALE] = [0.02, 10];
/** In pixels. A word is brought up to this height: enough to tell 3 from 8, with its neighbours still in view. */
const WORD_HEIGHT = 30;

type Zoom = 'width' | 'page' | number;
type Point = { x: number; y: number };

export interface Viewport {
  scroller: RefObject<HTMLDivElement | null>;
  /** The SVG group whose units are the page's points. */
  sheet: RefObject<SVGGElement | null>;
  /** Pixels per point. */
  scale: number;
  turn: number;
  /** In points, after the turn. */
  size: { width: number; height: number };
  zoomBy(factor: number, around?: Point): void;
  fit(): void;
  rotate(): void;
  pan(across: number, down: number): void;
  show(box: Box, zoom: boolean): void;
  toPage(point: Point): Point;
}

/** Someone who prefers whole pages should not have to ask on each one. */
let lastFit: Zoom = 'width';

export function useViewport(page: Pick<PageReading, 'width' | 'height' | 'rotation'>): Viewport {
  const scroller = useRef<HTMLDivElement>(null);
  const sheet = useRef<SVGGElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const [zoom, setZoom] = useState(lastFit);
  const [turned, setTurned] = useState(0);
  const turn = ((page.rotation ?? 0) + turned) % 360;
  /** A point of the page that is to lie under a point of the screen once the new scale is drawn. */
  const [anchor, setAnchor] = useState<{ onPage: Point; onScreen: Point }>();

  useLayoutEffect(() => {
    const element = scroller.current!;
    const measure = (): void =>
      setRoom({ width: element.clientWidth - 2 * MARGIN, height: element.offsetHeight - 2 * MARGIN });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const matrix = sheet.current?.getScreenCTM();
    if (!anchor || !matrix) return;
    const now = DOMPoint.fromPoint(anchor.onPage).matrixTransform(matrix);
    scroller.current!.scrollBy(now.x - anchor.onScreen.x, now.y - anchor.onScreen.y);
  }, [anchor]);

  const size = turn % 180 === 0 ? page : { width: page.height, height: page.width };
  const fitWidth = room.width / size.width;
  const wanted = zoom === 'width' ? fitWidth : zoom === 'page' ? Math.min(fitWidth, room.height / size.height) : zoom;
  const scale = Math.min(LARGEST_SCALE, Math.max(SMALLEST_SCALE, wanted));

  const toPage = (point: Point): Point =>
    DOMPoint.fromPoint(point).matrixTransform(sheet.current?.getScreenCTM()?.inverse());
  function middle(): Point {
    const { x, y, width, height } = scroller.current!.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }
  function zoomBy(factor: number, around = middle()): void {
    setAnchor({ onPage: toPage(around), onScreen: around });
    setZoom(scale * factor);
  }

  // React's own wheel listener is passive, and could not keep the browser from zooming the whole window.
  useEffect(() => {
    const element = scroller.current!;
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      zoomBy(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 160), { x: event.clientX, y: event.clientY });
    };
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => element.removeEventListener('wheel', onWheel);
  });

  return {
    scroller,
    sheet,
    scale,
    turn,
    size,
    toPage,
    zoomBy,
    fit: () => setZoom((lastFit = zoom === 'width' ? 'page' : 'width')),
    rotate: () => setTurned(turned + 90),
    pan: (across, down) => scroller.current!.scrollBy(across * room.width, down * room.height),
    show(box, zoomIn) {
      const onPage = { x: centreX(box), y: centreY(box) };
      const [wide, tall] = turn % 180 === 0 ? [widthOf(box), heightOf(box)] : [heightOf(box), widthOf(box)];
      const legible = WORD_HEIGHT / Math.min(12, Math.max(4, Math.min(wide, tall)));
      if (zoomIn)
        setZoom(Math.min((0.92 * room.width) / wide, (0.92 * room.height) / tall, Math.max(fitWidth, legible)));
      const now = DOMPoint.fromPoint(onPage).matrixTransform(sheet.current?.getScreenCTM() ?? undefined);
      const centre = middle();
      const inView = Math.abs(now.x - centre.x) < room.width / 2 && Math.abs(now.y - centre.y) < room.height / 2;
      if (zoomIn || !inView) setAnchor({ onPage, onScreen: centre });
    },
  };
}
