import { z } from 'zod';
import { EXPORT_FORMATS, type ExportOptions, type ExportOutcome, FLAGGED_POLICIES } from '../export-options.ts';
import { call, returns } from './call.ts';
import { id, path, place } from './schemas.ts';

const exportOptions = z.object({
  format: z.enum(EXPORT_FORMATS),
  out: path,
  keepFurniture: z.boolean(),
  flagged: z.enum(FLAGGED_POLICIES),
  partial: z.boolean(),
  chunkTokens: id,
  overlapTokens: place,
}) satisfies z.ZodType<ExportOptions>;

export const EXPORT_CALLS = {
  export: call(exportOptions.shape, returns<ExportOutcome>()),
};
