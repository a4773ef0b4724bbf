import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CrewClient } from '../../client/index.ts';
import { Obstacle, nullIfNotFound } from '../error-messages.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { useReturns } from '../hooks/use-returns.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { CopyButton } from '../parts/copy-button.tsx';
import { SheetButton } from '../parts/sheet.tsx';
import { useSession } from '../session.ts';
import { loadStored, store, useStored } from '../storage.ts';

// The browser keeps a new code until the player says that they have saved it.

const CHECK_EVERY_MS = 5000;

export async function renewRecoveryCode(client: CrewClient): Promise<void> {
  store('recoveryCode', (await client.renewRecoveryCode()).recoveryCode);
}

/** Asks the player to save a new code. It shows nothing once they have. */
export function RecoveryReminder(): JSX.Element | null {
  const code = useStored('recoveryCode');
  if (!code) return null;

  return (
    <p class="panel note row">
      <span class="grow">There is no password, so you need a code to get back in.</span>
      <SheetButton title="Keep your recovery code" face="Show my code">
        <RecoveryCode key={code} code={code} />
      </SheetButton>
    </p>
  );
}

/** Shows a code only while the service says that it works, since any device can replace it. */
export function RecoveryCode({ code }: { code: string }): JSX.Element {
  const { client, showError } = useSession();
  const [ticks, setTicks] = useState(0);
  const [works] = useLoaded(check, [useReturns(), ticks]);

  useEffect(() => {
    const timer = setInterval(() => {
      if (!document.hidden) setTicks((before) => before + 1);
    }, CHECK_EVERY_MS);
    return () => {
      clearInterval(timer);
    };
  }, []);

  async function check(): Promise<boolean> {
    if (await client.confirmRecoveryCode({ recoveryCode: code }).catch(nullIfNotFound)) return true;

    forget();
    showError(
      new Obstacle('That recovery code has been replaced by a newer one. Keep the newer one.'),
    );
    return false;
  }

  function forget(): void {
    if (loadStored('recoveryCode') === code) store('recoveryCode', null);
  }

  return (
    <>
      <p>
        If you lose this device, only this code brings your games back. Keep it somewhere else, and
        show it to nobody.
      </p>
      {works && (
        <>
          <p class="code">{code}</p>
          <p class="buttons">
            <CopyButton text={code} />
            <ActionButton class="primary" act={() => check().then(forget)}>
              I have saved it
            </ActionButton>
          </p>
        </>
      )}
    </>
  );
}
