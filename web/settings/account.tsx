import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSignal } from '../api/signal.ts';
import { useData } from '../api/use-data.ts';
import { write } from '../api/write.ts';
import { graphql } from '../generated/index.ts';
import { askToSignOut } from '../shell/sign-out.ts';
import { chooseTheme, THEMES, theme } from '../shell/theme.ts';
import { useWorkspace } from '../shell/workspace.ts';
import { type Fields, Form, Input } from '../ui/form.tsx';
import { optionsOf } from '../ui/picker.tsx';
import { Section } from '../ui/screen.tsx';
import { toast } from '../ui/toast.tsx';
import { UpdateUser } from './people.tsx';

const HasPassword = graphql(`
  query HasPassword {
    viewerHasPassword
  }
`);

const SetPassword = graphql(`
  mutation SetPassword($input: PasswordSetInput!) {
    passwordSet(input: $input) { user { id } }
  }
`);

async function setPassword(field: Fields): Promise<void> {
  await write(SetPassword, { password: field('password') });
  toast('Password set. Your other sessions have been signed out.');
}

const rename = (field: Fields): Promise<void> =>
  write(UpdateUser, { username: 'me', displayName: field('name') || null }).then(() => toast('Saved'));

export function Account(): ReactNode {
  const { viewer } = useWorkspace();
  const hasPassword = useData(HasPassword, {}).data?.viewerHasPassword;
  const chosen = useSignal(theme);
  return (
    <>
      <Section title="Profile">
        <Form className="form inline" action="Save" onSubmit={rename}>
          <Input label={`Display name of ${viewer.username}`} name="name" defaultValue={viewer.displayName} />
        </Form>
      </Section>
      <Section title="Password">
        <p className="muted">
          {hasPassword === false
            ? 'You have none yet, so you can sign in only with a link.'
            : 'Setting a new one signs you out everywhere else.'}
        </p>
        <Form className="form inline" action="Set password" repeats onSubmit={setPassword}>
          <input hidden readOnly autoComplete="username" value={viewer.username} />
          <Input
            label="New password (10 characters or more)"
            name="password"
            type="password"
            autoComplete="new-password"
            required
          />
        </Form>
      </Section>
      <Section title="Theme">
        <div className="row wrap">
          {optionsOf(THEMES).map(({ value, name }) => (
            <button
              key={value}
              type="button"
              className="button"
              aria-pressed={value === chosen}
              onClick={() => chooseTheme(value)}
            >
              {name}
            </button>
          ))}
        </div>
      </Section>
      <Section title="Session">
        <div>
          <button type="button" className="button" onClick={askToSignOut}>
            <LogOut /> Sign out
          </button>
        </div>
      </Section>
    </>
  );
}
