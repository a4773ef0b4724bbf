import type { JSX } from 'preact';
import { useHeld } from '../hooks/use-held.ts';
import { EndedChannels } from '../notices/ended-channels.tsx';
import { ActionButton } from '../parts/action-button.tsx';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';
import { useStored } from '../storage.ts';
import { RecoveryReminder, renewRecoveryCode } from './recovery-code.tsx';

/** Whatever is amiss with the account, each with its remedy. */
export function Reminders(): JSX.Element {
  const { client } = useSession();
  const code = useStored('recoveryCode');
  const [account] = useHeld(async () => ({ me: await client.me(), code }), [code]);
  const isCodeUnseen = account?.me?.recoveryCodeUnsaved && !account.code && !code;

  return (
    <>
      <RecoveryReminder />
      {isCodeUnseen && (
        <p class="panel note row">
          <span class="grow">
            Your recovery code was replaced, and you may not have seen the new one.
          </span>
          <ActionButton act={() => renewRecoveryCode(client)}>Get a recovery code</ActionButton>
        </p>
      )}
      <EndedChannels />
      {account?.me?.timeZoneAmbiguous && (
        <p class="panel note">
          Your time zone could mean several places, so your quiet hours may be wrong.{' '}
          <a href={LINKS.account}>Choose your time zone again.</a>
        </p>
      )}
    </>
  );
}
