// Closes a contest. The seed shows every hand, so it is opened only after all games are closed.
// Each step can be repeated, and any number of closings may run at once.

import pLimit from 'p-limit';
import type { ServerAct } from '../games/commands/server-act.ts';
import type { GameCheckpoint } from '../games/state/domain.ts';
import type { Game } from '../games/state/game.ts';
import { playerTenant } from '../jobs/tenants.ts';
import { LogFault } from '../log/entry.ts';
import { allEnded } from '../platform/all-ended.ts';
import type { Caller } from '../players/caller.ts';
import { closingAct, openingAct } from './in-game/ending.ts';
import { gameIdOfEntry } from './in-game/terms.ts';
import { REQUEST_LIFETIME } from './one-crew.ts';
import {
  type ContestView,
  closedAtOf,
  findContest,
  findOwnContest,
  viewContest,
} from './reading.ts';
import type { ContestServices } from './services.ts';
import { storeStanding } from './standings.ts';
import type { Contest } from './storage/contests.ts';
import type { EntryRow } from './storage/entry-rows.ts';

const GAMES_AT_ONCE = 10;

export async function closeContest(
  services: ContestServices,
  caller: Caller,
  request: { readonly contestId: string },
): Promise<ContestView> {
  const contest = await findOwnContest(services, caller, request.contestId, 'close a contest');
  if (contest.isOpened) return viewContest(services, contest);

  const { games, jobs, contests } = services;
  const { contestId } = contest.terms;
  await jobs.scheduleFallback({ kind: 'CLOSE_CONTEST', contestId }, playerTenant(caller.playerId));

  const closedAt = closedAtOf(services, contest) ?? games.system.now().toISOString();
  await contests.records.markClosing(contestId, closedAt);
  await runClosing(services, contestId);
  return viewContest(services, await findContest(services, contestId));
}

/** Runs a CLOSE_CONTEST job. Returns the time at which to run it again, or null if it is done. */
export async function runClosing(
  services: ContestServices,
  contestId: string,
): Promise<number | null> {
  const { records, entries } = services.contests;
  const contest = await records.find(contestId);
  if (!contest || contest.isOpened) return null;

  const closedAt = closedAtOf(services, contest);
  if (closedAt === null) return Date.parse(contest.terms.closesAt);
  if (!contest.closedAt) await records.markClosing(contestId, closedAt);

  const now = services.games.system.now().getTime();
  const rows = await entries.of(contestId);
  const missing = await endGames(services, contestId, rows, closingAct);

  // A request may still be creating a game that is missing.
  const settledAt = Math.max(...missing.map(({ startedAt = 0 }) => startedAt)) + REQUEST_LIFETIME;
  if (now < settledAt) return settledAt;

  await endGames(services, contestId, rows, (game) => openingAct(game, contest.seed));
  await records.markOpened(contestId, true);
  return null;
}

/**
 * Sets a restored contest's timer, since a backup holds none. A backup reads the logs before the
 * rows, so a closed contest may have come back with open games, and is closed again.
 */
export async function resumeContest(
  { contests, jobs }: ContestServices,
  { terms: { contestId, closesAt }, closedAt, organiserId }: Contest,
): Promise<void> {
  if (closedAt) {
    await contests.records.markClosing(contestId, closedAt);
    await contests.records.markOpened(contestId, false);
  }
  const at = Date.parse(closedAt ?? closesAt);
  await jobs.schedule({ kind: 'CLOSE_CONTEST', contestId }, at, playerTenant(organiserId));
}

/** Appends an act to each entry's game. Returns the entries that have no game. */
async function endGames(
  services: ContestServices,
  contestId: string,
  rows: readonly EntryRow[],
  actOn: (game: Game) => ServerAct | null,
): Promise<EntryRow[]> {
  const limit = pLimit(GAMES_AT_ONCE);
  const exist = await allEnded(
    rows.map(({ entry }) => limit(endGame, services, gameIdOfEntry(contestId, entry), actOn)),
  );
  return rows.filter((_, index) => !exist[index]);
}

/** False if there is no such game. */
async function endGame(
  services: ContestServices,
  gameId: string,
  actOn: (game: Game) => ServerAct | null,
): Promise<boolean> {
  const { reader, writer } = services.games.log;
  const draftEntry = (head: GameCheckpoint | null): ServerAct['draft'] | null =>
    (head && actOn(head.state)?.draft) ?? null;

  try {
    if (!(await reader.head(gameId))) return false;

    const request = { gameId, actor: null, origin: 'DEADLINE', draftEntry } as const;
    const { head } = await writer.append({ ...request, authorize: () => undefined });
    await storeStanding(services, head);
  } catch (error) {
    // Nobody can move in a damaged game, so it need not keep the other crews waiting.
    if (!(error instanceof LogFault)) throw error;
    services.logger.error("A contest's game could not be closed.", error, { gameId });
  }
  return true;
}
