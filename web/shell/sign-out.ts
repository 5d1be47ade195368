import { signOut } from '../api/session.ts';
import { reportFailure } from '../api/write.ts';
import { hasDrafts } from '../text/drafts.ts';
import { confirmThen } from '../ui/modal.tsx';

/** Signing out leaves no draft in the browser, so with any it asks first. */
export function askToSignOut(): void {
  if (hasDrafts())
    confirmThen('Sign out?', 'Text that you typed and have not saved will be discarded.', 'Sign out', signOut);
  else signOut().catch(reportFailure);
}
