import { seaStarted } from '../../support/deep-sea-table.ts';

const PLAIN = 'pink-3 blue-4';
const WITH_CAPTAIN_TASK = 'pink-3 more-than-captain';

/** The answers are in seat order. */
const answered = (assignment, tasks, answers, fields) =>
  seaStarted({ assignment, tasks, ...fields }).each('ANSWER', answers);

const nameable = (table, seats = [0, 1, 2, 3]) =>
  seats.filter((seat) => !table.refusal(table.attempt.commander, `CHOOSE_SEAT ${seat}`));

describe('the question', () => {
  const asked = () => seaStarted({ assignment: 'ONE_VOLUNTEER', tasks: PLAIN, captain: 2 });

  test('is answered by the others in any order, in public, and waits for all of them', () => {
    const table = asked();
    expect(table.attempt.decision).toMatchObject({ kind: 'ANSWER', seats: [0, 1, 3] });

    table.move(3, 'ANSWER YES');
    expect(table.crew('answer')).toEqual([null, null, null, 'YES']);
    expect(table.labels(0, 'ANSWER')).toEqual(['Answer "yes"', 'Answer "no"']);
    expect([0, 3].map((seat) => table.seenBy(seat).prompt)).toEqual([
      'Would you take all the tasks?',
      'Waiting for seats 0 and 1 to say whether they would take all the tasks.',
    ]);
  });

  test.each([
    [2, 'ANSWER YES', 'NOT_YOUR_TURN: The captain asks the question, and does not answer it.'],
    [3, 'ANSWER NO', 'ALREADY_ANSWERED: You have already answered.'],
    [0, 'ANSWER GOOD', 'ANSWER_NOT_ALLOWED: The answers are YES and NO, not GOOD.'],
  ])('refuses seat %i the move %s', (seat, move, refusal) => {
    expect(asked().move(3, 'ANSWER YES').refusalInFull(seat, move)).toBe(refusal);
  });
});

describe('mission 6: the captain names one seat', () => {
  const choosing = (tasks) => answered('ONE_SEAT', tasks, 'NO YES NO', { captain: 1 });

  test('any seat, whatever it answered', () => {
    const table = choosing(PLAIN);

    expect(table.attempt.decision.kind).toBe('CHOOSE_SEAT');
    expect([1, 0].map((seat) => table.seenBy(seat).prompt)).toEqual([
      'Name the seat that gets all the tasks.',
      'Waiting for seat 1 to name the seat that gets all the tasks.',
    ]);
    expect(table.labels(1, 'CHOOSE_SEAT').slice(0, 2)).toEqual([
      'Give all the tasks to seat 0',
      'Keep all the tasks',
    ]);
    expect(table.move(1, 'CHOOSE_SEAT 3').toldTo(null)).toEqual([
      'Seat 3 was given the tasks "Win pink 3" and "Win blue 4".',
      'Play began.',
    ]);
    expect(table.owners).toEqual([3, 3]);
  });

  test('but not their own, if there is a captain task', () => {
    const table = choosing(WITH_CAPTAIN_TASK);

    expect(table.refusalInFull(1, 'CHOOSE_SEAT 1')).toBe(
      'SEAT_NOT_ALLOWED: Only seats 0, 2 and 3 can be named, not seat 1.',
    );
    expect(table.refusalInFull(0, 'CHOOSE_SEAT 0')).toBe(
      'NOT_YOUR_TURN: It is the turn of seat 1 to name a seat.',
    );
  });

  test('Tonoja is not asked, and may be named', () => {
    expect(nameable(answered('ONE_SEAT', PLAIN, 'NO', { players: 2 }))).toEqual([0, 1, 2]);
  });
});

describe('missions 10 and 13: the captain or a willing seat', () => {
  const after = (...given) => answered('COMMANDER_OR_WILLING', ...given);

  test.each([
    [PLAIN, 'NO YES NO', [0, 2]],
    [WITH_CAPTAIN_TASK, 'YES NO YES', [1, 3]],
    [WITH_CAPTAIN_TASK, 'NO NO NO', [1, 2, 3]],
  ])('%s, after %s, can go to seats %j', (tasks, answers, seats) => {
    expect(nameable(after(tasks, answers))).toEqual(seats);
  });

  test.each([
    [PLAIN, 'NO NO NO', 0],
    [WITH_CAPTAIN_TASK, 'NO YES NO', 2],
  ])('%s, after %s, go to seat %i with no move', (tasks, answers, seat) => {
    expect(after(tasks, answers).owners).toEqual([seat, seat]);
  });

  test('the captain is told the price of giving them away', () => {
    expect(after(PLAIN, 'YES NO NO').seenBy(0).prompt).toBe(
      'Name the seat that gets all the tasks. If it is not yours, nobody may communicate after the first lead.',
    );
  });

  test('Tonoja counts as willing', () => {
    expect(nameable(after(PLAIN, 'NO', { players: 2 }))).toEqual([0, 2]);
    expect(after(WITH_CAPTAIN_TASK, 'NO', { players: 2 }).owners).toEqual([2, 2]);
  });
});

describe('missions 14 to 16: one volunteer', () => {
  test.each([
    [PLAIN, 'YES YES YES', 3],
    [PLAIN, 'YES YES NO', 0],
    [PLAIN, 'NO NO NO', 2],
    [WITH_CAPTAIN_TASK, 'NO NO NO', 1],
  ])('with seat 2 as captain, %s, after %s, go to seat %i', (tasks, answers, seat) => {
    expect(answered('ONE_VOLUNTEER', tasks, answers, { captain: 2 }).owners).toEqual([seat, seat]);
  });

  test('the captain answers for Tonoja', () => {
    const table = seaStarted({ assignment: 'ONE_VOLUNTEER', tasks: PLAIN, players: 2 });

    expect(table.labels(0, 'ANSWER')[0]).toBe('Answer "yes" for Tonoja');
    expect(table.move(0, 'ANSWER YES').move(1, 'ANSWER NO').owners).toEqual([2, 2]);
  });
});
