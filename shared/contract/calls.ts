// Every call from the renderer to the service, declared once. Electron's IPC and the web host both carry these.
import type { z } from 'zod';
import type { AppEvent } from './app-state.ts';
import { APP_CALLS, AUDIT_CALLS } from './audit-calls.ts';
import type { HandlersOf } from './call.ts';
import { COMPARE_CALLS } from './compare-calls.ts';
import { EXPORT_CALLS } from './export-calls.ts';
import { MODEL_CALLS } from './model-calls.ts';
import { REVIEW_CALLS } from './review-calls.ts';
import { SIGN_OFF_CALLS } from './sign-off-calls.ts';

export const CALLS = {
  ...APP_CALLS,
  ...AUDIT_CALLS,
  ...REVIEW_CALLS,
  ...MODEL_CALLS,
  ...EXPORT_CALLS,
  ...COMPARE_CALLS,
  ...SIGN_OFF_CALLS,
};

export type CallName = keyof typeof CALLS;
export type Input<Name extends CallName> = z.infer<(typeof CALLS)[Name]['input']>;
export type Output<Name extends CallName> = z.infer<NonNullable<(typeof CALLS)[Name]['output']>>;

/** Their jobs end when the tab that waits for them is reloaded or closed. Any other is work that should not be lost. */
export const ENDING_WITH_TAB: readonly CallName[] = [
  'askModel',
  'readRegion',
  'readAsTable',
  'readAsPrinted',
  'readAgain',
];

export type Handlers = HandlersOf<typeof CALLS>;

/** Errors travel as values, because IPC keeps little of a thrown one. */
export type Reply = { value: unknown } | { error: string };

/** What a host gives the renderer. */
export interface Bridge {
  call(name: CallName, input: unknown): Promise<Reply>;
  listen(listener: (event: AppEvent) => void): () => void;
  /** The path of a dropped file or folder, where the host can know it. */
  pathOf?(file: unknown): string;
}
