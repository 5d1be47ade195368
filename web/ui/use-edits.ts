import { useState } from 'react';
import { RequestError } from '../api/client.ts';

type Values<Name extends string> = Record<Name, string | null>;

interface Edits<Name extends string> {
  bind(name: Name): { value: string; onChange(event: { target: { value: string } }): void };
  /** Sends the fields that were edited. If someone else changed one of them, it first refuses, quoting theirs. */
  save(send: (fields: Partial<Record<Name, string>>) => Promise<unknown>): Promise<void>;
}

/** A form over a stored record. `read` gives the record as it is now, or nothing if it is gone. */
export function useEdits<Name extends string>(
  stored: Values<Name>,
  read: () => Promise<Values<NoInfer<Name>> | undefined>,
): Edits<Name> {
  const [edits, setEdits] = useState<{ name: Name; text: string; base: string }[]>([]);
  const editOf = (name: Name) => edits.find((edit) => edit.name === name);
  return {
    bind: (name) => ({
      value: editOf(name)?.text ?? stored[name] ?? '',
      onChange: ({ target }) =>
        setEdits([
          ...edits.filter((edit) => edit.name !== name),
          { name, text: target.value, base: editOf(name)?.base ?? stored[name] ?? '' },
        ]),
    }),

    async save(send) {
      const sent = edits.filter(({ text, base }) => text !== base);
      const current = (await read()) ?? stored;
      const theirs = (name: Name): string => current[name] ?? '';
      const overtaken = sent.filter(({ name, text, base }) => ![base, text].includes(theirs(name)));
      if (overtaken.length > 0) {
        const isOvertaken = (name: Name): boolean => overtaken.some((edit) => edit.name === name);
        setEdits((now) => now.map((edit) => (isOvertaken(edit.name) ? { ...edit, base: theirs(edit.name) } : edit)));
        const changes = overtaken.map(({ name }) => `the ${name} became “${theirs(name)}”`).join(', and ');
        throw new RequestError({
          code: 'update_conflict',
          message: `While you were editing, ${changes}. Nothing was saved. Save again to replace it with yours.`,
        });
      }
      if (sent.length > 0)
        await send(Object.fromEntries(sent.map(({ name, text }) => [name, text])) as Record<Name, string>);
      // What was typed during the save is still an edit.
      setEdits((now) =>
        now
          .filter((edit) => !edits.includes(edit))
          .map((edit) => ({ ...edit, base: sent.find(({ name }) => name === edit.name)?.text ?? edit.base })),
      );
    },
  };
}
