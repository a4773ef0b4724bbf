import { checkAttemptShown } from '../contests/in-game/concealing.ts';
import { admit, parseGameId } from '../games/access.ts';
import type { GameCheckpoint, GameEntry } from '../games/state/domain.ts';
import { type Seated, seatsAt } from '../games/state/seating.ts';
import type { Timer } from '../jobs/job.ts';
import { gameTenant, playerTenant } from '../jobs/tenants.ts';
import { ApiError, badInput } from '../platform/api-error.ts';
import { MINUTE } from '../platform/time.ts';
import type { Caller } from '../players/caller.ts';
import { type AnalysisView, viewAnalysis, viewPendingAnalysis } from './analysis-view.ts';
import type { AnalysisServices } from './services.ts';

/**
 * Longer than the worker's timeout, so that a sweep never queues an analysis that is still running.
 */
const LEASE_MS = MINUTE;

/** Returns null while the attempt is running. If it has ended and has no analysis, queues one. */
export async function readAnalysis(
  services: AnalysisServices,
  caller: Caller,
  gameId: string,
  number: number,
): Promise<(AnalysisView & Seated) | null> {
  const { reader } = services.games.log;
  const { head, hidden } = admit(await reader.head(parseGameId(gameId)), caller);
  const { state } = head;

  if (number < 1) throw badInput(`number must be 1 or more, not ${number}.`);
  checkAttemptShown(hidden, number);
  if (number > (state.table.attempt?.number ?? 0)) {
    throw new ApiError('NOT_FOUND', `The game has not come to attempt ${number}.`);
  }
  const version = state.attemptEnds[number - 1];
  if (version === undefined) return null;

  const [ending] = (await reader.entries(gameId, version - 1, version)) as [GameEntry];
  const analysis = await services.analyses.of(ending);
  const table = { seated: seatsAt(state, version), edition: state.table.edition };
  if (analysis) return { ...viewAnalysis(number, analysis, table.edition), ...table };

  const timer = timerOf(ending);
  if (!(await services.jobs.has(timer))) {
    await services.players.rates.countAnalysis(caller);
    await services.jobs.queueOnce({ ...timer, tenant: playerTenant(caller.playerId) }, LEASE_MS);
  }
  return { ...viewPendingAnalysis(number), ...table };
}

/**
 * Queues an analysis of each attempt that these entries end. Practice attempts, which include all
 * chosen deals, are analysed only on request, because players can repeat them without limit. So are
 * those of a contest, whose closing can end hundreds at once.
 */
export async function requestAnalyses(
  { games, jobs }: AnalysisServices,
  head: GameCheckpoint,
  entries: readonly GameEntry[],
): Promise<void> {
  if (head.state.contest) return;

  for (const entry of entries) {
    const { gameId, version, events } = entry;
    if (!events.some(({ type }) => type === 'AttemptEnded')) continue;

    const { state } = version === head.version ? head : await games.log.reader.at(gameId, version);
    if (state.table.attempt?.practice) continue;

    const tenant = await gameTenant(games, entry, [entry]);
    await jobs.queueOnce({ ...timerOf(entry), tenant }, LEASE_MS);
  }
}

/** The timer depends only on the entry, so repeated requests share one job. */
function timerOf({ gameId, version, at }: GameEntry): Timer {
  return { job: { kind: 'ANALYZE', gameId, version }, at: Date.parse(at) };
}
