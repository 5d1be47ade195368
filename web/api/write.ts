import { toast } from '../ui/toast.tsx';
import { asProblem, type Found, type Operation, request } from './client.ts';
import { refreshAll } from './refresh.ts';

/** Runs a mutation, and resolves once the screen shows its effect. A refusal is thrown. */
export async function write<Data, Input>(
  mutation: Operation<Data, { input: Input }>,
  input: NoInfer<Input>,
): Promise<Found<Data>> {
  try {
    return await request(mutation, { input });
  } finally {
    await refreshAll();
  }
}

export function reportFailure(error: unknown, what = 'Not saved'): undefined {
  const { code, message } = asProblem(error);
  toast(code === 'offline' ? `${message} The change may not have been saved.` : `${what}: ${message}`, 'problem');
}

/** The same, for a control with no place of its own for an error: the reason appears as a toast. */
export const attempt = <Data, Input>(
  mutation: Operation<Data, { input: Input }>,
  input: NoInfer<Input>,
): Promise<Found<Data> | undefined> => write(mutation, input).catch((error) => reportFailure(error));
