// Accounts for the ink that is neither glyphs, rules nor fills. This runs on every page, and starts no engine.
import type { OcrJob } from '../../model/ocr-job.ts';
import { sightDrawings } from './drawings.ts';
import { isScan, sightPictures } from './pictures.ts';
import { pageBox, type Sighting } from './unread.ts';

export async function findUnread(job: OcrJob): Promise<Sighting> {
  const drawn = sightDrawings(job);
  if (isScan(job)) {
    const hasWriting = drawn.areas.length + drawn.snippets.length > 0;
    return {
      ...drawn,
      areas: [{ code: 'scanned', box: pageBox(job.content), drawn: hasWriting }],
      snippets: [],
      figures: [],
    };
  }
  // Drawn text that is the whole page is read as one picture, with whatever else the page shows.
  if (drawn.areas.some(({ parts }) => !parts)) return drawn;
  const pictured = await sightPictures(job, drawn);
  return {
    ...drawn,
    areas: [...pictured.areas, ...drawn.areas],
    snippets: [...pictured.snippets, ...drawn.snippets],
    figures: [...pictured.figures, ...drawn.figures],
  };
}
