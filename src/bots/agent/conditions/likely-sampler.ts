import { type Attempt, usableCards } from '../../../engine/attempt/attempt.ts';
import { unpredicted } from '../../../engine/deep-sea/prediction.ts';
import type { Random } from '../../../engine/offline/random.ts';
import type { Card } from '../../../engine/pieces/cards.ts';
import type { Seat } from '../../../engine/pieces/seats.ts';
import { tricksWonBy } from '../../../engine/pieces/trick.ts';
import { changeTasks, ownerOf } from '../../../engine/tasks/task.ts';
import type { Observation } from '../observation.ts';
import { AttemptSampler } from '../sampling/attempt-sampler.ts';
import { ratePredictions } from './assigning/assigner.ts';
import { type Evidence, evidenceIn, logLikelihood } from './assigning/evidence.ts';
import { type Traits, traitsOf } from './assigning/hand-traits.ts';
import { gumbel } from './assigning/set-up.ts';
import { taskFit } from './policy/trained.ts';

/** Each sample is drawn from this many deals, in proportion to how well they explain the evidence. */
const DEALS_A_SAMPLE = 4;

/** How strongly a seat is assumed to prefer the prediction that suits its hand. */
const SHARPNESS = 2;

const AFTER_PREDICTIONS: readonly Attempt['phase'][] = ['DISTRESS_VOTE', 'DISTRESS_PASS', 'TRICKS'];

/**
 * Samples attempts that fit what one seat has seen. It prefers hands that suit the tasks which
 * their seats chose, and guesses each prediction that is hidden from the seat.
 */
export class LikelySampler {
  private readonly sampler: AttemptSampler;
  private readonly evidence: readonly Evidence[];
  /** For each seat, the cards that it has played. */
  private readonly played: Card[][];

  constructor(observation: Observation) {
    this.sampler = new AttemptSampler(observation);
    this.evidence = evidenceIn(observation, taskFit);
    this.played = observation.view.crew.map(() => []);
    for (const event of observation.history) {
      if (event.type === 'CardPlayed') this.played[event.seat]!.push(event.card);
    }
  }

  sample(random: Random): Attempt {
    const deals = Array.from({ length: this.evidence.length > 0 ? DEALS_A_SAMPLE : 1 }, () =>
      this.sampler.hands.deal(random),
    );
    const hidden =
      deals[
        drawn(
          deals.map((deal) => this.logLikelihoodOf(deal)),
          random,
        )
      ];
    return this.withPredictions(this.sampler.sample(random, hidden), random);
  }

  private logLikelihoodOf(hidden: readonly Card[][]): number {
    const traits: (Traits | undefined)[] = [];
    let sum = 0;
    for (const each of this.evidence) {
      const own = (traits[each.seat] ??= this.traitsAtStart(each.seat, hidden[each.seat]!));
      sum += logLikelihood(each, taskFit, own);
    }
    return sum;
  }

  /**
   * Guesses only numbers that can still come true, because no move matters if the real one cannot.
   * While seats are still predicting, the simulation of that phase supplies the numbers instead.
   */
  private withPredictions(attempt: Attempt, random: Random): Attempt {
    if (!AFTER_PREDICTIONS.includes(attempt.phase)) return attempt;

    let { tasks } = attempt;
    for (const task of unpredicted(attempt)) {
      const seat = ownerOf(task);
      const open = tasks.find(({ owner, prediction }) => owner === seat && prediction !== null);
      const ratings = ratePredictions(
        taskFit,
        attempt,
        seat,
        this.traitsAtStart(seat, usableCards(attempt, seat)),
      );
      const won = tricksWonBy(attempt.tricks, seat);
      const possible = ratings.slice(won, won + ratings.length - attempt.tricks.length);
      const prediction =
        open?.prediction ??
        won +
          drawn(
            possible.map((rating) => SHARPNESS * rating),
            random,
          );
      tasks = changeTasks(tasks, [task.id], { prediction });
    }
    return Object.assign(attempt, { tasks });
  }

  private traitsAtStart(seat: Seat, hand: readonly Card[]): Traits {
    return traitsOf([...hand, ...this.played[seat]!]);
  }
}

/** Draws an index at random. Each has a probability in proportion to the exponential of its score. */
function drawn(scores: readonly number[], random: Random): number {
  const noisy = scores.map((score) => score + gumbel(random));
  return noisy.indexOf(Math.max(...noisy));
}
