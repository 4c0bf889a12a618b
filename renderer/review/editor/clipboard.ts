// Words that are cut and pasted on one page keep their ids and boxes. All other text arrives as typed.
import type { Slice } from 'prosemirror-model';
import type { EditorProps } from 'prosemirror-view';

const wordsIn = ({ content }: Slice): string => content.textBetween(0, content.size, ' ').trim().replace(/\s+/g, ' ');

const copies = new WeakMap<object, Slice>();

/** `page` is what the copied words belong to. The clipboard itself holds only their text. */
export const clipboardProps = (page: object): EditorProps => ({
  transformCopied(slice) {
    copies.set(page, slice);
    return slice;
  },
  transformPasted(slice) {
    const copied = copies.get(page);
    return copied && wordsIn(copied) === wordsIn(slice) ? copied : slice;
  },
});
