import type { Mission, Special } from '../missions/mission.ts';
import type { Seat } from '../seats.ts';
import { lastTaskInFinalTrick, noWinWithValue, winWithValue, winsColor } from './cards.ts';
import type { Objective, ObjectiveOf, ObjectiveRule, PlaySoFar, Verdict } from './objective.ts';
import { eachRocketWins, noWinWithRocket, rocketsInOrder } from './rockets.ts';
import { balancedTricks, winsTrickCount, winsTricks } from './tricks.ts';

const RULES: { readonly [Kind in Objective['kind']]: ObjectiveRule<ObjectiveOf<Kind>> } = {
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
};

export function isObjective(special: Special): special is Objective {
  return special.kind in RULES;
}

export function objectivesOf(mission: Mission): Objective[] {
  return mission.specials.filter(isObjective);
}

export function judgeObjective(objective: Objective, play: PlaySoFar): Verdict {
  const rule: ObjectiveRule<Objective> = RULES[objective.kind];
  return rule.judge(objective, play);
}

/** `seat` is the holder's, once it is known. */
export function describeObjective(objective: Objective, seat: Seat | null): string {
  const rule: ObjectiveRule<Objective> = RULES[objective.kind];
  return rule.describe(objective, subjectOf(objective, seat));
}

function subjectOf(objective: Objective, seat: Seat | null): string {
  if ('holder' in objective && objective.holder === 'COMMANDER') return 'The commander';
  return seat === null ? 'The seat that is named' : `Seat ${seat}`;
}
