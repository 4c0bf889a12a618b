import type { ChildProcess } from 'node:child_process';
import { getPriority, setPriority } from 'node:os';

/** In steps of nice. More would starve a reader on a busy machine until its pages ran out of time. */
const STEPS_DOWN = 5;
const LOWEST = 19;

/** So that long work does not keep the app waiting for a core. Windows has no such small step, and favours the window. */
export function giveWayToApp({ pid }: ChildProcess): void {
  try {
    if (pid !== undefined) setPriority(pid, Math.min(LOWEST, getPriority() + STEPS_DOWN));
  } catch {
    // It has ended already, or a sandbox forbids this. The work is done either way.
  }
}
