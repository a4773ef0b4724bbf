import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Obstacle } from '../error-messages.ts';
import { ActionButton } from './action-button.tsx';

export function CopyButton({ text }: { text: string }): JSX.Element {
  const [copied, setCopied] = useState<string | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      throw new Obstacle('This browser cannot copy for you. Select the text, and copy it by hand.');
    }
  }

  return (
    <ActionButton act={copy}>
      <span aria-live="polite">{copied === text ? 'Copied' : 'Copy'}</span>
    </ActionButton>
  );
}
