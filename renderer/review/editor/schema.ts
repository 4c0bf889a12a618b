// A page's text as a ProseMirror document. Each word is a run of text under a mark that holds its id and its box.
import { type DOMOutputSpec, type Mark, type Node, Schema } from 'prosemirror-model';
import { bulletList, listItem } from 'prosemirror-schema-list';
import { tableNodes } from 'prosemirror-tables';
import { type Block, isDoubtful, type Word } from '../../../shared/blocks.ts';
import type { Box } from '../../../shared/geometry.ts';

/** What a block has besides its words or cells. One that was pasted has no box. */
export type Traits = { kind: Block['kind']; box?: Box; level?: number; role?: string; formula?: boolean };

/** What a word has besides its text and the space before it. */
export type WordTraits = Omit<Word, 'text' | 'before'>;

export const traitsOf = (node: Node): Traits => node.attrs.traits as Traits;

export const wordOf = (text: Node | null | undefined): WordTraits | undefined =>
  text?.marks[0]?.attrs.word as WordTraits | undefined;

export const markOf = (word: WordTraits): Mark => schema.marks.word.create({ word });

export const wordClasses = (word: WordTraits): string =>
  ['word', isDoubtful(word) && 'doubt', word.alternative && 'disputed', word.struck && 'struck', word.label && 'label']
    .filter(Boolean)
    .join(' ');

function textblockDOM(tag: string, node: Node): DOMOutputSpec {
  const { kind, level, role, formula } = traitsOf(node);
  const classes = `block-${kind}${level ? ` level-${level}` : ''}`;
  return [tag, { class: classes, dir: 'auto', 'data-role': formula ? 'formula' : role?.replace('-', ' ') }, 0];
}

const tables = tableNodes({
  tableGroup: 'block',
  cellContent: 'paragraph+',
  cellAttributes: { box: { default: null } },
});

export const schema = new Schema({
  nodes: {
    doc: {
      content: 'block+',
      attrs: {
        page: { default: [0, 0, 0, 0] },
        /** The drafts that readings of the whole page have replaced, the latest last. */
        replaced: { default: [] },
      },
    },
    paragraph: {
      group: 'block',
      content: 'text*',
      attrs: { traits: { default: { kind: 'paragraph' } } },
      parseDOM: [{ tag: 'p' }],
      toDOM: (node) => textblockDOM('p', node),
    },
    /** Code, and text as printed. */
    lines: {
      group: 'block',
      content: 'text*',
      code: true,
      attrs: { traits: { default: { kind: 'code' } } },
      parseDOM: [{ tag: 'pre', preserveWhitespace: 'full' }],
      toDOM: (node) => textblockDOM('pre', node),
    },
    list: { ...bulletList, group: 'block', content: 'list_item+' },
    list_item: {
      ...listItem,
      content: 'paragraph list*',
      /** How many levels deeper it is than the lists around it make it. */
      attrs: { skipped: { default: 0 } },
      toDOM: ({ attrs: { skipped } }) => ['li', skipped ? { style: `margin-inline-start: ${1.5 * skipped}em` } : {}, 0],
    },
    ...tables,
    table: {
      ...tables.table,
      attrs: { traits: { default: { kind: 'table' } } },
      toDOM: () => ['div', { class: 'block-table' }, ['table', { class: 'grid' }, ['tbody', 0]]],
    },
    text: {},
  },
  marks: {
    word: {
      attrs: { word: {} },
      toDOM: ({ attrs: { word } }) => ['span', { class: wordClasses(word), 'data-id': word.id }, 0],
    },
  },
});
