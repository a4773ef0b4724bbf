import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useWindowEvent } from '../hooks/use-window-event.ts';
import { ActionButton } from '../parts/action-button.tsx';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let offered: InstallPrompt | null = null;

/** Chromium offers its prompt once, soon after the page has loaded. */
export function watchForInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    offered = event as InstallPrompt;
  });
}

export function Install(): JSX.Element | null {
  const [prompt, setPrompt] = useState(offered);
  useWindowEvent('beforeinstallprompt', () => {
    setPrompt(offered);
  });
  if (matchMedia('(display-mode: standalone)').matches) return null;

  async function install(): Promise<void> {
    offered = null;
    setPrompt(null);
    await prompt?.prompt();
  }

  if (prompt) return <ActionButton act={install}>Put the table on your home screen</ActionButton>;
  return (
    <details>
      <summary>Put the table on your home screen</summary>
      <p>
        On Android, open the browser’s menu, and choose to install it or add it to the home screen.
      </p>
      <p>On an iPhone or iPad:</p>
      <ol class="steps">
        <li>Choose Share, and then Add to Home Screen.</li>
        <li>Here, open Account, then Devices, and choose “Pair a device”.</li>
        <li>Open the table from your home screen, and sign in with that code.</li>
      </ol>
    </details>
  );
}
