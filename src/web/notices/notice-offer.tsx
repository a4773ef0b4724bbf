import type { JSX } from 'preact';
import { ActionButton } from '../parts/action-button.tsx';
import { Icon } from '../parts/icon.tsx';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';
import { store, useStored } from '../storage.ts';
import { pushObstacle, turnPushOn } from './device-push.ts';

const QUESTION = 'Get a notice when it is your turn?';

/** Both offers are for a player who waits for other people, and go for good once answered. */
function useIsUnanswered(): boolean {
  return [useStored('push'), useStored('pushDeclined')].every((answer) => !answer);
}

function stopAsking(): void {
  store('pushDeclined', 'yes');
}

export function NoticeOffer(): JSX.Element | null {
  const { client } = useSession();
  if (!useIsUnanswered()) return null;

  return (
    <div class="strip">
      <p>{QUESTION}</p>
      {pushObstacle() ? (
        <a class="button" href={LINKS.section('notices')} onClick={stopAsking}>
          See how
        </a>
      ) : (
        <ActionButton class="primary" act={() => turnPushOn(client).then(stopAsking)}>
          Turn on
        </ActionButton>
      )}
      <button class="plain" aria-label="Do not ask about notices again" onClick={stopAsking}>
        <Icon name="close" />
      </button>
    </div>
  );
}

/** The offer during play, where it must take no room from the table. */
export function NoticeTool(): JSX.Element | null {
  const { client } = useSession();
  if (!useIsUnanswered()) return null;

  async function accept(): Promise<void> {
    if (pushObstacle()) location.assign(LINKS.section('notices'));
    else await turnPushOn(client);
    stopAsking();
  }

  const text = 'Then you need not keep looking. You can change this under Account.';
  return (
    <ActionButton
      class="tool offer"
      act={accept}
      question={{ title: QUESTION, text, action: 'Turn on' }}
    >
      <Icon name="bell" /> Notify me
    </ActionButton>
  );
}
