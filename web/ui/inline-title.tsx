import { type ReactNode, useState } from 'react';

interface InlineTitleProps {
  label: string;
  value: string;
  readOnly: boolean;
  /** Resolves to something truthy once it is saved. */
  onSave(value: string): Promise<unknown>;
}

/** A title that is edited where it stands. Enter or leaving saves it, and Escape gives up. */
export function InlineTitle({ label, value, readOnly, onSave }: InlineTitleProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; base: string }>();
  const isOvertaken = draft !== undefined && draft.base !== value && draft.text.trim() !== value;

  async function save(): Promise<void> {
    if (!draft) return;
    const text = draft.text.trim();
    if (text === '' || text === value || (await onSave(text))) setDraft((now) => (now === draft ? undefined : now));
  }

  return (
    <>
      <textarea
        className="inline-title"
        rows={1}
        aria-label={label}
        readOnly={readOnly}
        value={draft?.text ?? value}
        onChange={(event) =>
          setDraft({ text: event.target.value.replace(/\s*\n\s*/g, ' '), base: draft?.base ?? value })
        }
        onBlur={() => isOvertaken || save()}
        onKeyDown={(event) => {
          if (event.key === 'Escape') setDraft(undefined);
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          event.preventDefault();
          event.currentTarget.blur();
        }}
      />
      {isOvertaken && (
        <div className="notice warning row wrap" role="alert">
          <span className="grow">While you typed, the title became “{value}”.</span>
          <button type="button" className="button" onClick={() => setDraft(undefined)}>
            Use theirs
          </button>
          <button type="button" className="button" onClick={save}>
            Save mine
          </button>
        </div>
      )}
    </>
  );
}
