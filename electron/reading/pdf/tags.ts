import type { Tag } from '../page-content.ts';
import type { CorePage, StructureNode } from './core/internals.ts';

export async function tagsOf(page: CorePage): Promise<Map<number, Tag>> {
  const tags = new Map<number, Tag>();
  const visit = (node: StructureNode, roles: string[]): void => {
    const id = node.type === 'content' ? node.id?.split('_mc')[1] : undefined;
    if (id !== undefined) tags.set(Number(id), { order: tags.size, roles });
    const inner = node.role === undefined || node.role === 'Root' ? roles : [...roles, node.role];
    for (const child of node.children ?? []) visit(child, inner);
  };
  const root = await page.getStructTree();
  if (root) visit(root, []);
  return tags;
}
