import { rebuildStanding } from '../contests/recovering.ts';
import { MAX_PAGE_SIZE } from '../games/queries/reading.ts';
import { peopleIn } from '../games/state/game.ts';
import { inboxStatusOf, updateLeavers } from '../inbox/projection.ts';
import { LogFault } from '../log/entry.ts';
import { announce } from '../notices/announce.ts';
import type { Services } from '../operations/context.ts';
import { recountGame } from '../statistics/counting/tally-job.ts';

/**
 * Rewrites everything that is derived from one game's log: its snapshots, its inbox rows, the
 * notices of its current turns and of an open request, a timer for whatever is due, its
 * statistics, and its line in a contest's standings. It adds nothing to the log.
 */
export async function rebuildGame(services: Services, gameId: string): Promise<void> {
  const { log, memberships, accounts } = services.games;
  const head = await log.reader.head(gameId);
  if (!head) throw new LogFault({ gameId, version: 1 }, 'is missing');
  const game = head.state;
  const openVersions = [...game.waiting.turns, game.takeBacks.request].map((open) => open?.version);

  for (let after = 0; after < head.version; after += MAX_PAGE_SIZE) {
    const through = Math.min(after + MAX_PAGE_SIZE, head.version);
    const entries = await log.reader.entries(gameId, after, through);
    await log.keepSnapshots({ gameId, from: after + 1, through }, entries);
    await updateLeavers(services, head, entries);

    const stillOpen = entries.filter(({ version }) => openVersions.includes(version));
    await announce(services, head, stillOpen);
  }

  for (const playerId of peopleIn(game)) {
    const status = inboxStatusOf(game, playerId);
    const account = await accounts.find(playerId, 'FRESH');
    const staysUnindexed = !game.isClosed && account?.unindexedGames?.has(gameId);

    await memberships.overwrite(playerId, gameId, head.version, staysUnindexed ? null : status);
    if (game.isClosed) await services.unindexedGames.remove(playerId, gameId);
  }
  if (!game.isClosed) await services.jobs.schedule({ kind: 'SETTLE', gameId });
  await rebuildStanding(services, head);
  await recountGame(services, gameId);
}
