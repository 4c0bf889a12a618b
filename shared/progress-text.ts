import type { Progress } from './audit.ts';
import { count, duration } from './wording.ts';

export function progressText(progress: Progress): string {
  const { stage, filesDone, files, pagesRead, awaitingOcr, pagesPerSecond, secondsLeft } = progress;
  if (stage === 'listing') return `Listing files: ${filesDone.toLocaleString('en')} of ${files.toLocaleString('en')}`;
  return [
    `${filesDone.toLocaleString('en')} of ${count(files, 'file')}`,
    count(pagesRead, 'page'),
    `${pagesPerSecond.toFixed(pagesPerSecond < 10 ? 1 : 0)} pages/s`,
    ...(awaitingOcr > 0 ? [`${awaitingOcr.toLocaleString('en')} waiting for OCR`] : []),
    ...(secondsLeft === null ? [] : [`about ${duration(secondsLeft)} left`]),
  ].join(' · ');
}
