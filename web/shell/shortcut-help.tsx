import type { ReactNode } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { MOD } from '../ui/shortcuts.ts';
import { PROJECT_PLACES } from './places.tsx';

const GROUPS: Record<string, [action: string, keys: string][]> = {
  Anywhere: [
    ['Command palette', `${MOD} K`],
    ['New issue', 'C'],
    ['Search', '/'],
    ['Save or send', `${MOD} Enter`],
    ['This list', '?'],
  ],
  'On the board': [
    ['Move between cards', '← ↑ ↓ →'],
    ['Pick up a card, or drop it', 'Space'],
    ['Put it back', 'Esc'],
    ['Open it', 'Enter'],
  ],
  'Go to': [
    ['Home', 'G H'],
    ...PROJECT_PLACES.map(({ name, key }): [string, string] => [name, `G ${key.toUpperCase()}`]),
  ],
  'On an issue, or a selection': [
    ['Status', 'S'],
    ['Priority', 'P'],
    ['Assignees', 'A'],
    ['Module', 'M'],
    ['Labels of an issue', 'L'],
    ['Edit the text', 'E'],
    ['Next or previous row', 'J K'],
    ['Select the row', 'X'],
  ],
};

export default function ShortcutHelp({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" kind="wide" onClose={onClose}>
      <div className="two-columns">
        {Object.entries(GROUPS).map(([heading, shortcuts]) => (
          <section key={heading}>
            <h3 className="side-heading">{heading}</h3>
            <dl className="shortcuts">
              {shortcuts.map(([action, keys]) => (
                <div key={action}>
                  <dt>{action}</dt>
                  <dd>
                    {keys.split(' ').map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
