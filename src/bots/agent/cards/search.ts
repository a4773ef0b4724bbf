import type { Attempt } from '../../../engine/attempt/attempt.ts';
import type { DistressVote } from '../../../engine/attempt/distress.ts';
import type { Random } from '../../../engine/offline/random.ts';
import { termsOf } from '../../play/board-of.ts';
import type { Terms } from '../../play/board.ts';
import type { Observation } from '../observation.ts';
import { AttemptSampler } from '../sampling/attempt-sampler.ts';
import { type Search, randomFor } from '../search/search.ts';
import { evidenceIn } from './inference/evidence.ts';
import { LikelyDeals } from './inference/likely-deals.ts';
import { bestRated } from './network/trained.ts';
import { Playout } from './playout.ts';
import { setUp } from './set-up.ts';

/** The search for an attempt whose tasks are cards. */
export class CardSearch implements Search {
  readonly random: Random;
  /** A sample that ignores the crewmates' choices. It serves for all that the seat can see. */
  readonly seen: Attempt;
  private readonly sampler: AttemptSampler;
  private deals: LikelyDeals | undefined;
  private terms: Terms | undefined;

  constructor(readonly observation: Observation) {
    this.random = randomFor(observation);
    this.sampler = new AttemptSampler(observation);
    this.seen = this.sampler.sample(this.random);
  }

  sample(): Attempt {
    const { observation, random, sampler, seen } = this;
    this.deals ??= new LikelyDeals(sampler.hands, evidenceIn(observation, seen));
    return sampler.sample(random, this.deals.next(random));
  }

  /** The network makes every move, so no seed is needed. */
  playOut(attempt: Attempt, _seed?: number, vote?: DistressVote): number {
    return new Playout(setUp(attempt, bestRated, vote)).run(bestRated);
  }

  /** A playout of a new sample, once the tricks have begun. */
  nextPlayout(): Playout {
    const sample = this.sample();
    // Samples share their terms, unless a draw is still to come: it depends on the sample's lots.
    if (!this.terms || this.terms.draw) this.terms = termsOf(sample);
    return new Playout(sample, this.terms);
  }
}
