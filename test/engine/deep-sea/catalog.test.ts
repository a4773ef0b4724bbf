import { createHash } from 'node:crypto';
import { MISSIONS } from '../../../src/engine/deep-sea/missions/catalog.ts';
import { clashApart, clashTogether } from '../../../src/engine/deep-sea/tasks/clashes.ts';
import { TASK_KEYS, taskCard } from '../../../src/engine/deep-sea/tasks/deck.ts';
import { describeTask } from '../../../src/engine/deep-sea/tasks/describe.ts';
import { viewTaskCard } from '../../../src/engine/deep-sea/tasks/task-view.ts';
import { viewMission } from '../../../src/engine/views/mission-view.ts';

const digestOf = (data) =>
  createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16);

// An audit repeats each stored draw from this data, so a change to it needs a new rules version.
describe('the data of rules version 1 stays as it is', () => {
  test('the 96 tasks, in their order', () => {
    expect([TASK_KEYS.length, digestOf(TASK_KEYS.map((key) => [key, taskCard(key)]))]).toEqual([
      96,
      '929a4f28b758d78c',
    ]);
  });

  test('the 347 pairs that clash', () => {
    const pairs = [clashTogether, clashApart].map((clash) =>
      TASK_KEYS.flatMap((key, index) =>
        TASK_KEYS.slice(0, index)
          .filter((other) => clash(key, other))
          .map((other) => [key, other]),
      ),
    );

    expect([pairs.flat().length, digestOf(pairs)]).toEqual([347, '481b09ec03104c8b']);
  });

  test('the 50 missions', () => {
    expect([MISSIONS.length, digestOf(MISSIONS)]).toEqual([50, 'dfb164f77d589973']);
  });
});

describe("a task's description", () => {
  test.each([3, 4, 5, null])('is its own, with %s seats', (seats) => {
    expect(new Set(TASK_KEYS.map((key) => describeTask(key, seats))).size).toBe(96);
  });

  test.each([
    ['submarine-3', 'Win submarine 3.'],
    ['blue-1-blue-2-blue-3', 'Win blue 1, blue 2 and blue 3.'],
    ['green-2-last', 'Win green 2 in the last trick.'],
    ['at-least-seven-yellow', 'Win at least seven yellow cards.'],
    ['every-colour', 'Win a pink card, a blue card, a green card and a yellow card.'],
    ['exactly-three-6s', 'Win exactly three sixes.'],
    ['exactly-one-submarine', 'Win exactly one submarine.'],
    ['only-submarine-1', 'Win submarine 1 and no other submarines.'],
    ['no-1s-2s-3s', 'Win no ones, twos or threes (submarines do not count).'],
    ['no-8s-9s', 'Win no eights or nines.'],
    ['whole-colour', 'Win every card of one colour.'],
    ['more-pink-than-green', 'Win more pink cards than green cards.'],
    ['equal-pink-yellow', 'Win as many pink cards as yellow cards, and at least one of each.'],
    ['win-with-2', 'Win a trick with a colour 2.'],
    ['capture-5-with-7', 'Win a 5 with a 7.'],
    ['capture-6-with-6', 'Win a 6 with another 6.'],
    ['capture-8-with-4', 'Win an 8 with a colour 4.'],
    ['trump-pink-7', 'Win pink 7 with a submarine.'],
    ['trick-all-even', 'Win a trick in which every card is a colour 2, 4, 6 or 8.'],
    ['trick-sum-high', 'Win a trick with no submarine and a sum of 29 or more.'],
    ['trick-sum-22-23', 'Win a trick with no submarine and a sum of 22 or 23.'],
    [
      'trick-equal-pink-blue',
      'Win a trick that has as many pink cards as blue cards, and at least one of each.',
    ],
    ['first-three-tricks', 'Win the first three tricks.'],
    ['first-and-last-trick', 'Win the first and the last trick.'],
    ['only-last-trick', 'Win only the last trick.'],
    ['none-of-first-five', 'Win none of the first five tricks.'],
    ['no-tricks', 'Win no trick.'],
    ['exactly-one-trick', 'Win exactly one trick.'],
    ['predict-open', 'Predict your number of tricks, and win exactly that many.'],
    ['predict-hidden', 'Predict your number of tricks in secret, and win exactly that many.'],
    ['run-of-two', 'Win two tricks in a row.'],
    ['only-run-of-three', 'Win three tricks in a row, and no other.'],
    ['no-run', 'Never win two tricks in a row.'],
    ['fewest-tricks', 'Win fewer tricks than any other seat.'],
    ['majority-of-tricks', 'Win more tricks than all the others together.'],
    ['level-with-captain', 'Win as many tricks as the captain.'],
    ['never-lead-pink-blue-yellow', 'Lead no trick with pink, blue or yellow.'],
  ])('%s reads "%s"', (key, description) => {
    expect(viewTaskCard(key, 4).description).toBe(description);
  });

  test('gives no figure that depends on the table, where the table is not known', () => {
    expect(['trick-sum-low', 'trick-sum-high'].map((key) => describeTask(key))).toEqual([
      'Win a trick with no submarine and a low sum',
      'Win a trick with no submarine and a high sum',
    ]);
  });
});

describe("a task's rule, as data", () => {
  const set = (fields) => ({
    cards: null,
    suits: null,
    values: null,
    min: null,
    max: null,
    ...fields,
  });
  const NOTHING = {
    sets: [],
    relation: null,
    than: null,
    min: null,
    max: null,
    tricks: null,
    lastTrick: null,
    noOtherTrick: null,
    predicted: null,
  };

  test.each([
    ['pink-3', { kind: 'WIN_CARDS', sets: [set({ cards: ['PINK_3'] })], lastTrick: false }],
    ['green-2-last', { kind: 'WIN_CARDS', sets: [set({ cards: ['GREEN_2'] })], lastTrick: true }],
    ['exactly-two-9s', { kind: 'CARD_COUNT', sets: [set({ values: [9], min: 2, max: 2 })] }],
    ['whole-colour', { kind: 'WHOLE_COLOR' }],
    [
      'more-pink-than-green',
      {
        kind: 'COMPARE_COLORS',
        sets: [set({ suits: ['PINK'] }), set({ suits: ['GREEN'] })],
        relation: 'MORE',
      },
    ],
    ['win-with-2', { kind: 'WIN_WITH', sets: [set({ values: [2] })] }],
    ['capture-5-with-7', { kind: 'WIN_WITH', sets: [set({ values: [7] }), set({ values: [5] })] }],
    ['trick-all-even', { kind: 'TRICK_VALUES', sets: [set({ values: [2, 4, 6, 8] })] }],
    ['trick-sum-22-23', { kind: 'TRICK_SUM', min: 22, max: 23 }],
    [
      'trick-equal-pink-blue',
      { kind: 'TRICK_COLORS', sets: [set({ suits: ['PINK'] }), set({ suits: ['BLUE'] })] },
    ],
    [
      'first-and-last-trick',
      { kind: 'WHICH_TRICKS', tricks: [1], lastTrick: true, noOtherTrick: false, min: 2 },
    ],
    [
      'only-first-trick',
      { kind: 'WHICH_TRICKS', tricks: [1], lastTrick: false, noOtherTrick: true, min: 1 },
    ],
    [
      'none-of-first-three',
      { kind: 'WHICH_TRICKS', tricks: [1, 2, 3], lastTrick: false, noOtherTrick: false, max: 0 },
    ],
    ['no-tricks', { kind: 'TRICK_COUNT', min: 0, max: 0 }],
    ['predict-hidden', { kind: 'TRICK_COUNT', predicted: 'HIDDEN' }],
    ['run-of-two', { kind: 'RUN', min: 2, noOtherTrick: false }],
    ['only-run-of-two', { kind: 'RUN', min: 2, noOtherTrick: true }],
    ['no-run', { kind: 'NO_RUN' }],
    ['most-tricks', { kind: 'COMPARE_TRICKS', relation: 'MORE', than: 'EACH_OTHER' }],
    ['never-lead-pink-green', { kind: 'NEVER_LEAD', sets: [set({ suits: ['PINK', 'GREEN'] })] }],
  ])('%s', (key, fields) => {
    expect(viewTaskCard(key, 4).rule).toEqual({ ...NOTHING, ...fields });
  });
});

describe("a mission's description", () => {
  const total = (difficulty) => `Complete tasks with a total difficulty of ${difficulty}.`;
  const TERRAIN = 'Unfamiliar terrain: a random card decides how the crew communicates.';

  test.each([
    [6, `${total(5)} The captain asks the crew, and names one seat for all of them.`],
    [8, 'No seat may ever have won two nines more than another.'],
    [9, `${total(7)} They are drafted in turn. Currents: a card is communicated without its hint.`],
    [
      10,
      `${total(4)} The captain keeps them all, or gives them to a willing seat. If they are given away, nobody may communicate after the first lead.`,
    ],
    [12, 'No trick may be led with a pink card or a submarine.'],
    [
      15,
      `${total(6)} One volunteer takes them all. Rapture of the deep: the crew shares its communications, and has two fewer than there are seats.`,
    ],
    [16, `${total(6)} One volunteer takes them all. Nobody may communicate.`],
    [17, `${total(9)} The crew marks its wishes, and the captain shares them out.`],
    [
      19,
      `${total(9)} They are drafted in turn, and the captain must begin with the most difficult.`,
    ],
    [
      21,
      `No seat may ever have won two ones more than another. Submarines do not count. ${TERRAIN}`,
    ],
    [
      23,
      `Whoever wins the first trick must always have more tricks than any other seat. ${TERRAIN} Nobody may communicate until trick 1 is over.`,
    ],
    [25, `${total(12)} Everyone but the captain drafts them in turn. ${TERRAIN}`],
    [26, `${total(12)} Two volunteers share them. ${TERRAIN}`],
    [27, `The last card of the last trick must be yellow 5. ${TERRAIN}`],
    [
      32,
      'Complete the tasks "Win no trick", "Win three tricks in a row, and no other", "Win two tricks in a row" and "Win the first and the last trick". They are drafted in turn.',
    ],
  ])('mission %i', (number, description) => {
    expect(viewMission(MISSIONS[number - 1]).description).toBe(description);
  });
});
