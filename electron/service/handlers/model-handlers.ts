import type { HandlersOf } from '../../../shared/contract/call.ts';
import type { MODEL_CALLS } from '../../../shared/contract/model-calls.ts';
import { addressOf, chatUrl } from '../../../shared/endpoint.ts';
import type { AuditSession } from '../audits/audit-session.ts';
import { cancellable } from './cancellable.ts';
import type { ApiKey } from '../model/api-key.ts';
import { savePreferences } from '../preferences.ts';

export const modelHandlers = (session: () => AuditSession, apiKey: ApiKey): HandlersOf<typeof MODEL_CALLS> => ({
  chooseModel: async ({ endpoint, model, key }) => {
    await savePreferences({ model, endpoint: addressOf(chatUrl(endpoint)) });
    if (key) await apiKey.keep(endpoint, key);
  },
  forgetApiKey: () => apiKey.forget(),
  askModel: ({ id, endpoint, model, mayLeaveMachine, job }) =>
    cancellable(job, async (signal) => {
      const { tools } = session();
      const { remoteDestination } = await import('../model/destination.ts');
      const choice = { endpoint, model, apiKey: await apiKey.keyFor(endpoint) };
      const destination = mayLeaveMachine ? undefined : await remoteDestination({ ...choice, signal });
      if (destination !== undefined) return { destination };
      await tools.askModel(id, choice, signal);
      return null;
    }),
});
