import { type Attempt, playerFor, seatsOf } from '../attempt/attempt.ts';
import { tricksFrom } from '../conditions/build.ts';
import { labelFor } from '../moves/checks.ts';
import type { MoveOf, MoveRule } from '../moves/move.ts';
import { refusal } from '../moves/refusal.ts';
import type { PhaseRules } from '../phases/phase-rules.ts';
import { trickCount } from '../pieces/deck.ts';
import { type Task, ownerOf } from '../tasks/task.ts';
import { counted } from '../wording.ts';
import { isTaskKey } from './tasks/deck.ts';
import { keyOf, predictionKindOf } from './tasks/facts.ts';

export const prediction: PhaseRules = {
  waitingFor: (attempt) =>
    seatsOf(attempt).filter((seat) => unpredicted(attempt).some(({ owner }) => owner === seat)),
  subject: () => ({ kind: 'PREDICT' }),

  instruction(attempt, seat) {
    const isSecret = unpredicted(attempt).every((task) => task.owner !== seat || isHidden(task));
    const secrecy = isSecret ? ' The others see it when the attempt ends.' : '';
    return `Predict the number of tricks that you will win.${secrecy}`;
  },

  activity: () => 'predict a number of tricks',
  advance: (attempt, rules) =>
    unpredicted(attempt).length > 0 ? [] : rules.startNextPhase(attempt),
};

export const predict: MoveRule<MoveOf<'PREDICT'>> = {
  phases: ['PREDICTION'],

  candidates: (attempt) =>
    unpredicted(attempt).flatMap((task) =>
      tricksFrom(0, trickCount(attempt.setup)).map((number) => ({
        type: 'PREDICT',
        taskKey: keyOf(task),
        prediction: number,
      })),
    ),

  label(attempt, player, move) {
    const task = attempt.tasks.find(({ id }) => id === move.taskKey);
    const manner = task && isHidden(task) ? ' in secret' : '';
    return labelFor(
      attempt,
      task?.owner ?? player,
      `Predict ${counted(move.prediction, 'trick')}${manner}`,
    );
  },

  judge(attempt, player, { taskKey, prediction: number }) {
    const task = unpredicted(attempt).find(({ id }) => id === taskKey);
    if (!task || playerFor(attempt, ownerOf(task)) !== player) {
      return refusal(
        'TASK_NOT_AVAILABLE',
        'move.taskKey names no task of yours that waits for a prediction.',
      );
    }

    const most = trickCount(attempt.setup);
    if (!Number.isInteger(number) || number < 0 || number > most) {
      return refusal(
        'PREDICTION_OUT_OF_RANGE',
        `move.prediction must be from 0 to ${most}, not ${number}.`,
      );
    }

    const seat = ownerOf(task);
    const by = seat !== player && { by: player };
    return [
      {
        type: 'Predicted',
        seat,
        taskKey: keyOf(task),
        prediction: number,
        hidden: isHidden(task),
        ...by,
      },
    ];
  },
};

export function unpredicted({ tasks }: Attempt): Task[] {
  return tasks.filter((task) => task.prediction === null && predictionKindOf(keyOf(task)) !== null);
}

export function isHiddenPrediction({ taskKey }: MoveOf<'PREDICT'>): boolean {
  return isTaskKey(taskKey) && predictionKindOf(taskKey) === 'HIDDEN';
}

function isHidden(task: Task): boolean {
  return predictionKindOf(keyOf(task)) === 'HIDDEN';
}
