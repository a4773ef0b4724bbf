import { LogFault } from '../../log/entry.ts';
import { ApiError } from '../../platform/api-error.ts';
import { isBot } from '../../players/bot-ids.ts';
import { type Caller, invalidToken } from '../../players/caller.ts';
import type { Reader } from '../access.ts';
import type { GameEvent } from '../events/all-events.ts';
import type { Games } from '../services.ts';
import type { GameEntry } from '../state/domain.ts';
import type { UpdateView } from '../views/game-view.ts';
import { leaveGame } from './leaving.ts';
import { type PlayerRequest, appendAs, viewAppended } from './submit.ts';

/**
 * Submits a command by which the caller joins a game, and is safe against a concurrent deletion of
 * their account. Deletion marks the account and then lists its games. This records the membership,
 * joins, and then checks for the mark. So at least one of the two sees the other and frees the
 * seat.
 */
export async function submitEntering(
  games: Games,
  caller: Caller,
  request: PlayerRequest,
): Promise<UpdateView> {
  if (await isDeleted(games, caller)) throw invalidToken();

  // A dry run first, so that a wrong code or a full game leaves no membership row.
  const head = await games.log.reader.head(request.gameId);
  request.authorize(head);
  const draft = await request.draftEntry(head, games.system.now());
  if (draft?.events.some(({ type }) => type === 'PlayerJoined' || type === 'WaitingListJoined')) {
    await games.quota.claim(caller.playerId, request.gameId);
  }

  await games.memberships.add(caller.playerId, request.gameId);
  const update = viewAppended(await appendAs(games, caller, request), caller);

  if (!(await isDeleted(games, caller))) return update;
  await depart(games, caller, request.gameId);
  throw invalidToken();
}

function isEntrance(event: GameEvent): event is GameEvent & { playerId: string } {
  return ['PlayerJoined', 'WaitingListJoined', 'SpectatorJoined'].includes(event.type);
}

/**
 * Removes anyone who joined in these entries but whose account is deleted. The projector calls it,
 * because a request can die before its own check. Returns true if it removed anyone.
 */
export async function removeDeletedEntrants(
  games: Games,
  entries: readonly GameEntry[],
): Promise<boolean> {
  let hasActed = false;
  for (const { gameId, events } of entries) {
    for (const event of events) {
      if (!isEntrance(event) || isBot(event.playerId)) continue;

      const entrant = { playerId: event.playerId, scopes: [] };
      if (!(await isDeleted(games, entrant))) continue;
      await depart(games, entrant, gameId);
      hasActed = true;
    }
  }
  return hasActed;
}

async function isDeleted({ accounts }: Games, { playerId }: Reader): Promise<boolean> {
  return (await accounts.find(playerId, 'FRESH')) === null;
}

/** Takes a player out of a game, if they are in it, and deletes their membership row. */
export async function depart(games: Games, caller: Reader, gameId: string): Promise<void> {
  await leaveGame(games, caller, { gameId }).catch((error: unknown) => {
    const hasLeft = error instanceof ApiError && error.code === 'NOT_FOUND';
    // A damaged log must not keep an account from being erased.
    if (!hasLeft && !(error instanceof LogFault)) throw error;
  });
  await games.memberships.remove(caller.playerId, gameId);
}
