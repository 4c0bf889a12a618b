export type Stage = 'parse' | 'shapes' | 'ocr' | 'layout' | 'pack' | 'store';

/** Milliseconds. */
export type StageTimes = Partial<Record<Stage, number>>;

let times: StageTimes = {};

/** Adds the time that `work` takes, or that its promise takes to settle, to this thread's account of the stage. */
export function timed<Result>(stage: Stage, work: () => Result): Result {
  const start = performance.now();
  const stop = (): void => void (times[stage] = (times[stage] ?? 0) + performance.now() - start);
  const result = work();
  if (result instanceof Promise) result.then(stop, stop);
  else stop();
  return result;
}

export function takeStageTimes(): StageTimes {
  const taken = times;
  times = {};
  return taken;
}

export function addStageTimes(total: StageTimes, more: StageTimes): void {
  for (const stage of Object.keys(more) as Stage[]) total[stage] = (total[stage] ?? 0) + more[stage]!;
}
