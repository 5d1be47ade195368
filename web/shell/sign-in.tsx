import { type ReactNode, useEffect, useState } from 'react';
import { asProblem, request } from '../api/client.ts';
import { signIn } from '../api/session.ts';
import { graphql } from '../generated/index.ts';
import logo from '../logo.svg';
import { Form, Input } from '../ui/form.tsx';
import { Skeleton } from '../ui/states.tsx';

const AlreadySignedIn = graphql(`
  query AlreadySignedIn {
    viewer { username }
  }
`);

const isSignInPage = (): boolean => location.pathname === '/sign-in';
const tokenInAddress = (): string => (isSignInPage() ? location.hash.slice(1) : '');

/** Goes on to where the person was headed, with nothing left over from before. */
const enter = (): void => (isSignInPage() ? location.replace('/') : location.reload());

export default function SignIn(): ReactNode {
  const [link, setLink] = useState<{ checking?: boolean; problem?: string; username?: string | undefined }>({
    checking: tokenInAddress() !== '',
  });

  useEffect(() => {
    function takeToken(): void {
      const token = tokenInAddress();
      if (!token) return;
      history.replaceState(null, '', location.pathname);
      signIn({ token }).then(enter, async (error) => {
        // Most often, it was used in this very browser.
        const known = await request(AlreadySignedIn, {}).catch(() => undefined);
        setLink({ problem: asProblem(error).message, username: known?.viewer.username });
      });
    }
    takeToken();
    addEventListener('hashchange', takeToken);
    return () => removeEventListener('hashchange', takeToken);
  }, []);

  if (link.checking) return <Skeleton />;
  return (
    <main className="sign-in">
      <title>Sign in · Waypost</title>
      <img src={logo} alt="" width={44} height={44} />
      <h1>Sign in to Waypost</h1>
      {link.problem && (
        <p className="notice problem" role="alert">
          {link.problem}
        </p>
      )}
      {link.username && (
        <a className="button" href="/">
          Continue as {link.username}
        </a>
      )}
      <Form
        action="Sign in"
        onSubmit={(field) => signIn({ username: field('username'), password: field('password') }).then(enter)}
      >
        <Input label="Username" name="username" autoComplete="username" autoCapitalize="none" required autoFocus />
        <Input label="Password" name="password" type="password" autoComplete="current-password" required />
      </Form>
      <p className="muted">
        No password yet, or forgot it? Ask an administrator for a sign-in link, or run{' '}
        <code>waypost login-link --user NAME</code> on the server.
      </p>
    </main>
  );
}
