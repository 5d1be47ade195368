import { File as FileIcon } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { formatSize } from '../../src/text/sizes.ts';
import { refreshAll } from '../api/refresh.ts';
import { usePaged } from '../api/use-data.ts';
import { graphql } from '../generated/index.ts';
import { Section } from '../ui/screen.tsx';
import { More } from '../ui/states.tsx';
import { FileButton } from './file-button.tsx';
import { upload } from './upload.ts';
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
    event.preventDefault();
    if (event.type !== 'dragover') onFiles([...transfer.files]);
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
  async function attach(added: File[]): Promise<void> {
    for (const file of added) await upload(file, identifier);
    await refreshAll();
  }
  useStrayFiles(canAdd, attach);
  if (files.length === 0 && !canAdd) return null;
  return (
    <Section title="Attachments" action={canAdd && <FileButton label="Attach a file" onFiles={attach} />}>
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
