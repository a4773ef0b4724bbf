import { cards } from '../../../harness/cards.ts';
import { seededRandomness } from '../../../harness/chance.ts';
import { redealFor, shuffledDeal } from '../../../src/engine/deep-sea/dealing/deal.ts';
import { drawFrom, drawTasks } from '../../../src/engine/deep-sea/dealing/draw-tasks.ts';
import { isPlayable } from '../../../src/engine/deep-sea/dealing/playable.ts';
import { MISSIONS } from '../../../src/engine/deep-sea/missions/catalog.ts';
import { totalDifficulty } from '../../../src/engine/deep-sea/tasks/facts.ts';
import { dealHands } from '../../../src/engine/dealing/deal.ts';
import { seaTable } from '../../support/deep-sea-table.ts';

const keys = (text) => text.split(' ');
const drawn = (deck, difficulty, assignment = 'DRAFT') =>
  drawFrom(keys(deck), { difficulty, assignment }, 4)?.join(' ') ?? null;

describe('a draw', () => {
  test('passes over a task that would overshoot, and stops at the difficulty', () => {
    expect(drawn('no-pink all-9s no-green blue-4 green-6', 3)).toBe('no-pink blue-4');
  });

  test('fails if the deck runs out', () => {
    expect(drawn('no-pink no-green', 3)).toBeNull();
    expect(drawn('first-trick first-two-tricks no-pink', 2)).toBeNull();
  });

  test('is repaired in place, with the next unseen task of the same difficulty', () => {
    expect(drawn('first-trick first-two-tricks blue-4 no-pink green-6 no-9s', 3)).toBe(
      'first-trick green-6 blue-4',
    );
  });

  test('never goes back to a task that it passed over', () => {
    // The first repair passes over blue-4, which would have suited the second.
    const deck = 'no-pink pink-3 green-6 no-green blue-4 no-5s yellow-1 no-9s';

    expect(drawn(deck, 6, 'ONE_SEAT')).toBe('no-pink yellow-1 green-6 no-5s');
  });

  test('repairs the task that was drawn last in time, wherever it lies', () => {
    // pink-3 gives way to green-6, which clashes with no-green and is the newer of the two.
    const deck = 'no-pink pink-3 no-green green-6 no-5s yellow-1';

    expect(drawn(deck, 5, 'ONE_SEAT')).toBe('no-pink yellow-1 no-green');
  });

  test.each([3, 4, 5])('for %i seats is playable and exact in every mission', (seats) => {
    for (const mission of MISSIONS.filter(({ difficulty }) => difficulty > 0)) {
      const tasks = drawTasks(mission, seats, seededRandomness(mission.number)('tasks'));

      expect([totalDifficulty(tasks, seats), new Set(tasks).size]).toEqual([
        mission.difficulty,
        tasks.length,
      ]);
      expect(isPlayable(tasks, mission.assignment, seats)).toBe(true);
    }
  });

  test.each([3, 4, 5])('is not needed for mission 32, whose tasks %i seats can draft', (seats) => {
    const tasks = drawTasks(MISSIONS[31], seats, null);

    expect(tasks).toHaveLength(4);
    expect(isPlayable(tasks, 'DRAFT', seats)).toBe(true);
  });
});

describe('a redeal', () => {
  const { setup } = seaTable(4).state;

  test.each([
    ['only-submarine-1', 'R1 R4', true],
    ['only-submarine-1', 'R1 R2 R3', true],
    ['only-submarine-1', 'R1 R2', false],
    ['pink-3', 'R1 R2 R3 R4', false],
  ])('for %s, with %s in one hand: %s', (key, hand, isDue) => {
    expect(redealFor(['blue-4', key], [cards('P1'), cards(hand)]) !== undefined).toBe(isDue);
  });

  test('takes the next deal from the same stream, and keeps the tasks', () => {
    const tasks = ['only-submarine-1'];
    const dealsOf = (seed) => {
      const below = seededRandomness(seed)('deal');
      return [dealHands(setup, below), dealHands(setup, below)];
    };
    const seed = [...Array(50).keys()].find((each) => {
      const [first, second] = dealsOf(each);
      return redealFor(tasks, first) && !redealFor(tasks, second);
    });

    expect(shuffledDeal(setup, MISSIONS[2], seededRandomness(seed), tasks)).toEqual({
      hands: dealsOf(seed)[1],
      taskKeys: tasks,
    });
  });

  test('gives up on randomness that repeats itself', () => {
    let shuffles = 0;
    // It leaves the deck in order, which deals submarines 1 and 4 to the same one of three seats.
    const stuck = () => (bound) => {
      if (bound === 40) shuffles += 1;
      return bound - 1;
    };

    expect(() =>
      shuffledDeal(seaTable(3).state.setup, MISSIONS[2], stuck, ['only-submarine-1']),
    ).toThrow('1000 shuffles gave no playable deal: the randomness is not random.');
    expect(shuffles).toBe(1000);
  });
});

test('a seed always gives the same tasks, since audits repeat the draw', () => {
  const { taskKeys } = shuffledDeal(seaTable(4).state.setup, MISSIONS[23], seededRandomness(1));

  expect(taskKeys).toEqual(['pink-3', 'trick-all-even', 'all-9s', 'first-two-tricks']);
});
