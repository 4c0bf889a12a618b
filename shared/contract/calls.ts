// Every call from the renderer to the service, declared once. Electron's IPC and the web host both carry these.
import { z } from 'zod';
import type { DocumentRow, Overview, PageDetail, PageRow, SpotCheck } from '../audit.ts';
import type { Block } from '../blocks.ts';
import type { ExportOutcome } from '../export-options.ts';
import { OCR_MODES } from '../read-options.ts';
import type { AppEvent, AppState, RecentAudit } from './app-state.ts';
import { blocks, box, exportOptions, filter, id, language, languages, path, settings } from './schemas.ts';

export const LARGEST_PICTURE = 6000;

const call = <Shape extends z.ZodRawShape, Output = void>(
  input: Shape,
  output?: z.ZodType<Output>,
): { input: z.ZodObject<Shape>; output?: z.ZodType<Output> } => ({ input: z.object(input), output });

/** The service is trusted, so what it returns is typed and not checked. */
const returns = <Output>(): z.ZodType<Output> => z.custom<Output>();

const verdict = z.enum(['accepted', 'excluded']);
const ids = z.array(id);

export const CALLS = {
  state: call({}, returns<AppState>()),
  recentAudits: call({}, returns<RecentAudit[]>()),
  choosePath: call(
    { kind: z.enum(['folder', 'file', 'new-file']), title: z.string(), suggested: z.string().optional() },
    returns<string | null>(),
  ),
  addLanguage: call({ code: language, file: path.optional() }),

  openFolder: call({ path, settings: settings.partial().optional() }),
  openSample: call({}),
  openAudit: call({ database: path }),
  openBackup: call({ path }),
  closeAudit: call({}),
  backUp: call({ path }),
  locate: call({ root: z.string(), path }),

  startAudit: call({}),
  pauseAudit: call({ paused: z.boolean() }),
  cancelAudit: call({}),
  saveSettings: call({ settings: settings.partial() }),
  unlock: call({ password: z.string().min(1) }),

  overview: call({}, returns<Overview>()),
  findDocuments: call({}, returns<number[]>()),
  documentRows: call({ ids }, returns<DocumentRow[]>()),
  findPages: call({ filter, order: z.enum(['worst', 'document']) }, returns<number[]>()),
  pageRows: call({ ids }, returns<PageRow[]>()),
  page: call({ id }, returns<PageDetail>()),
  /** A data URL. `pixels` is the length of the longer side. */
  pagePicture: call({ id, pixels: id.max(LARGEST_PICTURE) }, returns<string>()),
  reveal: call({ id }),

  decide: call({ id, decision: verdict }),
  decideInBulk: call({ ids, decision: verdict }, returns<number>()),
  correct: call({ id, blocks, source: z.enum(['reviewer', 'model']) }),
  reopen: call({ id }),
  saveDraft: call({ id, blocks: blocks.nullable() }),
  /** Returns how many pages were read again. */
  fixGlyph: call({ id, key: z.string(), text: z.string().max(12) }, returns<number>()),
  undo: call({}, returns<{ label: string; page: number } | null>()),
  drawSpotCheck: call({ size: id.max(1000) }),
  spotCheck: call({}, returns<SpotCheck>()),

  /** These two store nothing: the reviewer decides whether to keep what they return. */
  readRegion: call({ id, box, languages }, returns<Block[]>()),
  readAgain: call(
    { id, languages, ocr: z.enum(OCR_MODES), rotation: z.literal([0, 90, 180, 270]).optional() },
    returns<Block[]>(),
  ),
  askModel: call({ id, endpoint: path, model: path, mayLeaveMachine: z.boolean() }),

  export: call(exportOptions.shape, returns<ExportOutcome>()),
};

export type CallName = keyof typeof CALLS;
export type Input<Name extends CallName> = z.infer<(typeof CALLS)[Name]['input']>;
export type Output<Name extends CallName> = z.infer<NonNullable<(typeof CALLS)[Name]['output']>>;

export type Handlers = { [Name in CallName]: (input: Input<Name>) => Output<Name> | Promise<Output<Name>> };

/** Errors travel as values, because IPC keeps little of a thrown one. */
export type Reply = { value: unknown } | { error: string };

/** What a host gives the renderer. */
export interface Bridge {
  call(name: CallName, input: unknown): Promise<Reply>;
  listen(listener: (event: AppEvent) => void): () => void;
  /** The path of a dropped file or folder, where the host can know it. */
  pathOf?(file: unknown): string;
}
