import { z } from 'zod';
import { call, returns } from './call.ts';
import { id, job, path } from './schemas.ts';

/** Servers limit all of a request's headers to about this. */
const LONGEST_KEY = 8000;

export const MODEL_CALLS = {
  /** Remembers the choice. A key is kept for that address, and no call gives it back. */
  chooseModel: call({ endpoint: path, model: path, key: z.string().trim().max(LONGEST_KEY).optional() }),
  forgetApiKey: call({}),
  /** If the page would leave the machine and may not, nothing is sent, and the reply says where it would go. */
  askModel: call(
    { id, endpoint: path, model: path, mayLeaveMachine: z.boolean(), job },
    returns<{ destination: string } | null>(),
  ),
};
