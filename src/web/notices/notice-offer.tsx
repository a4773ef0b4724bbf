import type { JSX } from 'preact';
import { ActionButton } from '../parts/action-button.tsx';
import { Icon } from '../parts/icon.tsx';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';
import { store, useStored } from '../storage.ts';
import { pushObstacle, turnPushOn } from './device-push.ts';

/** For a player who is waiting for other people. It goes for good once they have answered it. */
export function NoticeOffer(): JSX.Element | null {
  const { client } = useSession();
  const [push, declined] = [useStored('push'), useStored('pushDeclined')];
  if (push || declined) return null;

  const decline = (): void => {
    store('pushDeclined', 'yes');
  };
  return (
    <div class="strip">
      <p>Get a notice when it is your turn?</p>
      {pushObstacle() ? (
        <a class="button" href={LINKS.section('notices')} onClick={decline}>
          See how
        </a>
      ) : (
        <ActionButton class="primary" act={() => turnPushOn(client).then(decline)}>
          Turn on
        </ActionButton>
      )}
      <button class="plain" aria-label="No notices for now" onClick={decline}>
        <Icon name="close" />
      </button>
    </div>
  );
}
