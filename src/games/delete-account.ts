import { badInput } from '../platform/api-error.ts';
import { DELETED_NAME } from '../players/accounts.ts';
import type { Caller } from '../players/caller.ts';
import { eraseAccount } from '../players/erasure.ts';
import type { Players } from '../players/players.ts';
import { depart } from './entering.ts';
import type { Games } from './model.ts';

const GAMES_AT_ONCE = 20;

/** Leaves every game as the player would, so that each log stays sound, and erases the rest. */
export async function deleteAccount(
  games: Games,
  players: Players,
  caller: Caller,
  { playerId }: { readonly playerId: string },
  eraseWebhooks: () => Promise<void>,
): Promise<{ playerId: string }> {
  if (playerId !== caller.playerId) {
    throw badInput('playerId must be your own id, to confirm that this account is to go.');
  }
  // The name goes first, so that it is gone even if the rest is never finished.
  await players.accounts.change(caller, {
    isClosing: true,
    name: DELETED_NAME,
    timeZone: null,
    quietHours: null,
    holidays: [],
  });

  const gameIds = (await games.memberships.of(playerId)).map(({ gameId }) => gameId);
  while (gameIds.length > 0) {
    await Promise.all(gameIds.splice(0, GAMES_AT_ONCE).map((id) => depart(games, caller, id)));
  }

  await eraseWebhooks();
  await eraseAccount(players, caller, await players.accounts.of(caller));
  return { playerId };
}
