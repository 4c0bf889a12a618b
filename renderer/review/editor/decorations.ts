// What the editor marks besides the words' own doubts, as the Result does.
import type { Node } from 'prosemirror-model';
import { Decoration, DecorationSet } from 'prosemirror-view';
import type { Box } from '../../../shared/geometry.ts';
import { liesIn } from '../spots.ts';
import { largeTables } from './large-tables.ts';
import { wordOf } from './schema.ts';

/** `doubted` are the places whose arrangement is in doubt, and `marked` those that the reviewer has gone to. */
export function decorationsOf(doc: Node, doubted: readonly Box[], marked: readonly Box[]): DecorationSet {
  const decorations = largeTables(doc);
  if (doubted.length + marked.length === 0) return DecorationSet.create(doc, decorations);
  doc.descendants((node, pos, parent) => {
    const word = wordOf(node);
    if (word && liesIn(marked, word))
      decorations.push(Decoration.inline(pos, pos + node.nodeSize, { class: 'in-spot' }));
    if (!node.isTextblock || !node.children.some((text) => wordOf(text) && liesIn(doubted, wordOf(text)!))) return;
    const $pos = doc.resolve(pos);
    const [from, to] = parent?.type.spec.tableRole ? [$pos.before(), $pos.after()] : [pos, pos + node.nodeSize];
    decorations.push(Decoration.node(from, to, { class: 'in-doubt' }));
  });
  return DecorationSet.create(doc, decorations);
}
