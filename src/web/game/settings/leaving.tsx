import type { JSX } from 'preact';
import type { Game } from '../../../client/index.ts';
import { useKeeper } from '../../keeping/use-keeper.ts';
import { ActionButton } from '../../parts/action-button.tsx';
import { LINKS } from '../../routes.ts';
import { useSession } from '../../session.ts';
import { useControls } from '../controls.ts';
import { isHost } from '../seats.ts';

export function Leaving(): JSX.Element {
  const { client } = useSession();
  const keeper = useKeeper();
  const { game, show } = useControls();
  const gameId = game.id;

  async function leave(): Promise<void> {
    await keeper.catchUp();
    await client.leaveGame({ gameId });
    location.assign(LINKS.inbox);
  }

  return (
    <p class="buttons">
      <ActionButton
        act={leave}
        question={{ title: 'Leave this game?', text: lossOnLeaving(game), action: 'Leave' }}
      >
        Leave the game
      </ActionButton>
      {isHost(game) && (
        <ActionButton
          act={() => client.closeGame({ gameId }).then(show)}
          question={{
            title: 'Close this game for everyone?',
            text: `This cannot be undone, and a running attempt is lost. ${game.contest ? 'Your crew can play no more in the contest, and keeps its result.' : 'You can all still read the game, and carry its logbook on at a new table.'}`,
            action: 'Close it for good',
          }}
        >
          Close the game
        </ActionButton>
      )}
    </p>
  );
}

function lossOnLeaving({ status, mySeat, seats }: Game): string {
  if (status === 'CLOSED') {
    return 'This cannot be undone, because nobody can join a closed game. You will no longer see its logbook, its attempts or its talk.';
  }
  if (mySeat === null) return 'To come back, you will need a link from a player.';

  const isLast = !seats.some(
    ({ index, kind, player }) => kind === 'HUMAN' && player && index !== mySeat,
  );
  const wayBack = isLast
    ? 'No person is left to invite you back, so copy the invite link first if you may want to return.'
    : 'To come back, you will need the invite link, and a seat must be free.';
  return `Your seat falls free, and you will no longer see this game or its history. ${wayBack}`;
}
