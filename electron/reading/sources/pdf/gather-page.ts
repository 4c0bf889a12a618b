import type { PageContent } from '../../model/page-content.ts';
import { rawTextOf } from '../../model/raw-text.ts';
import { findBars } from '../marks/find-bars.ts';
import { findMarks } from '../marks/find-marks.ts';
import { findRoots } from '../marks/find-roots.ts';
import { cutFigures } from '../visibility/cut-figures.ts';
import { bookmarksOf } from './bookmarks.ts';
import type { CorePage } from './core/internals.ts';
import { fingerprintOf } from './fingerprint.ts';
import { linksAndCommentsOf } from './links-and-comments.ts';
import { isBlack } from './paint/graphics-state.ts';
import type { PlacedImage } from './paint/paint-image.ts';
import { tagsOf } from './tags.ts';
import type { PageView } from './view-page.ts';

export function gatherPage(page: CorePage, number: number, view: PageView): PageContent {
  const { box, bare, painter, sight, fields, openFields, notes, attachments, icons, bars, losses } = view;
  const { painting, images } = painter;
  const cut = cutFigures(painting.runs, sight.glyphs);
  const tagged = painting.runs.some((run) => (run.glyphs[0]?.mark ?? -1) >= 0);
  return {
    page: number,
    width: box[2],
    height: box[3],
    fingerprint: fingerprintOf(
      bare.painting,
      bare.images.map(({ image }) => image.stream),
      Array.from(fields.values(), ({ stored }) => stored),
    ),
    // This also joins the string's pieces, which would take 32 bytes a character for as long as the page is kept.
    rawText: rawTextOf(painting.runs).toWellFormed(),
    ...sight,
    findings: cut.length > 0 ? [{ kind: 'cut-figures', regions: cut }] : [],
    fills: painting.fills,
    drawings: painting.drawings,
    pictures: painting.pictures,
    drawPictures: drawerOf(images),
    formValues: [...openFields.values(), ...notes],
    blackBars: [...findBars(painting.patches.filter(({ colour }) => isBlack(colour))), ...bars],
    shadings: painting.patches
      .filter(({ colour, picture }) => colour === undefined && !picture)
      .map((each) => each.box),
    drawnMarks: findMarks(painting, icons),
    drawnRoots: findRoots(painting.drawings, sight.rules),
    attachments,
    ...linksAndCommentsOf(page),
    bookmarks: bookmarksOf(page),
    tags: tagged ? tagsOf(page) : new Map(),
    failures: [...losses.causes, ...painter.failures],
    outOfMemory: losses.outOfMemory,
  };
}

/** Made apart from `gatherPage`, so that it does not keep the page's operators alive. */
const drawerOf =
  (images: readonly PlacedImage[]): PageContent['drawPictures'] =>
  async (request) =>
    (await import('./draw-pictures.ts')).drawPictures(images, request);
