import type { Attempt } from '../../../engine/attempt/attempt.ts';
import { type Random, seededRandom } from '../../../engine/offline/random.ts';
import type { Observation } from '../observation.ts';
import { byPolicy } from '../policy/trained.ts';
import { AttemptSampler } from '../sampling/attempt-sampler.ts';
import { setUp } from './before-play.ts';
import { Playout } from './playout.ts';

/** The largest number of tasks in any logbook mission. */
const USUAL_TASKS = 10;

/**
 * The samples and the randomness for one decision. Both come from the observation alone, so the
 * same observation gives the same move.
 */
export class Search {
  private readonly sampler: AttemptSampler;
  private readonly random: Random;

  constructor(
    readonly observation: Observation,
    readonly playouts: number,
  ) {
    this.sampler = new AttemptSampler(observation);
    this.random = randomFor(observation);
  }

  /**
   * The playout budget for a decision before the first trick. Each playout must first assign the
   * remaining tasks, which is slow, so the budget shrinks when there are unusually many.
   */
  get setUpPlayouts(): number {
    const remaining = this.observation.view.tasks.filter(({ owner }) => owner === null).length;
    return (this.playouts / 2) * Math.min(1, USUAL_TASKS / remaining);
  }

  sample(): Attempt {
    return this.sampler.sample(this.random);
  }

  /**
   * Returns a function that plays out an attempt from before the first trick. Every call uses the
   * same random numbers, so results can be compared fairly.
   */
  withSameSeed(): (attempt: Attempt) => number {
    const seed = this.random();
    return (attempt) => new Playout(setUp(attempt, byPolicy, seededRandom(seed))).run(byPolicy);
  }
}

/** The random numbers for one decision. They depend only on what the seat sees. */
export function randomFor({ seat, history, view }: Observation): Random {
  return seededRandom(`${seat} ${history.length} ${view.hand?.join()}`);
}
