import type { Progress } from '../../shared/audit.ts';
import { progressText } from '../../shared/progress-text.ts';

const TERMINAL_MS = 200;
const LOG_MS = 5000;
const CLEAR_LINE = '\r\x1b[K';

export const showProgress = (current: () => Progress | undefined): (() => void) =>
  showLine(() => {
    const progress = current();
    return progress && progressText(progress);
  });

/** One line that rewrites itself in a terminal, or a line now and then in a log. Returns the function that ends it. */
export function showLine(current: () => string | undefined): () => void {
  const { stderr } = process;
  const timer = setInterval(
    () => {
      const text = current();
      if (!text) return;
      stderr.write(stderr.isTTY ? CLEAR_LINE + text.slice(0, (stderr.columns || 80) - 1) : `${text}\n`);
    },
    stderr.isTTY ? TERMINAL_MS : LOG_MS,
  );
  return () => {
    clearInterval(timer);
    if (stderr.isTTY) stderr.write(CLEAR_LINE);
  };
}
