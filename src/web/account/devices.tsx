import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PairingCode } from '../../client/index.ts';
import { useHeld } from '../hooks/use-held.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { When } from '../parts/when.tsx';
import { useSession } from '../session.ts';
import { RecoveryReminder, renewRecoveryCode } from './recovery-code.tsx';
import { SigningOut } from './signing-out.tsx';

export function Devices({ mayManage }: { mayManage: boolean }): JSX.Element {
  const { client } = useSession();
  if (!mayManage) return <SigningOut />;

  return (
    <>
      <section class="panel">
        <h2>Other devices</h2>
        <OtherDevices />
        <Pairing />
      </section>
      <section class="panel">
        <h2>Recovery code</h2>
        <p>It brings your games back if you lose every device.</p>
        <RecoveryReminder />
        <ActionButton
          act={() => renewRecoveryCode(client)}
          question={{
            title: 'Make a new recovery code?',
            text: 'Your present code will stop working.',
            action: 'Make a new code',
          }}
        >
          New recovery code
        </ActionButton>
      </section>
      <SigningOut />
    </>
  );
}

function OtherDevices(): JSX.Element {
  const { client } = useSession();
  const [tokens, changing] = useHeld(async () => {
    const [own, all] = await Promise.all([client.currentToken(), client.tokens()]);
    return all.filter(({ id }) => id !== own.id);
  });

  return (
    <ul class="rows">
      {tokens?.map(({ id, name, createdAt }) => (
        <li key={id} class="row">
          <span class="grow">
            <bdi>{name}</bdi>, since {createdAt && <When time={createdAt} />}
          </span>
          <ActionButton
            act={() => changing(client.revokeToken({ tokenId: id }))}
            question={{
              title: 'Disconnect that device?',
              text: 'It will be signed out, and get no more notices.',
              action: 'Disconnect it',
            }}
          >
            Disconnect
          </ActionButton>
        </li>
      ))}
    </ul>
  );
}

function Pairing(): JSX.Element {
  const { client } = useSession();
  const [code, setCode] = useState<PairingCode | null>(null);

  return (
    <>
      <ActionButton act={() => client.createPairingCode({ scopes: ['MANAGE'] }).then(setCode)}>
        Pair a device
      </ActionButton>
      <div role="status">
        {code && (
          <>
            <p>
              On the other device, choose “I play on another device” and type this. It works once,
              until <When time={code.expiresAt} />.
            </p>
            <p class="code">{code.pairingCode}</p>
          </>
        )}
      </div>
    </>
  );
}
