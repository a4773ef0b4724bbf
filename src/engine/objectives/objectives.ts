import {
  balancedValue,
  firstWinnerStaysAhead,
  lastCard,
  nobodyLeads,
} from '../deep-sea/missions/objectives.ts';
import type { Seat } from '../pieces/seats.ts';
import { lastTaskInFinalTrick, noWinWithValue, winWithValue, winsColor } from './cards.ts';
import type { Definition } from './definition.ts';
import type { Objective } from './objective.ts';
import { eachRocketWins, noWinWithRocket, rocketsInOrder } from './rockets.ts';
import { balancedTricks, winsTrickCount, winsTricks } from './tricks.ts';

export const OBJECTIVES: { readonly [Kind in Objective['kind']]: Definition<Kind> } = {
  WIN_WITH_VALUE: winWithValue,
  NO_WIN_WITH_VALUE: noWinWithValue,
  WINS_COLOR: winsColor,
  EACH_ROCKET_WINS: eachRocketWins,
  ROCKETS_IN_ORDER: rocketsInOrder,
  NO_WIN_WITH_ROCKET: noWinWithRocket,
  BALANCED_TRICKS: balancedTricks,
  WINS_TRICK_COUNT: winsTrickCount,
  WINS_TRICKS: winsTricks,
  LAST_TASK_IN_FINAL_TRICK: lastTaskInFinalTrick,
  BALANCED_VALUE: balancedValue,
  NOBODY_LEADS: nobodyLeads,
  FIRST_WINNER_STAYS_AHEAD: firstWinnerStaysAhead,
  LAST_CARD: lastCard,
};

/**
 * Describes an objective in a sentence. `seat` is the seat it applies to, or null if not yet known.
 */
export function describeObjective(objective: Objective, seat: Seat | null): string {
  const definition: { sentence(objective: Objective, subject: string): string } =
    OBJECTIVES[objective.kind];
  return definition.sentence(objective, subjectOf(objective, seat));
}

function subjectOf(objective: Objective, seat: Seat | null): string {
  if ('holder' in objective && objective.holder === 'COMMANDER') return 'The commander';
  return seat === null ? 'The seat that is named' : `Seat ${seat}`;
}
