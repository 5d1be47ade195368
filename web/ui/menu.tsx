import { Ellipsis } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { type ReactNode, type Ref, type RefObject, useRef } from 'react';

export interface Action {
  name: string;
  icon?: ReactNode;
  danger?: boolean;
  run(): unknown;
}

type Actions = (Action | false | null | undefined)[];

interface MenuProps {
  label: string;
  icon?: ReactNode;
  ref?: Ref<HTMLButtonElement>;
  /** Falsy ones are left out. A function is called only once the menu opens. */
  actions: Actions | (() => Actions);
}

function Items({ actions, chosen }: Pick<MenuProps, 'actions'> & { chosen: RefObject<Action | undefined> }): ReactNode {
  return (typeof actions === 'function' ? actions() : actions).map(
    (action) =>
      action && (
        <DropdownMenu.Item
          key={action.name}
          className={action.danger ? 'danger' : undefined}
          onSelect={() => {
            chosen.current = action;
          }}
        >
          {action.icon}
          {action.name}
        </DropdownMenu.Item>
      ),
  );
}

/** A button that opens a list of actions. */
export function Menu({ label, icon = <Ellipsis />, actions, ref }: MenuProps): ReactNode {
  const chosen = useRef<Action>(undefined);
  // It runs once the menu has given the focus back, so that what it opens can take it.
  function runChosen(): void {
    if (chosen.current) queueMicrotask(chosen.current.run);
    chosen.current = undefined;
  }
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger ref={ref} className="icon-button" aria-label={label}>
        {icon}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="popover menu"
          align="end"
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={runChosen}
        >
          <Items actions={actions} chosen={chosen} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
