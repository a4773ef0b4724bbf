import { started } from '../support/table.ts';

const voting = (rules) => started({ hands: ['P1 …', 'B1 …', 'G1 …', 'Y1 …'], tasks: 'P9', rules });
const holderOf = (table, card) => table.state.attempt.hands.findIndex((h) => h.includes(card));

test.each([
  ['LEFT LEFT LEFT LEFT', 'LEFT'],
  ['ANY ANY RIGHT ANY', 'RIGHT'],
  ['LEFT RIGHT RIGHT ANY', 'RIGHT'],
  ['RIGHT LEFT ANY ANY', 'LEFT'],
  ['ANY ANY ANY ANY', null],
  ['LEFT LEFT LEFT NO', null],
])('the votes %s pass cards to: %s', (votes, passDirection) => {
  const phase = passDirection ? 'DISTRESS_PASS' : 'TRICKS';

  expect(voting().each('VOTE_DISTRESS', votes).attempt).toMatchObject({ passDirection, phase });
});

test('everyone has one vote, in any order, even after a NO', () => {
  const table = voting().move(2, 'VOTE_DISTRESS NO');

  expect(table.waitingFor).toEqual([0, 1, 3]);
  expect(table.attempt.crew.map((member) => member.vote)).toEqual([null, null, 'NO', null]);
  expect(table.refusal(2, 'VOTE_DISTRESS NO')).toBe('ALREADY_VOTED');
});

test('a table without the distress signal goes straight to the tricks', () => {
  expect(voting({ distressSignal: false }).attempt.phase).toBe('TRICKS');
});

test.each([
  ['LEFT', [1, 2, 3, 0]],
  ['RIGHT', [3, 0, 1, 2]],
])('each card goes to the %s neighbour', (direction, holders) => {
  const table = voting().each('VOTE_DISTRESS', `${direction} ANY ANY ANY`);
  expect(table.seenBy(0).prompt).toBe(`Choose a colour card to pass to seat ${holders[0]}.`);

  table.each('PASS_CARD', 'P1 B1 G1 Y1');

  const passed = ['PINK_1', 'BLUE_1', 'GREEN_1', 'YELLOW_1'];
  expect(passed.map((card) => holderOf(table, card))).toEqual(holders);
  expect(table.attempt).toMatchObject({ phase: 'TRICKS', commander: 0, tasks: [{ owner: 0 }] });
});

test('a player sees the card that they get, but only once the cards have moved', () => {
  const table = voting().each('VOTE_DISTRESS', 'LEFT ANY ANY ANY');
  const received = () => [0, 1, null].map((viewer) => table.seenBy(viewer).receivedCard);

  table.move(0, 'PASS_CARD P1').move(1, 'PASS_CARD B1').move(3, 'PASS_CARD Y1');
  expect(received()).toEqual([null, null, null]);

  table.move(2, 'PASS_CARD G1');
  expect(received()).toEqual(['YELLOW_1', 'PINK_1', null]);
});

test('all choose before any receives, so a card cannot be passed on', () => {
  const table = voting().each('VOTE_DISTRESS', 'LEFT ANY ANY ANY').move(0, 'PASS_CARD P1');

  expect(table.seenBy(1).hand).not.toContain('PINK_1');
  expect(table.refusal(1, 'PASS_CARD P1')).toBe('CARD_NOT_IN_HAND');
  expect([0, 1].map((seat) => table.seenBy(seat).passedCard)).toEqual(['PINK_1', null]);
  expect(table.waitingFor).toEqual([1, 2, 3]);
});

test('a rocket cannot be passed, and a card cannot be chosen twice', () => {
  const table = voting().each('VOTE_DISTRESS', 'LEFT ANY ANY ANY');

  expect(table.refusal(0, 'PASS_CARD R4')).toBe('ROCKET_NOT_ALLOWED');
  expect(table.move(0, 'PASS_CARD P1').refusal(0, 'PASS_CARD P1')).toBe('ALREADY_PASSED');
});
