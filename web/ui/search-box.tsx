import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';

const PAUSE_MS = 150;

/** The value, once it has stopped changing. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

interface SearchBoxProps {
  label: string;
  value: string;
  autoFocus?: boolean;
  /** Called when the typing pauses. */
  onChange(value: string): void;
}

export function SearchBox({ label, value, autoFocus, onChange }: SearchBoxProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const settled = useSettled(typed);
  const report = useEffectEvent((text: string) => {
    onChange(text);
    setTyped((now) => (now === text ? undefined : now));
  });
  useEffect(() => {
    if (settled !== undefined) report(settled);
  }, [settled]);
  return (
    <label className="search-box">
      <Search />
      <input
        type="search"
        aria-label={label}
        placeholder={`${label}…`}
        // biome-ignore lint/a11y/noAutofocus: only where searching is all that the screen does
        autoFocus={autoFocus}
        value={typed ?? value}
        onChange={(event) => setTyped(event.target.value)}
      />
    </label>
  );
}
