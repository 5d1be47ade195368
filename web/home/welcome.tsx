import { type ReactNode, useEffect } from 'react';
import { refreshAll } from '../api/refresh.ts';
import { ConnectAgent } from '../settings/connect-agent.tsx';
import { openNewProject } from '../shell/commands.tsx';
import { NewButton, Snippet } from '../ui/bits.tsx';
import { Screen } from '../ui/screen.tsx';

const LOOK_AGAIN_MS = 3000;

/** What someone with no project sees. */
export function Welcome(): ReactNode {
  // There is no project to follow yet, and an agent or a command may be making the first one.
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refreshAll(), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <Screen title="Home">
      <div className="intro">
        <h2>Welcome to Waypost</h2>
        <p className="muted">Agents plan, file and close the work. You watch, steer and review.</p>
      </div>
      <ol className="numbered">
        <li>
          <h3>Create a project</h3>
          <p className="muted">One for each repository works well. To join an existing one, ask its lead to add you.</p>
          <NewButton primary onClick={openNewProject}>
            New project
          </NewButton>
        </li>
        <li>
          <h3>Connect an agent</h3>
          <ConnectAgent />
        </li>
        <li>
          <h3>Or look around first</h3>
          <p className="muted">On the server, this fills a sample project.</p>
          <Snippet label="the command" text="waypost demo" />
        </li>
      </ol>
    </Screen>
  );
}
