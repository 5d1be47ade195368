import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, placeholder } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { getNonce } from 'get-nonce';
import {
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from 'react';
import { filesIn } from './upload.ts';

const HIGHLIGHTS = HighlightStyle.define([
  { tag: [tags.heading, tags.strong], fontWeight: '650' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: tags.monospace, fontFamily: 'var(--mono)', fontSize: '0.92em' },
  { tag: [tags.link, tags.url], color: 'var(--accent-text)' },
  { tag: [tags.processingInstruction, tags.quote], color: 'var(--muted)' },
]);

export interface EditorHandle {
  insert(text: string): void;
  /** Does nothing if the old text is no longer there. */
  replace(old: string, text: string): void;
}

interface EditorProps {
  label: string;
  value: string;
  autoFocus: boolean | undefined;
  onChange(value: string): void;
  onFiles(files: File[]): void;
  ref: Ref<EditorHandle>;
}

/** Edits Markdown as the text that it is, so that what is not touched is saved exactly as it was. */
export default function Editor({ label, value, autoFocus, onChange, onFiles, ref }: EditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const typed = useRef(value);
  const changed = useEffectEvent((text: string) => {
    if (text === typed.current) return;
    typed.current = text;
    onChange(text);
  });
  const takeFiles = useEffectEvent((transfer: DataTransfer | null): boolean => {
    const files = filesIn(transfer);
    if (files.length > 0) onFiles(files);
    return files.length > 0;
  });

  const create = useEffectEvent(() => {
    // A text keeps its line endings. If they are mixed, its carriage returns are shown and edited as characters.
    const isCrlf = value.includes('\r\n') && !/\r(?!\n)|(?<!\r)\n/.test(value);
    const editor = new EditorView({
      parent: parent.current as HTMLElement,
      doc: value,
      extensions: [
        !isCrlf && value.includes('\r') ? [EditorState.lineSeparator.of('\n'), highlightSpecialChars()] : [],
        history(),
        keymap.of([...markdownKeymap, ...defaultKeymap, ...historyKeymap]),
        markdownLanguage,
        syntaxHighlighting(HIGHLIGHTS),
        placeholder(`${label}…`),
        EditorView.lineWrapping,
        EditorView.cspNonce.of(getNonce() ?? ''),
        EditorView.contentAttributes.of({ 'aria-label': label, spellcheck: 'true', tabindex: '0' }),
        EditorView.updateListener.of(
          ({ docChanged, state: { doc } }) =>
            docChanged && changed(doc.sliceString(0, doc.length, isCrlf ? '\r\n' : '\n')),
        ),
        EditorView.domEventHandlers({
          paste: (event) => takeFiles(event.clipboardData),
          drop: (event) => takeFiles(event.dataTransfer),
        }),
      ],
    });
    if (autoFocus) editor.focus();
    return editor;
  });
  useEffect(() => {
    view.current = create();
    return () => view.current?.destroy();
  }, []);

  // Before the next key can arrive, or an older value would be put back over it.
  useLayoutEffect(() => {
    const editor = view.current;
    if (value === typed.current || !editor) return;
    typed.current = value;
    const insert = editor.state.toText(value);
    editor.dispatch({
      changes: { from: 0, to: editor.state.doc.length, insert },
      selection: { anchor: insert.length },
    });
  }, [value]);

  useImperativeHandle(
    ref,
    () => ({
      insert: (text) => view.current?.dispatch(view.current.state.replaceSelection(text)),
      replace(old, insert) {
        const from = view.current?.state.doc.toString().indexOf(old) ?? -1;
        if (from >= 0) view.current?.dispatch({ changes: { from, to: from + old.length, insert } });
      },
    }),
    [],
  );
  return <div className="editor" ref={parent} />;
}
