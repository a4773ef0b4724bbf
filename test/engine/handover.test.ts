import { begun, started } from '../support/table.ts';

const FIVE = Array(5).fill('…');
const table = () => started({ mission: 48, hands: FIVE, tasks: 'P1 P2 P3' }).draft();

test('after the draft, each player who owns a task is waited for', () => {
  const t = table();

  expect(t.attempt).toMatchObject({ phase: 'HANDOVER', offer: null });
  expect(t.waitingFor).toEqual([0, 1, 2]);
  expect(t.labels(1, 'OFFER_TASK')).toEqual(
    [0, 2, 3, 4].map((seat) => `Offer the task pink 2 to seat ${seat}`),
  );
  expect(t.refusal(3, 'SKIP')).toBe('NOTHING_TO_SKIP');
});

test('it follows the decision too', () => {
  const t = begun({ mission: 27, hands: FIVE, tasks: 'P1 P2 P3' }).name(4);

  expect([t.attempt.phase, t.waitingFor]).toEqual(['HANDOVER', [4]]);
  expect(t.move(4, 'OFFER_TASK P2 0').move(0, 'ANSWER YES').owners).toEqual([4, 0, 4]);
  expect(t.attempt.phase).toBe('TRICKS');
});

test('there is none with four players, or in a mission that is not marked', () => {
  expect(
    begun({ mission: 48, hands: FIVE.slice(1), tasks: 'P1 P2 P3' }).draft().attempt.phase,
  ).toBe('TRICKS');
  expect(begun({ mission: 4, hands: FIVE, tasks: 'P1 P2 P3' }).draft().attempt.phase).toBe(
    'TRICKS',
  );
});

test('while an offer is open, the step waits for its answer alone', () => {
  const t = table().move(0, 'OFFER_TASK P1 2');

  expect(t.attempt.offer).toEqual({ seat: 0, toSeat: 2, card: 'PINK_1' });
  expect(t.waitingFor).toEqual([2]);
  expect(t.labels(2, 'ANSWER')).toEqual(['Answer "yes"', 'Answer "no"']);
  expect([1, 2].map((seat) => t.refusal(seat, 'SKIP'))).toEqual(['OFFER_OPEN', 'OFFER_OPEN']);
  expect(t.refusal(1, 'OFFER_TASK P2 3')).toBe('OFFER_OPEN');
});

test('the first YES moves the task, with its token, and ends the step', () => {
  const t = table().move(0, 'OFFER_TASK P1 4').move(4, 'ANSWER YES');

  expect(t.owners).toEqual([4, 1, 2]);
  expect(t.attempt).toMatchObject({ phase: 'DISTRESS_VOTE', offer: null });
  expect(t.attempt.tasks[0].token).toBe('LAST');
});

test('a player who is declined has had their turn, and the one who declined has not', () => {
  const t = table().move(0, 'OFFER_TASK P1 2').move(2, 'ANSWER NO');

  expect([t.owners, t.waitingFor, t.attempt.offer]).toEqual([[0, 1, 2], [1, 2], null]);
  expect(t.refusal(0, 'OFFER_TASK P1 3')).toBe('ALREADY_OFFERED');
  expect(t.refusal(0, 'SKIP')).toBe('NOTHING_TO_SKIP');
});

test('a player who has skipped can still be offered a task', () => {
  expect(table().move(1, 'SKIP').move(2, 'OFFER_TASK P3 1').move(1, 'ANSWER YES').owners).toEqual([
    0, 1, 1,
  ]);
});

test('it ends when every owner has skipped or been declined', () => {
  const t = table().move(2, 'SKIP').move(0, 'SKIP').move(1, 'OFFER_TASK P2 3');

  expect(t.move(3, 'ANSWER NO').attempt.phase).toBe('DISTRESS_VOTE');
  expect(t.owners).toEqual([0, 1, 2]);
});

test('an offer ends with the attempt', () => {
  const t = table().move(0, 'OFFER_TASK P1 2');
  for (const seat of [0, 1, 2, 3, 4]) t.move(seat, 'CONCEDE');

  expect(t.attempt).toMatchObject({ phase: 'ENDED', offer: null });
});
