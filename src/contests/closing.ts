// Closes a contest. The seed shows every hand, so it is opened only after all games are closed.
// Each step can be repeated, and any number of closings may run at once.

import pLimit from 'p-limit';
import type { ServerAct } from '../games/commands/server-act.ts';
import type { GameCheckpoint } from '../games/state/domain.ts';
import type { Game } from '../games/state/game.ts';
import { playerTenant } from '../jobs/tenants.ts';
import { LogFault } from '../log/entry.ts';
import type { Caller } from '../players/caller.ts';
import { findContest, findOwnContest } from './finding.ts';
import { closingAct, openingAct } from './in-game/ending.ts';
import { type Terms, entryNumbers, gameIdOfEntry } from './in-game/terms.ts';
import { REQUEST_LIFETIME } from './one-crew.ts';
import type { ContestServices } from './services.ts';
import { storeStanding } from './standings.ts';
import type { Contest } from './storage/contests.ts';
import { type ContestView, closedAtOf, viewContest } from './view.ts';

const GAMES_AT_ONCE = 10;

/** A larger contest is left to a job, so that the organiser's request does not time out. */
const MOST_ENTRIES_IN_A_REQUEST = 50;

export async function closeContest(
  services: ContestServices,
  caller: Caller,
  request: { readonly contestId: string },
): Promise<ContestView> {
  const contest = await findOwnContest(services, caller, request.contestId, 'close a contest');
  if (contest.isSeedOpen) return viewContest(services, contest);

  const { games, jobs, contests } = services;
  const { contestId, entries } = contest.terms;
  const job = { kind: 'CLOSE_CONTEST', contestId } as const;
  const timer = await jobs.scheduleFallback(job, playerTenant(caller.playerId));

  const closedAt = closedAtOf(services, contest) ?? games.system.now().toISOString();
  await contests.records.markClosing(contestId, closedAt);

  if (entries > MOST_ENTRIES_IN_A_REQUEST) await jobs.runNow(timer);
  else await runClosing(services, contestId);
  return viewContest(services, await findContest(services, contestId));
}

/** A contest's own timer may fire a minute late, so whoever finds it overdue starts the closing. */
export async function startClosingIfDue(
  services: ContestServices,
  contest: Contest,
): Promise<void> {
  if (contest.closedAt || closedAtOf(services, contest) === null) return;
  await queueClosing(services, contest.terms);
}

/** The job does nothing before the contest's time. */
export function queueClosing({ jobs }: ContestServices, { contestId }: Terms): Promise<void> {
  return jobs.queueOnce({ job: { kind: 'CLOSE_CONTEST', contestId }, at: 0 });
}

/**
 * Runs a CLOSE_CONTEST job. Returns the time at which to run it again, or null if it is done. If a
 * game is damaged or being restored, this closes the others and throws, and the seed stays sealed.
 */
export async function runClosing(
  services: ContestServices,
  contestId: string,
): Promise<number | null> {
  const { records, entries } = services.contests;
  const contest = await records.find(contestId);
  if (!contest || contest.isSeedOpen) return null;

  const { terms, seed } = contest;
  const closedAt = closedAtOf(services, contest);
  if (closedAt === null) return Date.parse(terms.closesAt);
  if (!contest.closedAt) await records.markClosing(contestId, closedAt);

  const now = services.games.system.now().getTime();
  const rows = await entries.of(contestId);

  // Every code is tried, because the rows are derived, and a restore has none at first.
  const all = entryNumbers(terms.entries);
  const heads = await inEachGame(contestId, all, (gameId) => closeGame(services, gameId));
  const used = all.filter((_, index) => heads[index]);

  const gameless = rows.filter(({ entry }) => !used.includes(entry));
  const lost = gameless.find(({ crewResult }) => crewResult)?.crewResult;
  if (lost) throw new LogFault({ gameId: lost.gameId, version: 1 }, 'is missing');

  // A request may still be creating one of them.
  const settledAt = gameless.map(({ startedAt = 0 }) => startedAt + REQUEST_LIFETIME);
  if (settledAt.some((at) => at > now)) return Math.max(...settledAt);

  await inEachGame(contestId, used, (gameId) =>
    append(services, gameId, (game) => openingAct(game, seed)),
  );
  await records.openSeed(contestId, used.length);
  return null;
}

async function inEachGame<Result>(
  contestId: string,
  entries: readonly number[],
  work: (gameId: string) => Promise<Result>,
): Promise<Result[]> {
  const limit = pLimit(GAMES_AT_ONCE);
  const tasks = entries.map((entry) => limit(work, gameIdOfEntry(contestId, entry)));

  // A job is dropped for a damaged log, so an error that a retry could mend must come first.
  for (const task of await Promise.allSettled(tasks)) {
    if (task.status === 'rejected' && !(task.reason instanceof LogFault)) throw task.reason;
  }
  return Promise.all(tasks);
}

/** Returns the new head, or null if there is no such game. */
async function closeGame(
  services: ContestServices,
  gameId: string,
): Promise<GameCheckpoint | null> {
  if (!(await services.games.log.reader.head(gameId))) return null;

  const head = await append(services, gameId, closingAct);
  await storeStanding(services, head);
  return head;
}

async function append(
  { games }: ContestServices,
  gameId: string,
  actOn: (game: Game) => ServerAct | null,
): Promise<GameCheckpoint> {
  const { head } = await games.log.writer.append({
    gameId,
    actor: null,
    origin: 'DEADLINE',
    authorize: () => undefined,
    draftEntry: (current) => (current && actOn(current.state)?.draft) ?? null,
  });
  return head;
}
