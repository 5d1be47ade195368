import '@fontsource-variable/inter';
import './styles/base.css';
import './styles/controls.css';
import './styles/marks.css';
import './styles/layout.css';
import './styles/collections.css';
import './styles/overlays.css';
import './styles/record.css';
import { setNonce } from 'get-nonce';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Provider } from 'urql';
import { client, reachable } from './api/client.ts';
import { App } from './shell/app.tsx';
import { applyTheme } from './shell/theme.ts';

setNonce(document.querySelector<HTMLMetaElement>('meta[property=csp-nonce]')?.nonce ?? '');
applyTheme();

// After an upgrade, the files that this page would load next are gone. Drafts are kept across the reload.
addEventListener('vite:preloadError', () => reachable().then(() => location.reload()));

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Provider value={client}>
      <App />
    </Provider>
  </StrictMode>,
);
