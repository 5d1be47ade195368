import { useEffect, useEffectEvent } from 'react';
import { tinykeys } from 'tinykeys';

const TAKES_KEYS = 'input:not([type=checkbox]), textarea, select, [contenteditable], [role=dialog], [role=menu]';

let presses: KeyboardEvent[] = [];
addEventListener(
  'keydown',
  (event) => {
    presses = [...presses.slice(-1), event];
  },
  { capture: true },
);

/** After `g`, a key finishes that sequence and means nothing by itself. */
function endsSequence(event: KeyboardEvent): boolean {
  const [before] = presses;
  return before?.key === 'g' && before !== event && event.timeStamp - before.timeStamp < 1000;
}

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
