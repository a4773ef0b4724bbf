import type { TaskKey } from './deck.ts';

// Each pair is listed once, under the task that comes later in the deck. Draws are repaired by
// these lists, so they are part of the log format.

type Pairs = Readonly<Partial<Record<TaskKey, readonly TaskKey[]>>>;

/** True if one seat cannot complete both tasks. */
export function clashTogether(one: TaskKey, other: TaskKey): boolean {
  return isListed(TOGETHER, one, other);
}

/** True if the tasks cannot both be completed by two different seats. */
export function clashApart(one: TaskKey, other: TaskKey): boolean {
  return isListed(APART, one, other);
}

function isListed(pairs: Pairs, one: TaskKey, other: TaskKey): boolean {
  return (pairs[one]?.includes(other) ?? false) || (pairs[other]?.includes(one) ?? false);
}

// prettier-ignore
const APART: Pairs = {
  'all-3s': ['pink-3', 'blue-1-blue-2-blue-3', 'green-3-yellow-4-yellow-5'],
  'all-9s': ['pink-9-yellow-8', 'blue-7-yellow-9'],
  'at-least-three-9s': ['all-9s'],
  'exactly-two-9s': ['all-9s', 'at-least-three-9s'],
  'exactly-three-submarines': ['exactly-two-submarines'],
  'whole-colour': ['all-3s', 'all-9s', 'every-colour'],
  'win-with-3': ['all-3s'],
  'capture-6-with-6': ['exactly-three-6s'],
  'trump-green-9': ['all-9s'],
  'first-two-tricks': ['first-trick'],
  'first-three-tricks': ['first-trick', 'first-two-tricks'],
  'last-trick': ['green-2-last'],
  'first-and-last-trick': [
    'green-2-last', 'first-trick', 'first-two-tricks', 'first-three-tricks', 'last-trick',
  ],
  'only-first-trick': [
    'first-trick', 'first-two-tricks', 'first-three-tricks', 'first-and-last-trick',
  ],
  'only-last-trick': ['green-2-last', 'last-trick', 'first-and-last-trick'],
  'fewest-tricks': ['no-tricks'],
  'majority-of-tricks': ['most-tricks'],
};

// prettier-ignore
const TOGETHER: Pairs = {
  'exactly-two-9s': ['all-9s', 'at-least-three-9s'],
  'exactly-one-pink': ['at-least-five-pink'],
  'exactly-two-blue': ['blue-1-blue-2-blue-3'],
  'exactly-one-pink-one-green': ['at-least-five-pink', 'exactly-two-green'],
  'exactly-two-submarines': ['exactly-one-submarine'],
  'exactly-three-submarines': ['exactly-one-submarine', 'exactly-two-submarines'],
  'only-submarine-1': ['submarine-3', 'exactly-two-submarines', 'exactly-three-submarines'],
  'only-submarine-2': [
    'submarine-3', 'exactly-two-submarines', 'exactly-three-submarines', 'only-submarine-1',
  ],
  'no-pink': [
    'pink-3', 'pink-1-green-7', 'pink-5-yellow-6', 'pink-8-blue-5', 'pink-9-yellow-8', 'all-3s',
    'all-9s', 'at-least-five-pink', 'every-colour', 'exactly-one-pink',
    'exactly-one-pink-one-green',
  ],
  'no-green': [
    'green-6', 'pink-1-green-7', 'blue-8-green-5', 'green-3-yellow-4-yellow-5', 'all-3s', 'all-9s',
    'green-2-last', 'every-colour', 'exactly-two-green', 'exactly-one-pink-one-green',
  ],
  'no-yellow': [
    'yellow-1', 'pink-5-yellow-6', 'pink-9-yellow-8', 'blue-6-yellow-7', 'blue-7-yellow-9',
    'green-3-yellow-4-yellow-5', 'all-3s', 'all-9s', 'at-least-seven-yellow', 'every-colour',
  ],
  'no-pink-blue': [
    'pink-3', 'blue-4', 'pink-1-green-7', 'pink-5-yellow-6', 'pink-8-blue-5', 'pink-9-yellow-8',
    'blue-6-yellow-7', 'blue-7-yellow-9', 'blue-8-green-5', 'blue-1-blue-2-blue-3', 'all-3s',
    'all-9s', 'at-least-three-5s', 'at-least-three-9s', 'at-least-five-pink', 'every-colour',
    'exactly-three-6s', 'exactly-one-pink', 'exactly-two-blue', 'exactly-one-pink-one-green',
  ],
  'no-green-yellow': [
    'green-6', 'yellow-1', 'pink-1-green-7', 'pink-5-yellow-6', 'pink-9-yellow-8',
    'blue-6-yellow-7', 'blue-7-yellow-9', 'blue-8-green-5', 'green-3-yellow-4-yellow-5', 'all-3s',
    'all-9s', 'green-2-last', 'at-least-three-5s', 'at-least-three-9s', 'at-least-seven-yellow',
    'every-colour', 'exactly-three-6s', 'exactly-two-green', 'exactly-one-pink-one-green',
  ],
  'no-submarines': [
    'submarine-3', 'exactly-one-submarine', 'exactly-two-submarines', 'exactly-three-submarines',
    'only-submarine-1', 'only-submarine-2',
  ],
  'no-1s': ['yellow-1', 'pink-1-green-7', 'blue-1-blue-2-blue-3'],
  'no-5s': [
    'pink-5-yellow-6', 'pink-8-blue-5', 'blue-8-green-5', 'green-3-yellow-4-yellow-5',
    'at-least-three-5s',
  ],
  'no-9s': ['pink-9-yellow-8', 'blue-7-yellow-9', 'all-9s', 'at-least-three-9s', 'exactly-two-9s'],
  'no-1s-2s-3s': [
    'pink-3', 'yellow-1', 'pink-1-green-7', 'blue-1-blue-2-blue-3', 'green-3-yellow-4-yellow-5',
    'all-3s', 'green-2-last', 'at-least-seven-yellow',
  ],
  'no-8s-9s': [
    'pink-8-blue-5', 'pink-9-yellow-8', 'blue-7-yellow-9', 'blue-8-green-5', 'all-9s',
    'at-least-three-9s', 'exactly-two-9s',
  ],
  'more-pink-than-green': ['exactly-one-pink-one-green', 'no-pink', 'no-pink-blue'],
  'more-yellow-than-blue': ['no-yellow', 'no-green-yellow'],
  'equal-pink-yellow': ['no-pink', 'no-yellow', 'no-pink-blue', 'no-green-yellow'],
  'win-with-2': ['no-1s-2s-3s'],
  'win-with-3': ['no-1s-2s-3s'],
  'win-with-5': ['no-5s'],
  'capture-5-with-7': ['no-5s'],
  'capture-8-with-4': ['no-8s-9s'],
  'trump-pink-7': ['no-pink', 'no-pink-blue', 'no-submarines'],
  'trump-green-9': ['no-green', 'no-green-yellow', 'no-submarines', 'no-9s', 'no-8s-9s'],
  'trick-sum-low': ['no-1s-2s-3s'],
  'trick-equal-pink-blue': ['no-pink', 'no-pink-blue'],
  'trick-equal-green-yellow': ['no-green', 'no-yellow', 'no-green-yellow'],
  'only-first-trick': [
    'green-2-last', 'at-least-seven-yellow', 'whole-colour', 'first-two-tricks',
    'first-three-tricks', 'last-trick', 'first-and-last-trick',
  ],
  'only-last-trick': [
    'at-least-seven-yellow', 'whole-colour', 'first-trick', 'first-two-tricks',
    'first-three-tricks', 'first-and-last-trick', 'only-first-trick',
  ],
  'none-of-first-three': [
    'first-trick', 'first-two-tricks', 'first-three-tricks', 'first-and-last-trick',
    'only-first-trick',
  ],
  'none-of-first-four': [
    'first-trick', 'first-two-tricks', 'first-three-tricks', 'first-and-last-trick',
    'only-first-trick',
  ],
  'none-of-first-five': [
    'first-trick', 'first-two-tricks', 'first-three-tricks', 'first-and-last-trick',
    'only-first-trick',
  ],
  'no-tricks': [
    'pink-3', 'blue-4', 'green-6', 'yellow-1', 'submarine-3', 'pink-1-green-7', 'pink-5-yellow-6',
    'pink-8-blue-5', 'pink-9-yellow-8', 'blue-6-yellow-7', 'blue-7-yellow-9', 'blue-8-green-5',
    'blue-1-blue-2-blue-3', 'green-3-yellow-4-yellow-5', 'all-3s', 'all-9s', 'green-2-last',
    'at-least-three-5s', 'at-least-two-7s', 'at-least-three-9s', 'at-least-five-pink',
    'at-least-seven-yellow', 'every-colour', 'exactly-three-6s', 'exactly-two-9s',
    'exactly-one-pink', 'exactly-two-blue', 'exactly-two-green', 'exactly-one-pink-one-green',
    'exactly-one-submarine', 'exactly-two-submarines', 'exactly-three-submarines',
    'only-submarine-1', 'only-submarine-2', 'whole-colour', 'more-pink-than-green',
    'more-yellow-than-blue', 'equal-pink-yellow', 'win-with-2', 'win-with-3', 'win-with-5',
    'win-with-6', 'capture-5-with-7', 'capture-6-with-6', 'capture-8-with-4', 'trump-pink-7',
    'trump-green-9', 'trick-all-low', 'trick-all-high', 'trick-all-odd', 'trick-all-even',
    'trick-sum-low', 'trick-sum-high', 'trick-sum-22-23', 'trick-equal-pink-blue',
    'trick-equal-green-yellow', 'first-trick', 'first-two-tricks', 'first-three-tricks',
    'last-trick', 'first-and-last-trick', 'only-first-trick', 'only-last-trick',
  ],
  'exactly-one-trick': [
    'at-least-seven-yellow', 'whole-colour', 'first-two-tricks', 'first-three-tricks',
    'first-and-last-trick', 'no-tricks',
  ],
  'exactly-two-tricks': [
    'first-three-tricks', 'only-first-trick', 'only-last-trick', 'no-tricks', 'exactly-one-trick',
  ],
  'exactly-four-tricks': [
    'only-first-trick', 'only-last-trick', 'no-tricks', 'exactly-one-trick', 'exactly-two-tricks',
  ],
  'run-of-two': ['only-first-trick', 'only-last-trick', 'no-tricks', 'exactly-one-trick'],
  'run-of-three': [
    'only-first-trick', 'only-last-trick', 'no-tricks', 'exactly-one-trick', 'exactly-two-tricks',
  ],
  'only-run-of-two': [
    'first-three-tricks', 'first-and-last-trick', 'only-first-trick', 'only-last-trick',
    'no-tricks', 'exactly-one-trick', 'exactly-four-tricks', 'run-of-three',
  ],
  'only-run-of-three': [
    'first-and-last-trick', 'only-first-trick', 'only-last-trick', 'no-tricks', 'exactly-one-trick',
    'exactly-two-tricks', 'exactly-four-tricks', 'only-run-of-two',
  ],
  'no-run': [
    'first-two-tricks', 'first-three-tricks', 'run-of-two', 'run-of-three', 'only-run-of-two',
    'only-run-of-three',
  ],
  'most-tricks': [
    'only-first-trick', 'only-last-trick', 'no-tricks', 'exactly-one-trick', 'exactly-two-tricks',
    'only-run-of-two',
  ],
  'fewest-tricks': ['exactly-four-tricks', 'most-tricks'],
  'majority-of-tricks': [
    'only-first-trick', 'only-last-trick', 'no-tricks', 'exactly-one-trick', 'exactly-two-tricks',
    'exactly-four-tricks', 'only-run-of-two', 'only-run-of-three', 'fewest-tricks',
  ],
  'more-than-captain': ['no-tricks', 'fewest-tricks'],
  'fewer-than-captain': ['most-tricks', 'majority-of-tricks', 'more-than-captain'],
  'level-with-captain': [
    'most-tricks', 'fewest-tricks', 'majority-of-tricks', 'more-than-captain', 'fewer-than-captain',
  ],
};
