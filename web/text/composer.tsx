import { lazy, type ReactNode, Suspense, useDeferredValue, useRef, useState } from 'react';
import type { EditorHandle } from './editor.tsx';
import { FileButton } from './file-button.tsx';
import { Markdown } from './markdown.tsx';
import { upload } from './upload.ts';

const Editor = lazy(() => import('./editor.tsx'));

interface ComposerProps {
  label: string;
  value: string;
  autoFocus?: boolean;
  onChange(value: string): void;
}

/** A Markdown editor with a preview. Files that are pasted, dropped or picked are uploaded and embedded. */
export function Composer({ label, value, autoFocus, onChange }: ComposerProps): ReactNode {
  const editor = useRef<EditorHandle>(null);
  const [previewing, setPreviewing] = useState(false);
  const [uploading, setUploading] = useState(0);
  const previewed = useDeferredValue(value);

  async function embed(files: File[]): Promise<void> {
    setUploading((count) => count + files.length);
    // Each file holds its place, so that the person can type on.
    const placeOf = (file: File): string => `[Uploading ${file.name}…]`;
    editor.current?.insert(files.map((file) => `${placeOf(file)}\n`).join(''));
    for (const file of files) {
      const snippet = await upload(file);
      editor.current?.replace(placeOf(file), snippet ?? '');
      setUploading((count) => count - 1);
    }
  }

  return (
    <div className="composer" data-previewing={previewing} data-uploading={uploading > 0}>
      <div className="composer-panes">
        <Suspense fallback={<div className="editor" />}>
          <Editor ref={editor} label={label} value={value} autoFocus={autoFocus} onChange={onChange} onFiles={embed} />
        </Suspense>
        {previewing && (
          <section className="composer-preview" aria-label="Preview">
            {previewed.trim() ? <Markdown text={previewed} /> : <p className="muted">Nothing to preview.</p>}
          </section>
        )}
      </div>
      <div className="composer-bar">
        <FileButton label="Embed a file" onFiles={embed} />
        <small className="muted clip" role="status">
          {uploading > 0 ? 'Uploading…' : 'Markdown. Paste or drop files to attach them.'}
        </small>
        <button
          type="button"
          className="button quiet push"
          aria-pressed={previewing}
          onClick={() => setPreviewing(!previewing)}
        >
          Preview
        </button>
      </div>
    </div>
  );
}
