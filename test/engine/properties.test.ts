import {
  CHECKS_OF_EVERY_ATTEMPT,
  checkListedMoves,
  checkSecretIsKept,
  checking,
  viewerOf,
} from '../support/properties.ts';
import { ROUND, attemptOf, playersOf, randomPlay } from '../support/random-play.ts';
import { secretsOf } from '../support/twin-worlds.ts';

/** Every mission at every table size and with each deck. The round's bits are its house rules. */
const round = (number) =>
  Array.from({ length: ROUND }, (_, index) => attemptOf(number * ROUND + index));

const WITHOUT_HOUSE_RULES = round(0);
const WITH_ONE = [1, 2, 4, 8].flatMap(round);
const WITH_ALL = round(15);

// Each mission at each table once: without house rules or with all four, in a chequered pattern.
const SAMPLE = WITH_ALL.map((attempt, index) =>
  (attempt.mission + Math.floor(index / 50)) % 2 === 0 ? attempt : WITHOUT_HOUSE_RULES[index],
);

describe('in random play of every mission, at every table, with each deck and house rule', () => {
  const played = new Map();

  beforeAll(() => {
    for (const attempt of [...WITHOUT_HOUSE_RULES, ...WITH_ONE, ...WITH_ALL]) {
      played.set(
        attempt,
        checking(attempt, () => randomPlay(attempt)),
      );
    }
  });

  test.each(CHECKS_OF_EVERY_ATTEMPT)('%s', (_, check) => {
    for (const [attempt, steps] of played) checking(attempt, () => check(steps));
  });

  test('every listed move is accepted, and every other is refused', () => {
    for (const attempt of SAMPLE) {
      const steps = played.get(attempt).filter((_, index) => (attempt.seed + index) % 3 === 0);
      checking(attempt, () => checkListedMoves(steps));
    }
  });
});

describe('nothing that a player or a spectator is given depends on', () => {
  const having = (secret, attempts) =>
    attempts.filter((attempt) => secretsOf(attempt).includes(secret));

  function differingSteps(secret, attempts, viewersOf = (attempt) => [viewerOf(attempt)]) {
    const counts = having(secret, attempts).flatMap((attempt) =>
      viewersOf(attempt).map((viewer) =>
        checking(attempt, () => checkSecretIsKept(attempt, viewer, secret)),
      ),
    );
    return counts.reduce((sum, count) => sum + count, 0);
  }

  const everyone = (attempt) => [null, ...playersOf(attempt)];

  test("the cards in other hands, or face down in JARVIS's piles", () => {
    expect(differingSteps('hands', SAMPLE)).toBeGreaterThan(4000);
  });

  test('a task that lies face down', () => {
    expect(differingSteps('tasks', SAMPLE)).toBeGreaterThan(400);
  });

  test('the cards that others pass to each other', () => {
    const attempts = SAMPLE.filter(({ seed }) => seed % 3 === 0);

    expect(differingSteps('passes', attempts)).toBeGreaterThan(300);
  });

  test('the cards that mission 12 moves between others', () => {
    expect(differingSteps('draw', [...WITHOUT_HOUSE_RULES, ...WITH_ALL], everyone)).toBeGreaterThan(
      500,
    );
  });
});
