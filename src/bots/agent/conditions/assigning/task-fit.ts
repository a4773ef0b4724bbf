import { TASK_KEYS } from '../../../../engine/deep-sea/tasks/deck.ts';
import type { TaskId } from '../../../../engine/tasks/task.ts';
import { TRAIT_COUNT, type Traits } from './hand-traits.ts';

// A burden is something that a seat takes on: a task, or a predicted number of tricks.

const TASK_BURDENS = new Map<TaskId, number>(TASK_KEYS.map((key, index) => [key, index]));
const MOST_TRICKS = 13;
const BURDENS = TASK_KEYS.length + MOST_TRICKS + 1;

/** Each burden has a weight for each trait, and then one for each of the three sizes of table. */
const ROW = TRAIT_COUNT + 3;
export const FIRST_PAIR = BURDENS * ROW;
export const FIT_WEIGHT_COUNT = FIRST_PAIR + BURDENS * BURDENS;

export function burdenOfTask(id: TaskId): number {
  return TASK_BURDENS.get(id)!;
}

export function burdenOfPrediction(tricks: number): number {
  return TASK_KEYS.length + tricks;
}

export function traitIndex(burden: number, trait: number): number {
  return burden * ROW + trait;
}

export function baseIndex(burden: number, seats: number): number {
  return traitIndex(burden, TRAIT_COUNT + seats - 3);
}

/** Two burdens have one weight for when a seat has both, and one for when two seats have them. */
export function pairIndex(one: number, other: number, isSameSeat: boolean): number {
  return FIRST_PAIR + (one < other === isSameSeat ? one * BURDENS + other : other * BURDENS + one);
}

/**
 * A logistic regression that predicts a win from who has which burden. Every figure is a change in
 * the log-odds of winning.
 */
export class TaskFit {
  constructor(readonly weights: Float32Array) {}

  /** The effect of the burden on an average hand. */
  base(burden: number, seats: number): number {
    return this.weights[baseIndex(burden, seats)]!;
  }

  /** How much better the burden suits this hand than an average one. */
  advantage(burden: number, traits: Traits): number {
    const first = traitIndex(burden, 0);
    let sum = 0;
    for (let trait = 0; trait < TRAIT_COUNT; trait++)
      sum += this.weights[first + trait]! * traits[trait]!;
    return sum;
  }

  /** How much better it is for one seat to have both burdens than for two seats to share them. */
  affinity(one: number, other: number): number {
    return this.weights[pairIndex(one, other, true)]! - this.weights[pairIndex(one, other, false)]!;
  }
}
