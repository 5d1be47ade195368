import { useEffect, useEffectEvent } from 'react';
import { tinykeys } from 'tinykeys';

const TAKES_KEYS = 'input:not([type=checkbox]), textarea, select, [contenteditable], [role=dialog], [role=menu]';

let lastKey = { key: '', at: 0 };
addEventListener('keyup', ({ key, timeStamp }) => {
  lastKey = { key, at: timeStamp };
});

/** After `g`, a key finishes that sequence and means nothing by itself. */
const endsSequence = (event: KeyboardEvent): boolean => lastKey.key === 'g' && event.timeStamp - lastKey.at < 1000;

/** Binds keys, such as `c`, `g b` or `$mod+k`. Those without `$mod` are off while typing and in dialogs. */
export function useShortcuts(bindings: Record<string, () => unknown>): void {
  const press = useEffectEvent((keys: string, event: KeyboardEvent) => {
    const isTyping = event.target instanceof Element && event.target.closest(TAKES_KEYS) !== null;
    if (
      !keys.startsWith('$mod') &&
      (isTyping || event.defaultPrevented || (!keys.includes(' ') && endsSequence(event)))
    )
      return;
    event.preventDefault();
    bindings[keys]?.();
  });
  const bound = Object.keys(bindings).join('\n');
  useEffect(() => {
    if (bound === '') return undefined;
    return tinykeys(
      window,
      Object.fromEntries(bound.split('\n').map((keys) => [keys, (event: KeyboardEvent) => press(keys, event)])),
    );
  }, [bound]);
}

export const MOD = /Mac|iPhone|iPad/.test(navigator.platform) ? '⌘' : 'Ctrl';
