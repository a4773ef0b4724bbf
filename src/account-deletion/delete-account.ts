import type { ContestServices } from '../contests/services.ts';
import { depart } from '../games/commands/entering.ts';
import { peopleIn } from '../games/state/game.ts';
import { eraseChannels } from '../notices/channels/manage-channels.ts';
import type { NoticeServices } from '../notices/services.ts';
import type { Caller } from '../players/caller.ts';
import { checkConfirmed, closeAccount, eraseSignIns } from '../players/erasure.ts';
import type { StatisticsServices } from '../statistics/services.ts';
import type { TalkServices } from '../talk/services.ts';

const GAMES_AT_ONCE = 10;

/**
 * After this long, a run leaves the remaining games to the next run, to stay within its timeout.
 */
const RUN_MS = 10_000;

/**
 * Ends the account's access before it returns. A background job, retried after any failure, then
 * frees the player's seats and erases the rest.
 */
export async function deleteAccount(
  services: NoticeServices,
  caller: Caller,
  { playerId }: { readonly playerId: string },
): Promise<{ playerId: string }> {
  checkConfirmed(caller, playerId);

  const timer = await services.jobs.scheduleFallback({ kind: 'ERASE', playerId });
  await closeAccount(services.players, caller);
  await services.jobs.runNow(timer);
  return { playerId };
}

/** Queues the erasure job, unless it is already waiting or running. */
export function queueErasure({ jobs }: NoticeServices, playerId: string): Promise<void> {
  return jobs.queueOnce({ job: { kind: 'ERASE', playerId }, at: 0 });
}

/** Continues erasing a deleted account. Returns the time to run again, or null when done. */
export async function continueErasure(
  services: ContestServices & NoticeServices & StatisticsServices & TalkServices,
  playerId: string,
): Promise<number | null> {
  const { games, players, system } = services;
  // The job is scheduled before the account is deleted, and the deletion may have failed.
  if (await players.accounts.find(playerId, 'FRESH')) return null;
  const until = system.now().getTime() + RUN_MS;

  await eraseSignIns(players, playerId);
  await eraseChannels(services, playerId);

  // Leave each game with the same command that a player would use, so that its log verifies.
  const gameIds = (await games.memberships.of(playerId)).map(({ gameId }) => gameId);
  while (gameIds.length > 0) {
    if (system.now().getTime() >= until) return system.now().getTime();
    const batch = gameIds.splice(0, GAMES_AT_ONCE);
    await Promise.all(batch.map((gameId) => depart(games, { playerId, scopes: [] }, gameId)));
  }

  await games.invitations.erase(playerId);
  await services.contests.organised.erase(playerId);
  const hasTime = (): boolean => system.now().getTime() < until;
  if (!(await services.messages.erase(playerId, hasTime))) return system.now().getTime();
  if (!(await services.statistics.players.erase(playerId, hasTime))) return system.now().getTime();

  await players.accounts.remove(playerId);
  return null;
}

/**
 * Queues the erasure of any deleted player who is still in a game. This happens when the restored
 * log is older than the deletion.
 */
export async function eraseDeletedPlayers(services: NoticeServices, gameId: string): Promise<void> {
  const game = (await services.games.log.reader.head(gameId))?.state;
  if (!game) return;

  for (const playerId of peopleIn(game)) {
    if (!(await services.players.accounts.find(playerId, 'FRESH')))
      await queueErasure(services, playerId);
  }
}
