import { once } from 'node:events';
import { createServer } from 'node:http';

/** A reply in which the model answers with `content`. */
export const completion = (content, finishReason = 'stop') => ({
  body: { choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason: finishReason }] },
});

/** A reply in the shape of the API's errors. */
export const apiError = (status, error, headers = {}) => ({ status, headers, body: { error } });

/**
 * Stands in for a server of the OpenAI chat API, on loopback. It gives the replies in turn and repeats the last.
 * Each is the model's Markdown, `{ status, headers, body }`, `{ hang: true }`, `{ drop: true }`, or a function from
 * the request to one of these. Given `ollamaModels`, it lists them as Ollama does. `keys` holds the
 * authorization of every request, those for the list included.
 */
export async function startModelServer(...replies) {
  const requests = [];
  const ollamaModels = [];
  const keys = [];
  const server = createServer(async (incoming, response) => {
    keys.push(incoming.headers.authorization);
    if (incoming.method === 'GET' && incoming.url === '/api/tags') {
      return response.writeHead(ollamaModels.length > 0 ? 200 : 404).end(JSON.stringify({ models: ollamaModels }));
    }
    const sent = Buffer.concat(await incoming.toArray()).toString();
    const request = { url: incoming.url, headers: incoming.headers, body: sent && JSON.parse(sent) };
    request.ended = once(response, 'close');
    const next = replies[Math.min(requests.push(request), replies.length) - 1];
    const reply = typeof next === 'function' ? await next(request) : next;
    const { status = 200, headers, body = '', hang, drop } = typeof reply === 'string' ? completion(reply) : reply;
    if (drop) incoming.socket.destroy();
    if (hang || drop) return;
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    endpoint: `http://127.0.0.1:${server.address().port}/v1`,
    requests,
    ollamaModels,
    keys,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
