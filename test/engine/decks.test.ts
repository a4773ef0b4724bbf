import { cards, fillHands, short } from '../../harness/cards.ts';
import { seededRandomness } from '../../harness/chance.ts';
import { shuffledDeal } from '../../src/engine/dealing/deal.ts';
import { shuffled } from '../../src/engine/dealing/shuffle.ts';
import { MISSIONS } from '../../src/engine/missions/catalog.ts';
import { PUBLISHED_RULES } from '../../src/engine/rulesets/house-rules.ts';
import { PLANET_NINE_1 } from '../../src/engine/rulesets/planet-nine.ts';
import { TestTable, custom } from '../support/table.ts';

const CHALLENGE = { challengeDeck: true };
const nine = (color) => [1, 2, 3, 4, 5, 6, 7, 8, 9].map((value) => color + value).join(' ');
const CHALLENGE_DECK = cards(`${nine('P')} ${nine('B')} ${nine('Y')} R2 R3 R4`);

function start(players, rules, fields) {
  const table = new TestTable(players, rules);
  const defaults = { mission: { kind: 'NEXT' }, deal: null, randomness: seededRandomness(1) };
  return { table, refused: table.attemptTo({ type: 'StartAttempt', ...defaults, ...fields }) };
}

describe('a table', () => {
  const check = (players, rules) =>
    PLANET_NINE_1.setUp({ players, rules: { ...PUBLISHED_RULES, ...rules } });

  test('seats two to five players, and two or three with the challenge deck', () => {
    expect([check(2), check(5), check(2, CHALLENGE), check(3, CHALLENGE)]).toEqual([
      { players: 2, rules: PUBLISHED_RULES },
      { players: 5, rules: PUBLISHED_RULES },
      { players: 2, rules: { ...PUBLISHED_RULES, ...CHALLENGE } },
      { players: 3, rules: { ...PUBLISHED_RULES, ...CHALLENGE } },
    ]);
  });

  test.each([
    [1, {}, 'A game has 2 to 5 players, not 1.'],
    [6, {}, 'A game has 2 to 5 players, not 6.'],
    [2.5, {}, 'A game has 2 to 5 players, not 2.5.'],
    [4, CHALLENGE, 'challengeDeck is for 2 or 3 players, not 4.'],
  ])('is refused for %s players and %j', (players, rules, message) => {
    expect(check(players, rules)).toEqual({ refused: true, reason: 'INVALID_TABLE', message });
  });
});

describe('the shuffle', () => {
  test('gives each order of three cards by exactly one run of chance', () => {
    const orders = [0, 1, 2].flatMap((first) =>
      [0, 1].map((second) =>
        shuffled(['a', 'b', 'c'], (bound) => ({ 3: first, 2: second })[bound]).join(''),
      ),
    );

    expect(orders).toEqual(['bca', 'cba', 'cab', 'acb', 'bac', 'abc']);
  });

  test('takes nothing from chance for the last card', () => {
    const bounds = [];
    shuffled(['a', 'b', 'c'], (bound) => bounds.push(bound) && 0);

    expect(bounds).toEqual([3, 2]);
  });

  // Stored deals are checked against these orders. The highest number leaves every card in place.
  const unshuffled = (players, purposes = []) =>
    shuffledDeal(
      { players, rules: { ...PUBLISHED_RULES, ...CHALLENGE } },
      MISSIONS[1],
      (purpose) => {
        purposes.push(purpose);
        return (bound) => bound - 1;
      },
    );

  test('serves one card at a time, from a random seat, and draws tasks by a stream of their own', () => {
    const purposes = [];
    const { hands, tasks } = unshuffled(3, purposes);

    expect(hands.map(short)).toEqual([
      'P2 P5 P8 B2 B5 B8 Y2 Y5 Y8 R3',
      'P3 P6 P9 B3 B6 B9 Y3 Y6 Y9 R4',
      'P1 P4 P7 B1 B4 B7 Y1 Y4 Y7 R2',
    ]);
    expect([short(tasks), purposes]).toEqual(['P1 P2', ['deal', 'tasks']]);
  });

  test('serves JARVIS first, and then rocket 4 to a random player', () => {
    expect(unshuffled(2).hands.map(short)).toEqual([
      'B2 B4 B6 B8 Y1 Y3 Y5 Y7 Y9 R3',
      'B3 B5 B7 B9 Y2 Y4 Y6 Y8 R2 R4',
      'P1 P2 P3 P4 P5 P6 P7 P8 P9 B1',
    ]);
  });

  test('casts the lots of mission 12 by a stream of their own, and none in other missions', () => {
    const lotsIn = (number) => {
      const randomness = (purpose) => (bound) => (purpose === 'draw' ? bound - 1 : 0);
      const { table } = start(2, {}, { mission: { kind: 'LOGBOOK', number }, randomness });
      return table.events.filter((event) => event.type === 'LotsCast');
    };

    expect(lotsIn(12)).toEqual([{ type: 'LotsCast', lots: [360_359, 360_359, 360_359] }]);
    expect(lotsIn(11)).toEqual([]);
  });
});

describe('a shuffled deal for two', () => {
  test('gives JARVIS the fourteenth card, and either player the command', () => {
    const seen = Array.from({ length: 12 }, (_, seed) => {
      const { table } = start(2, {}, { randomness: seededRandomness(seed) });
      return `${table.crew('cardCount')} ${table.attempt.commander}`;
    });

    expect(new Set(seen)).toEqual(new Set(['13,13,14 0', '13,13,14 1']));
  });
});

describe('the challenge deck', () => {
  test.each([
    [2, 5],
    [3, 0],
  ])('gives %i players ten cards a seat, without green and rocket 1', (players, piles) => {
    const { table } = start(players, CHALLENGE);

    expect(table.state.attempt.hands.flat().sort()).toEqual(CHALLENGE_DECK.toSorted());
    expect(table.crew('cardCount')).toEqual([10, 10, 10]);
    expect(table.crew('piles')[2]).toHaveLength(piles);
    expect(table.attempt.trickCount).toBe(10);
  });

  test('has 27 tasks, none of them green', () => {
    const { table } = start(3, CHALLENGE, { mission: custom({ taskCount: 27 }) });

    expect(table.attempt.tasks.map((task) => task.card).sort()).toEqual(
      CHALLENGE_DECK.slice(0, 27).sort(),
    );
    expect(start(3, CHALLENGE, { mission: custom({ taskCount: 28 }) }).refused.message).toBe(
      'custom.taskCount must be from 1 to 27, not 28.',
    );
  });
});

describe('a chosen deal', () => {
  const fault = (players, rules, hands, tasks = 'P1') => {
    const { refused } = start(players, rules, { deal: { hands, tasks: cards(tasks) } });
    return refused && `${refused.reason}: ${refused.message}`;
  };
  const challengeHands = () => fillHands(['P1 R4 …', '…', '…'], [10, 10, 10], CHALLENGE_DECK);

  test('for two needs a third hand, of fourteen cards, without rocket 4', () => {
    const [a, b, c] = fillHands(['R4 …', '…', '…'], [13, 13, 14]);

    expect(fault(2, {}, [a, b, c])).toBeNull();
    expect(fault(2, {}, [a, b])).toBe(
      'INVALID_DEAL: deal.hands must hold 3 hands, one for each seat, not 2.',
    );
    expect(fault(2, {}, [a, c, b])).toBe(
      'INVALID_DEAL: deal.hands must hold 13, 13 and 14 cards, not 13, 14 and 13.',
    );
    expect(fault(2, {}, fillHands(['…', '…', 'R4 …'], [13, 13, 14]))).toBe(
      'INVALID_DEAL: deal.hands must give rocket 4 to a player, not to JARVIS.',
    );
  });

  test.each([2, 3])(
    'for %i with the challenge deck holds that deck and no other card',
    (players) => {
      const [a, b, c] = challengeHands();

      expect(fault(players, CHALLENGE, [a, b, c])).toBeNull();
      expect(fault(players, CHALLENGE, [a.with(0, 'GREEN_1'), b, c])).toBe(
        'INVALID_DEAL: deal.hands must hold every card once, but lacks pink 1.',
      );
      expect(fault(players, CHALLENGE, [a, b, c], 'G1')).toBe(
        'INVALID_DEAL: deal.tasks holds green 1, which is not in the task deck.',
      );
      expect(fault(players, CHALLENGE, fillHands(['R4 …', '…', '…'], [13, 13, 14]))).toBe(
        'INVALID_DEAL: deal.hands must hold 10, 10 and 10 cards, not 13, 13 and 14.',
      );
    },
  );

  test('for a mission without tasks has none', () => {
    const deal = { hands: challengeHands(), tasks: ['PINK_1'] };

    expect(
      start(3, CHALLENGE, { mission: { kind: 'LOGBOOK', number: 9 }, deal }).refused.message,
    ).toBe("deal.tasks must hold the mission's 0 tasks, not 1.");
  });
});
