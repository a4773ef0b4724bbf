import { checkAttemptShown } from '../contests/in-game/concealing.ts';
import { admit, gameNotFound, parseGameId } from '../games/access.ts';
import { playerTenant } from '../jobs/tenants.ts';
import { BeingRestored, LogFault } from '../log/entry.ts';
import { allEnded } from '../platform/all-ended.ts';
import type { Caller } from '../players/caller.ts';
import { reaches } from '../players/game-limit.ts';
import { ensureCensus } from './counting/census-job.ts';
import { type Standing, lastEnding, standingOf } from './counting/standing.ts';
import { queueTally } from './counting/tally-job.ts';
import type { StatisticsServices } from './services.ts';
import { EMPTY_TALLY, type Tally, plus } from './tally/tally.ts';
import { type Statistics, viewStatistics } from './view.ts';

/** Bounds the marked games whose logs one reading of a player's statistics looks at. */
const MAX_MARKS_CHECKED = 10;

export async function readCrewStatistics(
  services: StatisticsServices,
  caller: Caller,
  gameId: string,
): Promise<Statistics> {
  const standing = await standingOf(services, parseGameId(gameId));
  if (!standing) throw gameNotFound();
  const { head, stored, fitsLog, isCounted } = standing;
  // They count every attempt, from the first.
  checkAttemptShown(admit(head, caller).hidden, 1);

  if (!isCounted) await queueCount(services, caller, standing);
  const tally = stored && fitsLog ? stored.tally : EMPTY_TALLY;
  return viewStatistics({ gameId, playerId: null }, tally, isCounted);
}

/** A token that is limited to some games gets the player's statistics over those games. */
export async function readPlayerStatistics(
  services: StatisticsServices,
  caller: Caller,
): Promise<Statistics> {
  // The checks come first, so that the tally has at least what they vouch for.
  const checks = await allEnded([ensureCensus(services), areGamesCounted(services, caller)]);
  const tally = await tallyWithinReach(services, caller);
  return viewStatistics({ gameId: null, playerId: caller.playerId }, tally, checks.every(Boolean));
}

async function tallyWithinReach(
  { statistics: { players } }: StatisticsServices,
  { playerId, gameIds }: Caller,
): Promise<Tally> {
  if (!gameIds) return players.total(playerId);
  return (await players.among(playerId, gameIds))
    .map(({ tally }) => tally)
    .reduce(plus, EMPTY_TALLY);
}

/**
 * Checks the games that the projector has marked. It marks a game a moment after an attempt ends,
 * so the few games that the inbox reads from their logs, which are those in play, are checked too.
 */
async function areGamesCounted(services: StatisticsServices, caller: Caller): Promise<boolean> {
  const { playerId, gameIds } = caller;
  const { marks } = services.statistics;

  const [account, due] = await allEnded([
    services.games.accounts.of(caller),
    gameIds ? marks.among(playerId, gameIds) : marks.first(playerId, MAX_MARKS_CHECKED + 1),
  ]);
  const checked = new Map(due.slice(0, MAX_MARKS_CHECKED).map((mark) => [mark.gameId, mark]));
  const inPlay = [...(account.unindexedGames ?? [])].filter((id) => reaches(caller, id));

  const results = await allEnded(
    [...new Set([...checked.keys(), ...inPlay])].map(async (gameId) => {
      const isCounted = await checkGame(services, caller, gameId);
      // A repeated stream record can leave a mark behind after the count.
      const mark = checked.get(gameId);
      if (isCounted && mark) await marks.clear(playerId, mark);
      return isCounted;
    }),
  );
  return due.length <= MAX_MARKS_CHECKED && results.every(Boolean);
}

/** Whether a game is counted. If it is not, and can be, this queues its count. */
async function checkGame(
  services: StatisticsServices,
  caller: Caller,
  gameId: string,
): Promise<boolean> {
  try {
    const standing = await standingOf(services, gameId);
    if (!standing || standing.isCounted) return true;
    await queueCount(services, caller, standing);
  } catch (error) {
    if (!(error instanceof BeingRestored || error instanceof LogFault)) throw error;
  }
  return false;
}

function queueCount(
  services: StatisticsServices,
  { playerId }: Caller,
  { head }: Standing,
): Promise<void> {
  const ending = { gameId: head.gameId, version: lastEnding(head) };
  return queueTally(services, ending, playerTenant(playerId));
}
