import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked, type Token } from 'marked';
import { expect, test } from 'vitest';

const PAGES = globSync(['*.md', 'docs/**/*.md']);

function tokensOf(page: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => void tokens.push(token));
  return tokens;
}

/** As GitHub makes them: without punctuation, and numbered from a heading's second use. */
function anchorsOf(page: string): string[] {
  const slugs = tokensOf(page)
    .flatMap((token): string[] => (token.type === 'heading' ? [token.text] : []))
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, '')
        .replaceAll(' ', '-'),
    );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier === 0 ? slug : `${slug}-${earlier}`;
  });
}

const relativeLinksOf = (page: string): string[] =>
  tokensOf(page)
    .flatMap((token): string[] => (token.type === 'link' || token.type === 'image' ? [token.href] : []))
    .filter((link) => !URL.canParse(link));

function resolves(link: string, page: string): boolean {
  const [path, anchor] = link.split('#').map(decodeURIComponent);
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test.each(PAGES)('every link in %s leads to a file and a heading that exist', (page) => {
  expect(relativeLinksOf(page).filter((link) => !resolves(link, page))).toEqual([]);
});
