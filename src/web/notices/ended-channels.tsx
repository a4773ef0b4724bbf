import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Channel } from '../../client/index.ts';
import { listed } from '../game/wording.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';
import { store, useStored } from '../storage.ts';

export function useEndedChannels(): Channel[] {
  return JSON.parse(useStored('endedChannels') ?? '[]') as Channel[];
}

/** A recovery ends every channel, since a thief may have added some. This tells the player so. */
export function EndedChannels({
  inForce = [],
}: {
  inForce?: readonly Channel[];
}): JSX.Element | null {
  const { client } = useSession();
  const all = useEndedChannels();
  const ended = all.filter(({ type }) => !inForce.some((channel) => channel.type === type));

  useEffect(() => {
    if (ended.length < all.length) store('endedChannels', JSON.stringify(ended));
  });
  if (ended.length === 0) return null;

  const places = ended.map(({ type, label }) => (type === 'WEB_PUSH' ? 'your devices' : label));

  async function mailAgain(email: Channel): Promise<void> {
    await client.addEmailAddress({ address: email.label, kinds: email.kinds });
    store('endedChannels', JSON.stringify(ended.filter(({ id }) => id !== email.id)));
    location.assign(LINKS.section('notices'));
  }

  return (
    <section class="panel note">
      <p>Recovering your account turned off your notices to {listed([...new Set(places)])}.</p>
      <p class="buttons">
        {ended
          .filter(({ type }) => type === 'EMAIL')
          .map((email) => (
            <ActionButton key={email.id} act={() => mailAgain(email)}>
              Mail {email.label} again
            </ActionButton>
          ))}
        {location.hash !== LINKS.section('notices') && (
          <a class="button primary" href={LINKS.section('notices')}>
            Set up notices again
          </a>
        )}
        <button
          onClick={() => {
            store('endedChannels', null);
          }}
        >
          Dismiss
        </button>
      </p>
    </section>
  );
}
