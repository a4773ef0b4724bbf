import type { JSX } from 'preact';
import { type ReceivedInvitation, isolated } from '../../client/index.ts';
import { DEAD_LINKS } from '../joining/dead-links.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';

interface InvitationProps {
  readonly invitation: ReceivedInvitation;
  readonly onDeclined: () => Promise<void>;
}

export function Invitation({ invitation, onDeclined }: InvitationProps): JSX.Element {
  const { client } = useSession();
  const { gameId, inviteCode, details } = invitation;
  const obstacle = DEAD_LINKS[details.status];

  async function join(): Promise<void> {
    await client.joinGame({ inviteCode });
    location.assign(LINKS.game(gameId));
  }

  return (
    <li class="panel note">
      <p>
        <b>{isolated(details.host?.name ?? 'Your crew')}</b> invites you to carry on{' '}
        {details.name ? <b>{isolated(details.name)}</b> : 'your logbook'} at a new table.{' '}
        {obstacle && `${obstacle.title}.`}
      </p>
      <p class="buttons">
        {!obstacle && (
          <ActionButton class="primary" act={join}>
            Join
          </ActionButton>
        )}
        <ActionButton act={() => client.declineInvitation({ gameId }).then(onDeclined)}>
          Decline
        </ActionButton>
      </p>
    </li>
  );
}
