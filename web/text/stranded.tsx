import { type ReactNode, useState } from 'react';
import { Snippet } from '../ui/bits.tsx';
import { Section } from '../ui/screen.tsx';
import { useDraft } from './drafts.ts';
import type { Edit } from './editing.tsx';

/** What was being written on an issue or a page when it went away. `id` is undefined while it is not shown. */
export function Stranded({ id }: { id: string | undefined }): ReactNode {
  const [lastId, remember] = useState(id);
  if (id !== undefined && id !== lastId) remember(id);
  const [title] = useDraft<Edit>(`title ${lastId}`);
  const [body] = useDraft<Edit>(`body ${lastId}`);
  const [comment] = useDraft<string>(`comment on ${lastId}`);
  const texts = Object.entries({ 'your title': title?.text, 'your text': body?.text, 'your comment': comment });
  if (id !== undefined || !texts.some(([, text]) => text)) return null;
  return (
    <Section title="What you had not saved">
      {texts.map(([label, text]) => text && <Snippet key={label} label={label} text={text} />)}
    </Section>
  );
}
