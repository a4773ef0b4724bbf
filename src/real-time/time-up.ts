// Ends a real-time attempt when its clock runs out. games/state/mission-clock.ts says when that is.

import { decide } from '../engine/decide.ts';
import { accepted } from '../games/commands/refusals.ts';
import { type ServerAct, appendServerAct } from '../games/commands/server-act.ts';
import type { Games } from '../games/services.ts';
import type { GameCheckpoint } from '../games/state/domain.ts';
import type { Game } from '../games/state/game.ts';
import { isTimeUp } from '../games/state/mission-clock.ts';
import type { Timer } from '../jobs/job.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { System } from '../platform/system.ts';

export interface RealTimeServices {
  readonly games: Games;
  readonly jobs: Jobs;
}

/** Each retry means that another entry came first, and after the clock's end no move can. */
const MAX_ROUNDS = 5;

export function dueTimeUp(system: System, game: Game): ServerAct | null {
  if (!isTimeUp(game, system.now().getTime())) return null;

  const command = { type: 'RunOutOfTime', seat: null } as const;
  const { events } = accepted(decide(game.table, command));
  return { actor: null, origin: 'DEADLINE', draft: { command, events } };
}

/** Appends the loss if it is due, and returns the head. */
export async function endIfTimeIsUp(games: Games, start: GameCheckpoint): Promise<GameCheckpoint> {
  let head = start;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const due = dueTimeUp(games.system, head.state);
    if (!due) break;
    head = await appendServerAct(games, head, due);
  }
  return head;
}

/** Queues the job that ends the game's running clock, unless there is none or it is queued. */
export async function watchClock(
  { jobs }: RealTimeServices,
  { gameId, state }: GameCheckpoint,
): Promise<void> {
  const at = state.missionClock?.endsAt;
  if (at !== undefined) await jobs.schedulePunctually({ job: { kind: 'TIME_UP', gameId }, at });
}

/** Runs a TIME_UP job, and returns the time at which to run it again, or null if it is done. */
export async function runTimeUp(
  { games, jobs }: RealTimeServices,
  gameId: string,
  timer: Timer,
): Promise<number | null> {
  const start = await games.log.reader.head(gameId);
  const head = start && (await endIfTimeIsUp(games, start));
  if (head?.state.missionClock?.endsAt !== timer.at) return null;

  // The message came early, by this machine's clock.
  await jobs.queueForItsTime(timer);
  return timer.at;
}
