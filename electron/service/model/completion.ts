import { z } from 'zod';
import { count } from '../../../shared/wording.ts';
import { type Failure, MORE_CONTEXT, parseJson } from './failures.ts';

const choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z.union([z.string(), z.array(z.object({ text: z.string().optional() }))]).nullish(),
    refusal: z.string().nullish(),
  }),
});
const completion = z.object({
  choices: z.tuple([choice], z.unknown()),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).optional().catch(undefined),
});

/** How servers say that the model came to its own end. Any other reason, or none, may mean half a page. */
const GOOD_ENDINGS = ['stop', 'eos', 'eos_token', 'end_turn', 'stop_sequence'];
/** A broadsheet page of small print holds about 40,000. More is a model that repeats itself. */
const MAX_ANSWER_CHARACTERS = 100_000;

export const BY_HAND = 'Try another model, or correct the page by hand.';

/** The model's whole answer. Part of a page is never returned, as it would look like all of it. */
export function answerOf(body: string): string | Failure {
  const parsed = completion.safeParse(parseJson(body));
  if (!parsed.success) {
    return {
      cause: 'did not answer as the OpenAI chat API does',
      advice: 'Check the endpoint; it usually ends in /v1.',
    };
  }
  const [{ finish_reason: reason, message }] = parsed.data.choices;
  if (reason === 'length') {
    const { usage } = parsed.data;
    const used = usage
      ? ` (the page took ${count(usage.prompt_tokens, 'token')}, and the answer ${usage.completion_tokens.toLocaleString('en')})`
      : '';
    return {
      cause: `cut the answer off, because its context was full or it has a limit on output${used}`,
      advice: MORE_CONTEXT,
    };
  }
  if (reason === 'content_filter') return { cause: 'withheld the answer through its content filter', advice: BY_HAND };
  if (message.refusal) return { cause: 'declined to read the page', said: message.refusal, advice: BY_HAND };
  if (!GOOD_ENDINGS.includes(reason?.toLowerCase() ?? '')) {
    return { cause: 'did not say that the answer is complete', said: reason ?? undefined, advice: BY_HAND };
  }
  const content = Array.isArray(message.content)
    ? message.content.map(({ text }) => text ?? '').join('')
    : (message.content ?? '');
  const answer = unwrapped(content);
  if (answer.length > MAX_ANSWER_CHARACTERS) return { cause: 'gave an answer too long for one page', advice: BY_HAND };
  return answer;
}

/**
 * Models think aloud first, and put a fence around the answer though asked not to. Some servers put the opening tag in
 * the prompt, so only the closing one comes back. Thinking that never closes leaves no answer.
 */
function unwrapped(content: string): string {
  const answer = content.replace(/^[^]*?<\/think(?:ing)?>|^\s*<think(?:ing)?>[^]*/, '').trim();
  const [, , label, inside] = /^(`{3,})(markdown|md|html|text|) *\r?\n([^]*)\n\1$/.exec(answer) ?? [];
  return inside === undefined || (label === '' && inside.includes('```')) ? answer : inside.trim();
}
