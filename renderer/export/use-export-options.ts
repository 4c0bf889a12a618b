import { useState } from 'react';
import {
  DEFAULT_CHUNK_TOKENS,
  EXPORT_FILE_NAMES,
  type ExportFormat,
  type ExportOptions,
  isDelta,
  withLatest,
} from '../../shared/export-options.ts';

type Paths = Pick<ExportOptions, 'out' | 'since' | 'saveState'>;

export interface Choosing {
  options: ExportOptions;
  change(part: Partial<ExportOptions>): void;
  /** Each format, and each delta, has paths of its own, so that none lands on another's output. */
  chooseKind(format: ExportFormat, delta: boolean): void;
}

/** Starts from the latest of the `remembered`. New paths lie beside `folder`. With `first`, in that format. */
export function useExportOptions(remembered: readonly ExportOptions[], folder: string, first?: ExportFormat): Choosing {
  const beside = (format: ExportFormat): string => `${folder}-${EXPORT_FILE_NAMES[format] ?? format}`;
  const usual: ExportOptions = {
    format: 'txt',
    out: beside('txt'),
    keepFurniture: false,
    flagged: 'include',
    partial: false,
    chunkTokens: DEFAULT_CHUNK_TOKENS,
    overlapTokens: 0,
  };
  const [choices, setChoices] = useState(() => {
    const paths = first && { format: first, ...pathsIn(remembered, first, false) };
    return withLatest(remembered, { ...(remembered[0] ?? usual), ...paths, partial: false });
  });
  const options = choices[0]!;
  const change = (part: Partial<ExportOptions>): void => setChoices(withLatest(choices, { ...options, ...part }));

  function pathsIn(earlier: readonly ExportOptions[], format: ExportFormat, delta: boolean): Paths {
    const known = earlier.find((one) => one.format === format && isDelta(one) === delta);
    if (known) return { out: known.out, since: known.since, saveState: known.saveState };
    if (!delta) return { out: beside(format), since: undefined, saveState: undefined };
    const stem = (pathsIn(earlier, format, false).out.trim() || beside(format)).replace(/\.jsonl$/i, '');
    return { out: `${stem}-delta.jsonl`, since: `${stem}.state`, saveState: `${stem}.state` };
  }
  return { options, change, chooseKind: (format, delta) => change({ format, ...pathsIn(choices, format, delta) }) };
}
