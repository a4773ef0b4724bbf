import type { Attempt } from '../../../engine/attempt/attempt.ts';
import type { Random } from '../../../engine/offline/random.ts';
import type { Observation } from '../observation.ts';
import { randomFor } from '../search/search.ts';
import { LikelySampler } from './likely-sampler.ts';
import { type Plan, planOf } from './plan.ts';
import { ConditionPlayout } from './playout.ts';

/** The samples, the randomness and the compiled goals for one decision. */
export class ConditionSearch {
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

  /** The attempt must be a sample that has reached the TRICKS phase. */
  playoutOf(attempt: Attempt): ConditionPlayout {
    const key = attempt.tasks.map(({ owner, prediction }) => `${owner} ${prediction}`).join();
    const plan = this.plans.get(key) ?? planOf(attempt);
    this.plans.set(key, plan);
    return new ConditionPlayout(attempt, plan);
  }
}
