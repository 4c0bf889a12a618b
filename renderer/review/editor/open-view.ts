// ProseMirror's view of a page's text. Only one is open at a time.
import { Selection } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import { actsInEditor } from '../../app/keys.ts';
import type { PageEdits } from '../page-edits.ts';
import { clipboardProps } from './clipboard.ts';
import { handleKeyDown } from './keys.ts';
import { COMPOSING, typeText } from './typing.ts';

/** In pixels. The caret stays clear of the tools above it. */
const SCROLL_MARGIN = { top: 110, bottom: 40, left: 20, right: 20 };

let current: EditorView | undefined;

/** After a tool has had the keys, if the editor is open. */
export const focusEditor = (): void => current?.focus();

/**
 * Just after it gets the focus, ProseMirror takes a caret at the very start for the browser's doing, and selects again
 * what was selected. After a key it is the typist's doing, whose next letter would replace that word.
 */
function followCaretToStart(view: EditorView): void {
  const { focusNode, focusOffset, isCollapsed } = document.getSelection()!;
  if (!isCollapsed || !focusNode || !view.dom.contains(focusNode) || view.composing) return;
  const start = Selection.atStart(view.state.doc);
  if (view.posAtDOM(focusNode, focusOffset) === start.head && !start.eq(view.state.selection))
    view.dispatch(view.state.tr.setSelection(start));
}

/** `onCaret` is called after the reviewer has typed, or moved the caret. */
export function openView(
  mount: HTMLElement,
  edits: PageEdits,
  onCaret: () => void,
): { view: EditorView; close(): void } {
  let hasHadKey = false;
  const onSelection = (): void => void (hasHadKey && followCaretToStart(view));
  // Ahead of the view's own listener.
  document.addEventListener('selectionchange', onSelection);
  // At each of its own updates React walks through an editable element that has the focus, to note a selection that is
  // ProseMirror's to keep. The browser goes by the attribute.
  Object.defineProperty(mount, 'contentEditable', { value: 'inherit', configurable: true });
  const view: EditorView = new EditorView(
    { mount },
    {
      ...clipboardProps(edits),
      state: edits.text.state,
      attributes: {
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': 'The text to correct',
        spellcheck: 'false',
      },
      scrollMargin: SCROLL_MARGIN,
      scrollThreshold: SCROLL_MARGIN,
      handleKeyDown,
      handleTextInput(_, from, to, text) {
        if (view.composing || view.state.selection.ranges.length > 1) return false;
        view.dispatch(typeText(view.state, from, to, text).scrollIntoView());
        return true;
      },
      handleDOMEvents: {
        focus: () => (hasHadKey = false),
        keydown(_, event) {
          hasHadKey = true;
          // ProseMirror would swallow Escape, Ctrl+Enter and Ctrl+Z.
          return actsInEditor(event);
        },
        // The end of a composition often changes no text, and its words are still to be marked.
        compositionend: () => void setTimeout(() => view.isDestroyed || view.dispatch(view.state.tr)),
      },
      dispatchTransaction(tr) {
        edits.apply(view.composing ? tr.setMeta(COMPOSING, true) : tr);
        onCaret();
      },
    },
  );
  const stopFollowing = edits.state.subscribe(
    () => view.state === edits.text.state || view.updateState(edits.text.state),
  );
  current = view;
  return {
    view,
    close() {
      stopFollowing();
      document.removeEventListener('selectionchange', onSelection);
      view.destroy();
      current = undefined;
    },
  };
}
