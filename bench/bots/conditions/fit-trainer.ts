import { TRAIT_COUNT, traitsOf } from '../../../src/bots/agent/conditions/assigning/hand-traits.ts';
import {
  FIT_WEIGHT_COUNT,
  TaskFit,
  baseIndex,
  burdenOfPrediction,
  burdenOfTask,
  pairIndex,
  traitIndex,
} from '../../../src/bots/agent/conditions/assigning/task-fit.ts';
import { usableCards } from '../../../src/engine/attempt/attempt.ts';
import { Adam } from './adam.ts';

/** Fits the regression to how often the policy wins with the tasks as they were assigned. */
export class FitTrainer {
  fit = new TaskFit(new Float32Array(FIT_WEIGHT_COUNT));
  private gradient = new Float32Array(FIT_WEIGHT_COUNT);
  private adam = new Adam(this.fit.weights, this.gradient, 0.05);
  /** The log-odds of winning with no burden. No choice depends on it, so it is not saved. */
  private intercept = 1;

  constructor() {
    // Start by expecting few tricks, so that little training is spent on hopeless predictions.
    for (const seats of [3, 4, 5]) {
      for (let tricks = 0; tricks <= 13; tricks++) {
        this.fit.weights[baseIndex(burdenOfPrediction(tricks), seats)] =
          -0.4 * Math.abs(tricks - 8 / seats);
      }
    }
  }

  step(rate) {
    this.adam.step(rate, 0.01);
  }

  learnFrom(attempt, shareWon) {
    const { fit, gradient } = this;
    const seats = attempt.hands.length;
    const burdens = attempt.tasks.flatMap(({ id, owner, prediction }) => {
      const traits = traitsOf(usableCards(attempt, owner));
      const own =
        prediction === null
          ? [burdenOfTask(id)]
          : [burdenOfTask(id), burdenOfPrediction(prediction)];
      return own.map((burden) => ({ burden, owner, traits }));
    });
    const indexes = burdens.flatMap(({ burden, owner }, place) => [
      baseIndex(burden, seats),
      ...burdens
        .slice(0, place)
        .map((other) => pairIndex(burden, other.burden, owner === other.owner)),
    ]);

    let logOdds = this.intercept;
    for (const index of indexes) logOdds += fit.weights[index];
    for (const { burden, traits } of burdens) logOdds += fit.advantage(burden, traits);

    const error = shareWon - 1 / (1 + Math.exp(-logOdds));
    this.intercept += 0.005 * error;
    for (const index of indexes) gradient[index] += error;
    for (const { burden, traits } of burdens) {
      for (let trait = 0; trait < TRAIT_COUNT; trait++)
        gradient[traitIndex(burden, trait)] += error * traits[trait];
    }
  }
}
