import { cards } from '../../harness/cards.ts';
import { legalMoves } from '../../src/engine/legal-moves.ts';
import { view } from '../../src/engine/views/table-view.ts';
import { TestTable, dealt, started } from '../support/table.ts';

const hands = ['P9 P1 …', 'P2 B1 …', 'P3 G1 …'];
const passing = (vote) => started({ hands, tasks: 'Y1' }).each('VOTE_DISTRESS', `${vote} ANY ANY`);

function conceded(table) {
  for (let seat = 0; seat < table.state.setup.players; seat++) table.move(seat, 'CONCEDE');
  return table;
}

test('a new table shows no attempt, and waits for nobody', () => {
  expect(view(new TestTable(3).state, 0)).toMatchObject({ attempt: null, waitingFor: [] });
});

test('nothing is revealed until the end, and then the hands as dealt, to everyone', () => {
  const table = dealt({ hands, tasks: { P2: 0 } });
  const asDealt = [0, 1, 2].map((seat) => table.seenBy(seat).hand);
  const reveals = () => [0, 1, null].map((viewer) => table.seenBy(viewer).reveal);

  table.play('P9 P2');
  expect(reveals()).toEqual([null, null, null]);

  table.play('P3');
  expect(reveals()).toEqual(
    Array(3).fill({
      hands: asDealt,
      tasks: ['PINK_2'],
      taskKeys: [],
      passes: [],
      draws: [],
      handsAtLead: [asDealt],
      unfinishedTrick: null,
    }),
  );
});

test('a trick that was given up half way is revealed as far as it went', () => {
  const { reveal } = conceded(dealt({ hands, tasks: { Y1: 0 } }).play('P9')).attempt;

  expect(reveal.unfinishedTrick).toEqual({
    number: 1,
    leader: 0,
    plays: [{ seat: 0, card: 'PINK_9' }],
    winner: null,
  });
  expect(reveal.handsAtLead).toEqual([reveal.hands]);
});

test('tasks that were never turned up are revealed', () => {
  expect(conceded(started({ mission: 20, hands, tasks: 'Y2 Y1' })).attempt.reveal.tasks).toEqual(
    cards('Y2 Y1'),
  );
});

test("JARVIS's cards are revealed in the order of its piles, the lower layer first", () => {
  const jarvis = { down: 'Y5 Y4 Y3 Y2 Y1', up: 'P5 P4 P3 P2 P1' };
  const table = started({ mission: 9, hands: ['…', '…'], jarvis, rules: { challengeDeck: true } });

  expect(conceded(table).attempt.reveal.hands[2]).toEqual(cards(`${jarvis.down} ${jarvis.up}`));
});

test.each([
  ['LEFT', [1, 2, 0]],
  ['RIGHT', [2, 0, 1]],
])('cards passed %s are revealed with giver and receiver', (vote, receivers) => {
  const { reveal } = conceded(passing(vote).each('PASS_CARD', 'P1 B1 G1')).attempt;

  expect(reveal.passes).toEqual(
    cards('P1 B1 G1').map((card, seat) => ({ seat, toSeat: receivers[seat], card })),
  );
  expect(reveal.hands[0]).toContain('PINK_1');
});

test('a card that was chosen but never moved is no pass', () => {
  expect(conceded(passing('LEFT').move(0, 'PASS_CARD P1')).attempt.reveal.passes).toEqual([]);
});

test('the draw of mission 12 is revealed', () => {
  const table = dealt({ mission: 12, hands, tasks: { Y1: 0, Y2: 0, Y3: 0, Y4: 0 } }).play(
    'P9 P2 P3',
  );
  const given = [0, 1, 2].map((seat) => table.eventsFor(seat).at(-1).passedCard);

  expect(conceded(table).attempt.reveal.draws).toEqual(
    given.map((card, seat) => ({ seat, toSeat: (seat + 1) % 3, card })),
  );
});

test.each([
  ['a pass', () => passing('LEFT').each('PASS_CARD', 'P1 B1 G1')],
  [
    'the draw of mission 12',
    () => dealt({ mission: 12, hands, tasks: { Y6: 0, Y7: 0, Y8: 0, Y9: 0 } }),
  ],
])('the hands at each lead are those that the players held, after %s too', (_, start) => {
  const table = start();
  const seats = [0, 1, 2];
  const held = [];

  while (table.attempt.phase !== 'TRICKS') table.do(owedBy(table));
  while (!table.attempt.outcome && held.length < 3) {
    held.push(seats.map((seat) => table.seenBy(seat).hand));
    seats.forEach(() => table.do(owedBy(table)));
  }
  if (!table.attempt.outcome) conceded(table);

  expect(held.length).toBeGreaterThan(1);
  expect(table.attempt.reveal.handsAtLead).toEqual(held);
});

function owedBy(table) {
  const [seat] = view(table.state, null).waitingFor;
  const { type, card } = legalMoves(table.state, seat).find((move) =>
    ['TAKE_TASK', 'PLAY_CARD'].includes(move.type),
  );
  return { type: 'MakeMove', seat, move: { type, card } };
}
