import type { JSX } from 'preact';
import type { Player, Seat } from '../../../client/index.ts';
import { ActionButton } from '../../parts/action-button.tsx';
import { When } from '../../parts/when.tsx';
import { useSession } from '../../session.ts';
import { useControls } from '../controls.ts';
import { isHost, isSeated } from '../seats.ts';
import { counted, seatName } from '../wording.ts';
import { Avatar } from './avatar.tsx';
import { NEW_LINKS } from './removals.ts';

/** A seat, with what the player may do about it. */
export function Member({ seat }: { seat: Seat }): JSX.Element {
  const { game } = useControls();
  const { index, player, holiday, removalVotes } = seat;

  return (
    <li class="row member">
      <Avatar game={game} seat={index} />
      <span class="grow">
        <bdi>{seatName(game, index)}</bdi>
        {index === game.mySeat && ' (you)'}
        {index === game.hostSeat && ' (host)'}
        <small>
          {holiday && (
            <>
              On holiday until <When time={holiday.until} />.{' '}
            </>
          )}
          {removalVotes.length > 0 && `${counted(removalVotes.length, 'vote')} to remove.`}
        </small>
      </span>
      {isSeated(game) && player && index !== game.mySeat && <Actions seat={seat} player={player} />}
    </li>
  );
}

function Actions({ seat, player }: { seat: Seat; player: Player }): JSX.Element {
  const { client } = useSession();
  const { game, show } = useControls();
  const input = { gameId: game.id, playerId: player.id };
  const name = seatName(game, seat.index);
  const isPerson = seat.kind === 'HUMAN';

  const hasVoted = seat.removalVotes.some((voter) => voter === game.mySeat);
  const isRemovable = seat.index !== game.hostSeat || game.canVoteOutHost;
  const mayVote = isRemovable && !isHost(game) && !hasVoted;
  const remove = (): Promise<void> => client.removePlayer(input).then(show);
  const effect = `Their seat will fall free, with its cards. ${isPerson ? NEW_LINKS : ''}`;

  return (
    <>
      {isHost(game) && isPerson && (
        <ActionButton
          label={`Make host: ${name}`}
          act={() => client.handOverHosting(input).then(show)}
          question={{
            title: `Make ${name} the host?`,
            text: 'Only they will be able to change the settings, or make you the host again.',
            action: 'Hand over',
          }}
        >
          Make host
        </ActionButton>
      )}
      {isHost(game) && (
        <ActionButton
          label={`Remove: ${name}`}
          act={remove}
          question={{ title: `Remove ${name}?`, text: effect, action: 'Remove them' }}
        >
          Remove
        </ActionButton>
      )}
      {mayVote && (
        <ActionButton
          label={`Vote to remove: ${name}`}
          act={remove}
          question={{
            title: `Vote to remove ${name}?`,
            text: `They are removed once the other people have voted too. ${effect}`,
            action: 'Vote',
          }}
        >
          Vote to remove
        </ActionButton>
      )}
      {hasVoted && (
        <ActionButton act={() => client.removePlayer({ ...input, withdraw: true }).then(show)}>
          Withdraw my vote
        </ActionButton>
      )}
    </>
  );
}
