import { grown } from '../../../../shared/geometry.ts';
import type { OcrJob } from '../../model/ocr-job.ts';
import type { View } from '../prepare/capture.ts';
import { resolutionIn, type Unread } from './find-unread.ts';

/** In points. The box of a larger or slanted word, such as a watermark, would wipe out the text under it. */
const LARGEST_ERASED_TYPE = 40;

export function viewOf({ document, content, pageWords }: OcrJob, { code, box, parts }: Unread): View {
  const known = pageWords.words.filter(({ angle, size }) => angle % 90 === 0 && size <= LARGEST_ERASED_TYPE);
  return {
    document,
    page: content.page,
    box,
    resolution: code === 'outlined-text' ? undefined : resolutionIn(box, content.pictures),
    only: parts,
    without: known.map((word) => grown(word.box, word.size / 10)),
  };
}
