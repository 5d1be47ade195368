import { useEffect, useEffectEvent, useState } from 'react';

const PAUSE_MS = 120;

/**
 * Looks a text up once the typing pauses. Until the answer comes the one before it is kept, marked as stale:
 * it may be shown, but Enter must not choose from it. A failure counts as nothing found.
 */
export function useAnswer<Found>(
  text: string,
  find: (text: string) => Promise<Found[]>,
): { found: Found[]; isStale: boolean } {
  const [answer, setAnswer] = useState<{ text?: string; found: Found[] }>({ found: [] });
  const ask = useEffectEvent(find);
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(
      async () => {
        const found = await ask(text).catch(() => []);
        if (isWanted) setAnswer({ text, found });
      },
      text === '' ? 0 : PAUSE_MS,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [text]);
  return { found: answer.found, isStale: answer.text !== text };
}
