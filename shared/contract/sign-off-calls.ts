import { z } from 'zod';
import type { FileFate } from '../file-fates.ts';
import type { LastExport, SignOff } from '../sign-off.ts';
import { PAGE_GROUPS } from '../spot-check/groups.ts';
import { GOAL_RANGES } from '../spot-check/plan.ts';
import type { SpotChecks } from '../spot-check/result.ts';
import { call, returns } from './call.ts';
import { job, personName } from './schemas.ts';

const within = ([least, most]: readonly [number, number]): z.ZodNumber => z.number().min(least).max(most);

export const goal = z.object({
  limit: within(GOAL_RANGES.limit),
  sureness: within(GOAL_RANGES.sureness),
  allowance: within(GOAL_RANGES.allowance).int(),
});

/** The steps that end an audit. */
export const SIGN_OFF_CALLS = {
  /** Every file that was not simply read. */
  fileFates: call({}, returns<FileFate[]>()),
  spotChecks: call({}, returns<SpotChecks>()),
  drawSpotCheck: call({ goal }),
  /** Flags the pages of a group that failed. Returns how many. */
  recallGroup: call({ group: z.enum(PAGE_GROUPS) }, returns<number>()),
  lastExport: call({}, returns<LastExport | null>()),
  signOff: call({}, returns<SignOff | null>()),
  sign: call({ name: personName, job }),
};
