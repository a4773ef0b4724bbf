import { faultInHands } from '../../dealing/chosen-deal.ts';
import type { Deal } from '../../dealing/deal.ts';
import type { Mission } from '../../missions/mission.ts';
import { type Refusal, refusal } from '../../moves/refusal.ts';
import { seatCount } from '../../pieces/jarvis.ts';
import type { Setup } from '../../rulesets/house-rules.ts';
import { notInEdition } from '../../rulesets/words.ts';
import { cardNames, listed } from '../../wording.ts';
import { TASK_KEYS, type TaskKey, isTaskKey } from '../tasks/deck.ts';
import { totalDifficulty } from '../tasks/facts.ts';
import { redealFor } from './deal.ts';
import { isPlayable, mayClash } from './playable.ts';

const MAX_KEY_LENGTH = Math.max(...TASK_KEYS.map((key) => key.length));

export function checkChosenDeal(setup: Setup, mission: Mission, deal: Deal): Refusal | null {
  const keys = taskKeysOf(mission, deal);

  const fault =
    (deal.tasks?.length ? notInEdition('DEEP_SEA', 'deal.tasks', 'deal.taskKeys') : null) ??
    faultInHands(setup, deal.hands) ??
    faultInKeys(deal.taskKeys ?? []) ??
    faultInChoice(mission, keys, seatCount(setup)) ??
    faultInFit(mission, keys, deal.hands);
  return fault === null ? null : refusal('INVALID_DEAL', fault);
}

/** A deal need not name the tasks of a mission that always has the same ones. */
export function taskKeysOf({ fixedTasks = [] }: Mission, { taskKeys }: Deal): readonly TaskKey[] {
  return taskKeys?.length ? taskKeys.filter(isTaskKey) : fixedTasks;
}

function faultInKeys(keys: readonly string[]): string | null {
  const stranger = keys.find((key): boolean => !isTaskKey(key));
  if (stranger !== undefined) {
    const shown = JSON.stringify(stranger.slice(0, 2 * MAX_KEY_LENGTH));
    return `deal.taskKeys holds ${shown}, which is not the key of a task.`;
  }

  const twice = keys.find((key, index) => keys.indexOf(key) !== index);
  return twice === undefined ? null : `deal.taskKeys repeats ${twice}.`;
}

function faultInChoice(mission: Mission, keys: readonly TaskKey[], seats: number): string | null {
  const { fixedTasks, difficulty } = mission;
  if (fixedTasks) {
    const areSame =
      keys.length === fixedTasks.length && keys.every((key) => fixedTasks.includes(key));
    return areSame ? null : `deal.taskKeys must be this mission's own: ${listed(fixedTasks)}.`;
  }

  const total = totalDifficulty(keys, seats);
  if (total === difficulty) return null;
  return `deal.taskKeys must add up to the mission's difficulty of ${difficulty}, not ${total}, at a table of ${seats} seats.`;
}

function faultInFit(
  mission: Mission,
  keys: readonly TaskKey[],
  hands: Deal['hands'],
): string | null {
  if (!isPlayable(keys, mission.assignment, hands.length)) {
    const awkward = keys.filter((key) => mayClash(key, keys));
    return `deal.taskKeys cannot all be completed, however they are assigned. Replace one of ${listed(awkward)}.`;
  }

  const redeal = redealFor(keys, hands);
  if (!redeal) return null;
  return `deal.hands gives ${cardNames(redeal.cards)} to one seat, which rules out the task ${redeal.key}.`;
}
