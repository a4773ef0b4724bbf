import type { MissionChoice } from '../../engine/dealing/start-attempt.ts';
import { runningAttempt } from '../../engine/table.ts';
import type { Game } from '../../games/state/game.ts';
import type { ContestEvent } from './events.ts';
import { type Dealing, dealRefusal } from './rules.ts';
import { type InContest, attemptsAt, nextMissionOf } from './state.ts';
import { type DealId, dealSeedOf } from './terms.ts';

/** The mission that the game suggests. Null if there is none left. */
export function suggestedMission({ contest, table, isClosed }: Game): number | null {
  if (!contest) return table.logbook.nextMission;
  return isClosed ? null : nextMissionOf(contest);
}

/**
 * The deal as the log stores it, or a refusal. A contest's game always names its mission, because
 * the engine's next mission may not be in the contest.
 */
export function allowedDealing({ contest, table }: Game, asked: Dealing): Dealing {
  // The engine has the better reason to refuse a deal during an attempt.
  if (!contest || runningAttempt(table)) return asked;

  const number = asked.mission.kind === 'NEXT' ? nextMissionOf(contest) : null;
  const dealing: Dealing = number ? { ...asked, mission: { kind: 'LOGBOOK', number } } : asked;

  const refusal = dealRefusal(contest, dealing);
  if (refusal) throw refusal;
  return dealing;
}

/** The event that gives a contest's shuffle its seed. Other games have none. */
export function contestSeeding(game: Game, mission: MissionChoice): ContestEvent[] {
  const { contest, contestSeed } = game;
  if (!contest || mission.kind !== 'LOGBOOK') return [];
  if (!contestSeed) throw new Error("The game's first entry has lost the contest's seed.");

  const deal = nextDealAt(contest, mission.number);
  return [{ type: 'ContestDealt', ...deal, dealSeed: dealSeedOf(contestSeed, deal) }];
}

export function nextDealAt(contest: InContest, mission: number): DealId {
  return { mission, number: attemptsAt(contest, mission).length + 1 };
}
