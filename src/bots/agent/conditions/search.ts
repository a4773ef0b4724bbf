import type { Attempt } from '../../../engine/attempt/attempt.ts';
import type { DistressVote } from '../../../engine/attempt/distress.ts';
import { type Random, seededRandom } from '../../../engine/offline/random.ts';
import type { Observation } from '../observation.ts';
import { type Search, randomFor } from '../search/search.ts';
import { Assigner } from './assigning/assigner.ts';
import { setUpByRating } from './assigning/set-up.ts';
import { LikelySampler } from './likely-sampler.ts';
import { type Plan, planOf } from './plan.ts';
import { ConditionPlayout } from './playout.ts';
import { bestRated, taskFit } from './policy/trained.ts';

/** The samples, the randomness and the compiled goals for one decision. */
export class ConditionSearch implements Search {
  readonly random: Random;
  private readonly sampler: LikelySampler;
  private readonly plans = new Map<string, Plan>();

  constructor(readonly observation: Observation) {
    this.random = randomFor(observation);
    this.sampler = new LikelySampler(observation);
  }

  sample(): Attempt {
    return this.sampler.sample(this.random);
  }

  playOut(attempt: Attempt, seed: number, vote: DistressVote = 'ANY'): number {
    const assigner = new Assigner(taskFit, attempt, vote);
    return this.playoutOf(setUpByRating(attempt, assigner, seededRandom(seed))).run(bestRated);
  }

  /** The attempt must be a sample that has reached the TRICKS phase. */
  playoutOf(attempt: Attempt): ConditionPlayout {
    const tasks = attempt.tasks.map(({ id, owner, prediction }) => `${id} ${owner} ${prediction}`);
    const key = `${attempt.commander} ${tasks.join()}`;
    const plan = this.plans.get(key) ?? planOf(attempt);
    this.plans.set(key, plan);
    return new ConditionPlayout(attempt, plan);
  }
}
