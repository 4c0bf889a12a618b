// Ollama answers on this machine, and passes the requests for some models on to its cloud.
import { z } from 'zod';
import { chatUrl, isLocalEndpoint } from '../../../shared/endpoint.ts';
import type { ModelRequest } from './ask-model.ts';
import { requestJson } from './request.ts';

/** Listing takes milliseconds. Less would pass over a server that is busy; more holds up one that never answers. */
const LIST_TIMEOUT_MS = 10_000;

/** As Ollama parses a name: its tag is `cloud`, or ends in `-cloud`. */
const CLOUD_TAG = /:\s*(?:[^:/]*-)?cloud\s*$/i;

const MODEL_LIST = z.object({ models: z.array(z.object({ name: z.string(), remote_host: z.string().optional() })) });

const fullName = (model: string): string =>
  model
    .trim()
    .toLowerCase()
    .replace(/^(?:registry\.ollama\.ai\/)?library\/|:latest$/g, '');

const hostOf = (url: string): string => URL.parse(url)?.host || 'another machine';

type Choice = Pick<ModelRequest, 'endpoint' | 'model' | 'apiKey' | 'signal'>;

/** Where a page would go, in words for the user. Undefined if it stays on this machine. */
export async function remoteDestination(choice: Choice): Promise<string | undefined> {
  if (!isLocalEndpoint(choice.endpoint)) return hostOf(choice.endpoint);
  if (CLOUD_TAG.test(choice.model)) return 'Ollama’s cloud';
  const upstream = await upstreamOf(choice);
  return upstream ? hostOf(upstream) : undefined;
}

/** A copy of a cloud model can have any name, and only Ollama's own list tells. Other servers have no such list. */
async function upstreamOf({ endpoint, model, apiKey = '', signal }: Choice): Promise<string | undefined> {
  const signals = [AbortSignal.timeout(LIST_TIMEOUT_MS), ...(signal ? [signal] : [])];
  try {
    const { body } = await requestJson(new URL('../../api/tags', chatUrl(endpoint)), apiKey, AbortSignal.any(signals));
    return MODEL_LIST.parse(JSON.parse(body)).models.find(({ name }) => fullName(name) === fullName(model))
      ?.remote_host;
  } catch {
    signal?.throwIfAborted();
    return undefined;
  }
}
