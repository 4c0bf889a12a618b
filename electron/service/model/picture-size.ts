/** In pixels each way: what one token covers for Qwen2.5-VL, which does not scale a page down by itself. */
const TOKEN_SIDE = 28;
/**
 * Ollama's default context is 4,096 tokens, and its OpenAI routes cannot raise it. This leaves half of that for the
 * answer, and gives A4 about 120 dpi. More cuts the answers to full pages off; less blurs small print.
 */
const PICTURE_TOKENS = 1800;
/** For a long strip, such as a till roll. Hosted models scale anything larger down. */
const LONGEST_SIDE = 2000;

/** The longer side, in pixels, of the picture that a model gets of a page. */
export function modelPixels(width: number, height: number): number {
  const elongation = Math.max(width / height, height / width) || 1;
  return Math.min(LONGEST_SIDE, Math.floor(TOKEN_SIDE * Math.sqrt(PICTURE_TOKENS * elongation)));
}
