import { File as FileIcon } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { formatSize } from '../../src/text/sizes.ts';
import { refreshAll } from '../api/refresh.ts';
import { usePaged } from '../api/use-data.ts';
import { graphql } from '../generated/index.ts';
import { Section } from '../ui/screen.tsx';
import { More } from '../ui/states.tsx';
import { FileButton } from './file-button.tsx';
import { filesIn, upload } from './upload.ts';
import './text.css';

const AttachedFiles = graphql(`
  query AttachedFiles($identifier: String!, $after: String) {
    document(identifier: $identifier) {
      attachments(after: $after) {
        nodes { id filename mediaType size path }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
`);

/** Takes files that are pasted or dropped anywhere on the screen, unless an editor has. */
function useStrayFiles(enabled: boolean, onFiles: (files: File[]) => void): void {
  const take = useEffectEvent((event: Event, transfer: DataTransfer | null) => {
    if (event.defaultPrevented || !transfer?.types.includes('Files') || document.querySelector('[role=dialog]')) return;
    const files = filesIn(transfer);
    if (event.type !== 'paste' || files.length > 0) event.preventDefault();
    if (files.length > 0) onFiles(files);
  });
  useEffect(() => {
    if (!enabled) return undefined;
    const mounted = new AbortController();
    addEventListener('paste', (event) => take(event, event.clipboardData), mounted);
    addEventListener('dragover', (event) => take(event, event.dataTransfer), mounted);
    addEventListener('drop', (event) => take(event, event.dataTransfer), mounted);
    return () => mounted.abort();
  }, [enabled]);
}

export function Attachments({ identifier, canAdd }: { identifier: string; canAdd: boolean }): ReactNode {
  const { data: files = [], loadMore } = usePaged(
    AttachedFiles,
    { identifier },
    (data) => data.document.attachments,
    (notice) => notice.identifier === identifier,
  );
  const [uploading, setUploading] = useState(0);
  async function attach(added: File[]): Promise<void> {
    setUploading((count) => count + 1);
    for (const file of added) await upload(file, identifier);
    await refreshAll();
    setUploading((count) => count - 1);
  }
  useStrayFiles(canAdd, attach);
  if (files.length === 0 && !canAdd) return null;
  return (
    <Section
      title="Attachments"
      count={uploading > 0 ? 'Uploading…' : undefined}
      action={canAdd && <FileButton label="Attach a file" onFiles={attach} />}
    >
      {files.length === 0 && <p className="muted">Paste or drop a file to attach it.</p>}
      <ul className="files">
        {files.map(({ id, filename, mediaType, size, path }) => (
          <li key={id}>
            <a href={path} target="_blank" rel="noreferrer">
              {mediaType.startsWith('image/') ? <img src={path} alt="" loading="lazy" /> : <FileIcon />}
              <span className="clip">{filename}</span>
              <small className="muted">{formatSize(size)}</small>
            </a>
          </li>
        ))}
      </ul>
      <More load={loadMore} />
    </Section>
  );
}
