import { Command } from 'cmdk';
import { Check } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { useShortcuts } from './shortcuts.ts';

export interface Option<Value extends string = string> {
  value: Value;
  name: string;
  icon?: ReactNode;
}

interface PickerProps<Value extends string> {
  /** What is being chosen. */
  label: string;
  options: Option<Value>[];
  selected: readonly (string | null | undefined)[];
  onPick(value: Value): void;
  /** Stays open, so that several can be toggled. */
  multiple?: boolean;
  disabled?: boolean;
  shortcut?: string;
  className?: string;
  /** The face of the button that opens it. */
  children: ReactNode;
}

/** Matches names only: values can be ids, which nobody types. */
const byName = (_value: string, search: string, [name = '']: string[] = []): number =>
  Number(name.toLowerCase().includes(search.trim().toLowerCase()));

/** A button that opens a list to choose from, by pointer or by typing. */
export function Picker<Value extends string>(props: PickerProps<Value>): ReactNode {
  const { label, options, selected, onPick, multiple, disabled, shortcut, className = 'button', children } = props;
  const [open, setOpen] = useState(false);
  useShortcuts(shortcut && !disabled ? { [shortcut]: () => setOpen(true) } : {});
  return (
    <Popover.Root open={open} onOpenChange={setOpen} modal>
      <Popover.Trigger className={className} disabled={disabled}>
        <span className="unseen">{label}: </span>
        {children}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className="popover" align="start" sideOffset={4} collisionPadding={8} aria-label={label}>
          <Command label={label} filter={byName} loop>
            <Command.Input placeholder={`${label}…`} />
            <Command.List label={label}>
              <Command.Empty>Nothing to choose.</Command.Empty>
              {options.map(({ value, name, icon }) => (
                <Command.Item
                  key={value}
                  value={`=${value}`}
                  keywords={[name]}
                  aria-checked={selected.includes(value)}
                  onSelect={() => {
                    onPick(value);
                    if (!multiple) setOpen(false);
                  }}
                >
                  {icon}
                  <span className="clip">{name}</span>
                  {selected.includes(value) && <Check className="push" />}
                </Command.Item>
              ))}
            </Command.List>
          </Command>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

export const toggled = <Value,>(values: Value[], value: Value): Value[] =>
  values.includes(value) ? values.filter((each) => each !== value) : [...values, value];

/** Options from a table of names. */
export const optionsOf = <Value extends string>(
  names: Record<Value, string>,
  icon?: (value: Value) => ReactNode,
): Option<Value>[] =>
  (Object.keys(names) as Value[]).map((value) => ({ value, name: names[value], icon: icon?.(value) }));
