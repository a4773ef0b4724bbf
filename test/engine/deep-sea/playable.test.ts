import { isPlayable, mayClash } from '../../../src/engine/deep-sea/dealing/playable.ts';
import { clashApart, clashTogether } from '../../../src/engine/deep-sea/tasks/clashes.ts';
import { TASK_KEYS } from '../../../src/engine/deep-sea/tasks/deck.ts';
import { difficultyOf } from '../../../src/engine/deep-sea/tasks/facts.ts';
import { seededRandom } from '../../../src/engine/offline/random.ts';

const CAPTAIN_TASKS = 'more-than-captain fewer-than-captain level-with-captain';

test.each([
  ['DRAFT', 4, 'no-pink pink-3', true],
  ['ONE_SEAT', 4, 'no-pink pink-3', false],
  ['ONE_SEAT', 4, 'more-than-captain pink-3', true],
  ['DRAFT', 3, 'first-trick first-two-tricks pink-3', false],
  ['DRAFT', 3, 'first-trick first-two-tricks pink-3 blue-4', true],
  ['FREE', 4, 'first-trick first-two-tricks', true],
  ['FREE', 4, 'only-first-trick first-two-tricks', false],
  ['DRAFT', 4, CAPTAIN_TASKS, true],
  ['FREE', 3, CAPTAIN_TASKS, false],
  ['DRAFT_WITHOUT_COMMANDER', 3, 'no-tricks exactly-one-trick exactly-two-tricks', false],
  ['DRAFT_WITHOUT_COMMANDER', 4, 'no-tricks exactly-one-trick exactly-two-tricks', true],
  ['TWO_VOLUNTEERS', 5, 'no-tricks exactly-one-trick exactly-two-tricks', false],
  ['TWO_VOLUNTEERS', 5, 'first-trick first-two-tricks', false],
  ['TWO_VOLUNTEERS', 5, 'first-trick first-two-tricks more-than-captain', true],
  ['TWO_VOLUNTEERS', 3, 'whole-colour all-3s all-9s', false],
  ['DRAFT_HARDEST_FIRST', 3, 'first-trick first-two-tricks no-pink blue-4', false],
  ['DRAFT_HARDEST_FIRST', 3, 'first-trick first-three-tricks no-pink blue-4', true],
])('under %s with %i seats, %s is playable: %s', (assignment, seats, keys, expected) => {
  expect(isPlayable(keys.split(' '), assignment, seats)).toBe(expected);
});

/** Tries every way to give each task a seat. Seat 0 is the captain. */
function isPlayableByTrial(keys, assignment, seats) {
  function tryFrom(owners) {
    if (owners.length === keys.length) return canEndSo(assignment, keys, owners, seats);

    const key = keys[owners.length];
    const suits = (seat) =>
      !(seat === 0 && key.endsWith('captain')) &&
      owners.every(
        (owner, index) => !(owner === seat ? clashTogether : clashApart)(key, keys[index]),
      );
    return [...Array(seats).keys()].some((seat) => suits(seat) && tryFrom([...owners, seat]));
  }
  return tryFrom([]);
}

function canEndSo(assignment, keys, owners, seats) {
  const used = new Set(owners).size;
  if (assignment === 'FREE') return true;
  if (assignment === 'ONE_SEAT') return used === 1;
  if (assignment === 'TWO_VOLUNTEERS') return used === 2;

  const first = assignment === 'DRAFT_WITHOUT_COMMANDER' ? 1 : 0;
  const turns = keys.map((_, turn) => first + (turn % (seats - first)));
  const isDrafted =
    keys.length < seats - first
      ? used === keys.length && owners.every((owner) => owner >= first)
      : owners.toSorted().join() === turns.toSorted().join();
  if (!isDrafted || assignment !== 'DRAFT_HARDEST_FIRST') return isDrafted;

  const points = keys.map((key) => (key.endsWith('captain') ? 0 : difficultyOf(key, seats)));
  return owners.some((owner, index) => owner === 0 && points[index] === Math.max(...points));
}

test.each([
  'DRAFT',
  'DRAFT_HARDEST_FIRST',
  'DRAFT_WITHOUT_COMMANDER',
  'FREE',
  'TWO_VOLUNTEERS',
  'ONE_SEAT',
])('under %s, the search agrees with trying every assignment', (assignment) => {
  const random = seededRandom(assignment);
  const answers = new Set();

  for (let trial = 0; trial < 90; trial++) {
    const seats = 3 + (trial % 3);
    const keys = [];

    // Most of the tasks are picked to clash with an earlier one.
    while (keys.length < 2 + (trial % 5)) {
      const key = TASK_KEYS[Math.floor(random() * TASK_KEYS.length)];
      if (!keys.includes(key) && (mayClash(key, keys) || random() < 0.05)) keys.push(key);
    }

    const expected = isPlayableByTrial(keys, assignment, seats);
    expect([keys, seats, isPlayable(keys, assignment, seats)]).toEqual([keys, seats, expected]);
    answers.add(expected);
  }
  expect(answers.size).toBe(2);
});
