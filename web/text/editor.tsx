import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { getNonce } from 'get-nonce';
import { type ReactNode, type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef } from 'react';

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
    const files = [...(transfer?.files ?? [])];
    if (files.length > 0) onFiles(files);
    return files.length > 0;
  });

  const create = useEffectEvent(() => {
    const editor = new EditorView({
      parent: parent.current as HTMLElement,
      doc: value,
      extensions: [
        // Without this, carriage returns that are in the text would be dropped from it.
        value.includes('\r') ? EditorState.lineSeparator.of('\n') : [],
        history(),
        keymap.of([...markdownKeymap, ...defaultKeymap, ...historyKeymap]),
        markdownLanguage,
        syntaxHighlighting(HIGHLIGHTS),
        placeholder(`${label}…`),
        EditorView.lineWrapping,
        EditorView.cspNonce.of(getNonce() ?? ''),
        EditorView.contentAttributes.of({ 'aria-label': label, spellcheck: 'true', tabindex: '0' }),
        EditorView.updateListener.of((update) => update.docChanged && changed(update.state.doc.toString())),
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

  useEffect(() => {
    if (value === typed.current) return;
    typed.current = value;
    view.current?.dispatch({ changes: { from: 0, to: view.current.state.doc.length, insert: value } });
  }, [value]);

  useImperativeHandle(
    ref,
    () => ({ insert: (text) => view.current?.dispatch(view.current.state.replaceSelection(text)) }),
    [],
  );
  return <div className="editor" ref={parent} />;
}
