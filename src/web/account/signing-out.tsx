import type { JSX } from 'preact';
import { Obstacle } from '../error-messages.ts';
import type { Keeper } from '../keeping/keeper.ts';
import { useKeeper } from '../keeping/use-keeper.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';
import { storeOnly, useStored } from '../storage.ts';

const TO_COME_BACK = 'To come back you will need another device, or your recovery code.';

const CODE_UNSAVED = 'You have not saved your recovery code, and this browser will forget it.';

export function SigningOut(): JSX.Element {
  const { client } = useSession();
  const keeper = useKeeper();
  const warning = useStored('recoveryCode') ? `${TO_COME_BACK} ${CODE_UNSAVED}` : TO_COME_BACK;

  async function revoke(): Promise<void> {
    await client.revokeToken({ tokenId: (await client.currentToken()).id });
  }

  async function signOut(): Promise<void> {
    await keeper.catchUp();
    await revoke();
    await forgetSignIn();
  }

  return (
    <section class="panel">
      <h2>This device</h2>
      <p>On a shared computer, erase your key and receipts too.</p>
      <p class="buttons">
        <ActionButton
          act={signOut}
          question={{ title: 'Sign out?', text: warning, action: 'Sign me out' }}
        >
          Sign out
        </ActionButton>
        <ActionButton
          act={() => eraseAfter(keeper, revoke)}
          question={{
            title: 'Erase and sign out?',
            text: `Your key and your receipts in this browser will be gone for good. ${warning}`,
            action: 'Erase them',
          }}
        >
          Erase and sign out
        </ActionButton>
      </p>
    </section>
  );
}

/** Ends the sign-in with `end`, and then erases all that this browser holds of the account. */
export async function eraseAfter(keeper: Keeper, end: () => Promise<unknown>): Promise<void> {
  // The id is needed afterwards, and a key must not be erased while the page can still sign.
  await keeper.playerId();
  await end();

  try {
    await keeper.erase();
  } catch {
    throw new Obstacle(
      "Nothing could be erased. Clear this site's data in your browser's settings.",
    );
  } finally {
    await forgetSignIn();
  }
}

/** Resolves once the start page is shown, since a change of page would dismiss an error. */
function forgetSignIn(): Promise<unknown> {
  storeOnly({});
  location.assign(LINKS.inbox);
  return new Promise((resolve) => {
    addEventListener('hashchange', resolve, { once: true });
  });
}
