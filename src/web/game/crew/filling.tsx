import type { JSX } from 'preact';
import { once } from '../../once.ts';
import { ActionButton } from '../../parts/action-button.tsx';
import { LINKS } from '../../routes.ts';
import { useSession } from '../../session.ts';
import { useControls } from '../controls.ts';
import { freeSeats, isSeated } from '../seats.ts';
import { ShareLink } from './share-link.tsx';

/** The ways to fill a seat. A person can also take a bot's. */
export function Filling(): JSX.Element {
  const { client } = useSession();
  const { game, show } = useControls();
  const gameId = game.id;
  const seats = freeSeats(game).map(({ index }) => index);

  async function addBotTo(seat: number): Promise<void> {
    show(
      await once({ gameId, seat, version: game.version }, (idempotencyKey) =>
        client.addBot({ gameId, idempotencyKey }),
      ),
    );
  }

  async function addBots(count: number): Promise<void> {
    for (const seat of seats.slice(0, count)) await addBotTo(seat);
  }

  return (
    <>
      {game.inviteCode && <ShareLink label="Invite link" hash={LINKS.join(game.inviteCode)} />}
      {isSeated(game) && !game.contest && seats.length > 0 && (
        <p class="buttons">
          <ActionButton act={() => addBots(1)}>Add a bot</ActionButton>
          {seats.length > 1 && (
            <ActionButton act={() => addBots(seats.length)}>Fill with bots</ActionButton>
          )}
        </p>
      )}
    </>
  );
}
