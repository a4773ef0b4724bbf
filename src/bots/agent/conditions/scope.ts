import { objectivesOf } from '../../../engine/missions/mission.ts';
import type { Objective } from '../../../engine/objectives/objective.ts';
import type { Observation } from '../observation.ts';

/** The objectives that the condition policy was trained on, and the card policy was not. */
const OBJECTIVES: readonly Objective['kind'][] = [
  'BALANCED_VALUE',
  'NOBODY_LEADS',
  'FIRST_WINNER_STAYS_AHEAD',
  'LAST_CARD',
];

/**
 * Bots have two policies. The card policy, in ../cards/, knows tasks that are single cards. The
 * condition policy, in this folder, plays the attempts whose tasks are conditions of any kind.
 */
export function needsConditionPolicy({ view, mission }: Observation): boolean {
  return (
    view.tasks.some(({ key }) => key !== null) ||
    objectivesOf(mission).some(({ kind }) => OBJECTIVES.includes(kind))
  );
}
