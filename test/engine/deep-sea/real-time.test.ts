import { seededRandomness } from '../../../harness/chance.ts';
import { secondsOnClock } from '../../../src/engine/attempt/attempt.ts';
import { seaStarted, seaTable } from '../../support/deep-sea-table.ts';

const TIME_UP = { type: 'RunOutOfTime' };

const missionAt = (number, realTime) =>
  seaTable(4, { realTime }).do({
    type: 'StartAttempt',
    mission: { kind: 'LOGBOOK', number },
    deal: null,
    randomness: seededRandomness(1),
  }).attempt.mission;

test.each([
  [
    14,
    { communication: 'CURRENTS', deadZone: true },
    { seconds: 210, communication: 'NORMAL', deadZone: false },
  ],
  [15, { communication: 'RAPTURE' }, { seconds: 180, communication: 'NORMAL' }],
  [16, { communication: 'NONE' }, { seconds: 150, communication: 'NORMAL' }],
  [26, { difficulty: 12 }, { seconds: 300, difficulty: 10, communication: 'UNFAMILIAR' }],
])('mission %i has the handicap %j, or else is %j', (number, handicap, timed) => {
  const [plain, onTheClock] = [missionAt(number, false), missionAt(number, true)];

  expect(plain).toMatchObject({ ...handicap, seconds: null });
  expect(onTheClock).toMatchObject({ ...timed, assignment: plain.assignment });
  expect(onTheClock).toMatchObject(plain.timed);
});

test('the option changes no other mission', () => {
  expect(missionAt(9, true)).toEqual(missionAt(9, false));
});

test.each([
  [14, '3 minutes and 30 seconds'],
  [15, '3 minutes'],
])('mission %i says that the crew has %s', (number, time) => {
  expect(missionAt(number, true).description).toBe(
    `Complete tasks with a total difficulty of 6. One volunteer takes them all. Once play begins, the crew has ${time}.`,
  );
});

describe('the clock', () => {
  const asked = (realTime) =>
    seaStarted({ mission: 14, tasks: 'last-trick no-pink blue-4', rules: { realTime } });
  const playing = (realTime) => asked(realTime).each('ANSWER', 'YES NO NO');

  test('runs only during the tricks, at a table that has chosen it', () => {
    const tables = [asked(true), playing(false), playing(true), playing(true).do(TIME_UP)];

    expect(tables.map(({ state }) => secondsOnClock(state.attempt))).toEqual([
      null,
      null,
      210,
      null,
    ]);
  });

  test('loses the attempt when it runs out, even in the middle of a trick', () => {
    const table = playing(true).play('P1').do(TIME_UP);

    expect(table.outcome).toMatchObject({
      won: false,
      reason: 'TIME_UP',
      summary: 'The time ran out in trick 1.',
    });
    expect(table.attemptTo(TIME_UP).reason).toBe('NO_ATTEMPT_RUNNING');
  });

  test('cannot run out unless it is running', () => {
    for (const table of [asked(true), playing(false)]) {
      expect(table.attemptTo(TIME_UP)).toMatchObject({
        reason: 'WRONG_PHASE',
        message: 'No clock is running.',
      });
    }
  });
});
