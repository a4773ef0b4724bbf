import { LAST_TRICK_OVER } from '../../../src/engine/conditions/build.ts';
import { isHiddenPrediction } from '../../../src/engine/deep-sea/prediction.ts';
import { sealTableEvent } from '../../../src/engine/events/all-events.ts';
import { goalsOf } from '../../../src/engine/judging/goals.ts';
import { seaStarted, seaWonBy } from '../../support/deep-sea-table.ts';

/** Seat 0 predicts in the open, and seat 1 in secret. */
const predicting = (fields) =>
  seaStarted({ tasks: 'predict-open predict-hidden pink-3', ...fields }).draft();

const VIEWERS = [0, 1, 2, null];
const seen = (table, index) =>
  VIEWERS.map((viewer) => table.seenBy(viewer).tasks[index].prediction);

test('predictions come after the tasks and before the distress vote, in any order', () => {
  const table = predicting({ rules: { distressSignal: true } });
  expect(table.attempt.decision).toMatchObject({ kind: 'PREDICT', seats: [0, 1] });

  expect(table.move(1, 'PREDICT predict-hidden 0').attempt.phase).toBe('PREDICTION');
  expect(table.move(0, 'PREDICT predict-open 10').attempt.phase).toBe('DISTRESS_VOTE');
});

test('each seat is told what to do', () => {
  const table = predicting();

  expect([0, 1, 2].map((seat) => table.seenBy(seat).prompt)).toEqual([
    'Predict the number of tricks that you will win.',
    'Predict the number of tricks that you will win. The others see it when the attempt ends.',
    'Waiting for seats 0 and 1 to predict a number of tricks.',
  ]);
  expect([0, 1].map((seat) => table.labels(seat)[1])).toEqual([
    'Predict 1 trick',
    'Predict 1 trick in secret',
  ]);
});

test('a seat that owns both tasks is not promised secrecy until only the hidden one is left', () => {
  const table = seaStarted({ assignment: 'ONE_VOLUNTEER', tasks: 'predict-hidden predict-open' });
  table.each('ANSWER', 'NO NO NO');

  expect(table.seenBy(0).prompt).not.toContain('The others see it');
  expect(table.labels(0, 'PREDICT').at(-1)).toBe('Predict 10 tricks');
  expect(table.move(0, 'PREDICT predict-open 2').seenBy(0).prompt).toContain('The others see it');
});

test.each([
  [3, 14],
  [4, 11],
  [5, 9],
])('%i players choose among %i numbers', (players, count) => {
  expect(predicting({ players }).labels(0, 'PREDICT')).toHaveLength(count);
});

test.each([-1, 11, 1.5])('%s is out of range', (prediction) => {
  const move = { type: 'PREDICT', taskKey: 'predict-open', prediction };

  expect(predicting().attemptTo({ type: 'MakeMove', seat: 0, move })).toMatchObject({
    reason: 'PREDICTION_OUT_OF_RANGE',
    message: `move.prediction must be from 0 to 10, not ${prediction}.`,
  });
});

test.each([
  ['change a prediction', 0, 'predict-open'],
  ["predict for another seat's task", 0, 'predict-hidden'],
  ['predict for a task that needs none', 2, 'pink-3'],
])('nobody may %s', (_, seat, key) => {
  const table = predicting().move(0, 'PREDICT predict-open 2');

  expect(table.refusalInFull(seat, `PREDICT ${key} 1`)).toBe(
    'TASK_NOT_AVAILABLE: move.taskKey names no task of yours that waits for a prediction.',
  );
});

test('until its number is known, the task asks nothing of a bot but to play to the end', () => {
  const [open, hidden] = goalsOf(predicting().state.attempt);

  expect([open.condition, hidden.condition]).toEqual([LAST_TRICK_OVER, LAST_TRICK_OVER]);
});

test('an open prediction is public at once', () => {
  const table = predicting().move(0, 'PREDICT predict-open 2');

  expect(seen(table, 0)).toEqual([2, 2, 2, 2]);
  expect(table.toldTo(null)).toEqual(['Seat 0 predicted 2 tricks.']);
  expect(table.attempt.tasks[0].progress.summary).toBe('0 of exactly 2 tricks');
});

describe('a hidden prediction', () => {
  const predicted = () => predicting().move(1, 'PREDICT predict-hidden 3');

  test('is known only to its owner', () => {
    const table = predicted();

    expect(seen(table, 1)).toEqual([null, 3, null, null]);
    expect([1, 0].map((viewer) => table.toldTo(viewer)[0])).toEqual([
      'Seat 1 predicted 3 tricks, in secret.',
      'Seat 1 predicted a number of tricks, in secret.',
    ]);
    expect([1, 0].map((viewer) => table.seenBy(viewer).tasks[1].progress.summary)).toEqual([
      '0 of exactly 3 tricks',
      '0 tricks',
    ]);
  });

  test('is shown to all when the attempt ends', () => {
    const table = predicted();
    for (const seat of [0, 1, 2, 3]) table.move(seat, 'CONCEDE');

    expect(seen(table, 1)).toEqual([3, 3, 3, 3]);
  });

  test('is sealed in the log, and an open one is not', () => {
    const stored = ({ events }) => sealTableEvent(events[0], () => 'sealed');

    expect(stored(predicted())).toStrictEqual({
      type: 'Predicted',
      seat: 1,
      taskKey: 'predict-hidden',
      prediction: 'sealed',
      hidden: true,
    });
    expect(stored(predicting().move(0, 'PREDICT predict-open 2')).prediction).toBe(2);
  });

  test('is told from other moves by its key', () => {
    const keys = ['predict-hidden', 'predict-open', 'no-such-task'];

    expect(keys.map((taskKey) => isHiddenPrediction({ taskKey }))).toEqual([true, false, false]);
  });

  test("of Tonoja's is made and seen by the captain", () => {
    const table = seaStarted({ players: 2, tasks: 'pink-3 blue-4 predict-hidden' }).draft();
    expect(table.labels(0)[0]).toBe('Predict 0 tricks in secret for Tonoja');

    table.move(0, 'PREDICT predict-hidden 4');
    expect([0, 1, null].map((viewer) => table.seenBy(viewer).tasks[2].prediction)).toEqual([
      4,
      null,
      null,
    ]);
    expect([0, 1, null].map((viewer) => table.eventsFor(viewer)[0].prediction)).toEqual([
      4,
      null,
      null,
    ]);
  });
});

test.each(['predict-open', 'predict-hidden'])('%s is done only if it was right', (key) => {
  const fields = { tasks: { 'first-trick': 1, [key]: 1 }, predictions: { [key]: 2 } };

  expect(seaWonBy('1 0 0 0 0 0 0 0 1 0', fields).outcome).toMatchObject({ won: true, trick: 10 });
  expect(seaWonBy('1 0 0 0 0 0 0 0 0 0', fields).outcome).toMatchObject({ won: false, trick: 10 });
});
