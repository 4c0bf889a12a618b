// What went wrong with one request, what the user can do, and whether to try again.
import { z } from 'zod';
import { codeOf, messageOf } from '../../../shared/errors.ts';
import type { Reply } from './request.ts';

export interface Failure {
  /** Completes a sentence that starts with the server. */
  cause: string;
  advice: string;
  /** The server's own words. They may quote the key. */
  said?: string;
  retry?: boolean;
  /** How long the server asked us to wait. */
  waitMs?: number;
}

const details = z.object({ message: z.string(), type: z.unknown().optional(), code: z.unknown().optional() });
/** OpenAI nests the details under `error`; other servers put a string there, or the details at the top. */
const errorBody = z.union([
  z.object({ error: details }).transform(({ error }) => error),
  z.object({ error: z.string() }).transform(({ error }) => details.parse({ message: error })),
  details,
]);

export const MORE_CONTEXT =
  'Raise its context length to 8,192 or more: for Ollama, in its settings or with OLLAMA_CONTEXT_LENGTH.';

/** Only OpenAI has a code for it. Go's "context deadline exceeded" is another matter. */
const OVERFLOW = /context[ _](?:length|size|window)|prompt (?:is )?too long|\bn_ctx\b|max_model_len/i;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function refusalOf(reply: Reply, model: string): Failure {
  const error = errorBody.safeParse(parseJson(reply.body)).data;
  const failure = byDetails(reply.status, error) ?? byStatus(reply.status, model);
  return { ...failure, cause: `${failure.cause} (HTTP ${reply.status})`, said: error?.message, waitMs: waitOf(reply) };
}

function byDetails(status: number, error: z.infer<typeof details> | undefined): Failure | undefined {
  if (status === 402 || [error?.type, error?.code].includes('insufficient_quota')) {
    return { cause: 'says that the account has no credit or quota left', advice: 'Check its billing and limits.' };
  }
  if (!OVERFLOW.test([error?.message, error?.type, error?.code].join(' '))) return undefined;
  return { cause: 'has too small a context to hold the page', advice: MORE_CONTEXT };
}

function byStatus(status: number, model: string): Failure {
  if (status === 401 || status === 403) {
    return {
      cause: 'refused access',
      advice: `Give a key that may use ${model}, in the review or in INKCHECK_API_KEY.`,
    };
  }
  if (status === 404 || status === 405) {
    return {
      cause: `has no model called ${model}, or no chat API at that address`,
      advice: 'Check the name, and the endpoint, which usually ends in /v1.',
    };
  }
  if (status === 413) return { cause: "finds the page's picture too large", advice: 'Raise its limit on requests.' };
  if (status === 429) return { cause: 'is limiting the rate of requests', advice: 'Try again later.', retry: true };
  if (status === 408 || status === 409 || status >= 500) {
    return { cause: 'failed', advice: 'Look at its log, or try again later.', retry: true };
  }
  return { cause: 'rejected the request', advice: `Check that ${model} can read images.` };
}

/** `Retry-After` is seconds or a date. */
function waitOf({ headers }: Reply): number | undefined {
  const after = headers.get('retry-after') ?? 'none';
  const wait = [Number(headers.get('retry-after-ms') ?? 'none'), Number(after) * 1000, Date.parse(after) - Date.now()];
  return wait.find((ms) => ms >= 0);
}

export function connectionFailure(error: unknown): Failure {
  const code = codeOf(error);
  if (code === 'EREDIRECT') {
    return { cause: 'redirects to another address', advice: 'If you trust that one, give it as the endpoint.' };
  }
  if (code === 'EPROXYADDRESS') return { cause: `cannot be reached: ${messageOf(error)}`, advice: 'Correct it.' };
  if (code === 'EPROXY') return { cause: 'cannot be reached through the proxy', advice: 'Check the proxy’s settings.' };
  if (code === 'ECONNREFUSED') return { cause: 'is not running', advice: 'Start it, or check the port.' };
  if (code === 'ENOTFOUND') return { cause: 'was not found', advice: 'Check the spelling of the endpoint.' };
  if (['ECONNRESET', 'EPIPE', 'ETIMEDOUT', 'EAI_AGAIN'].includes(code) || messageOf(error) === 'terminated') {
    return { cause: 'lost the connection', advice: 'Check that it is still running, and try again.', retry: true };
  }
  return { cause: `could not be used (${messageOf(error).trim()})`, advice: 'Check the endpoint.' };
}
