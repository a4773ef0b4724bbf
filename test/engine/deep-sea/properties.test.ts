import {
  CHECKS_OF_EVERY_ATTEMPT,
  checkEditionsWords,
  checkListedMoves,
  checkSecretIsKept,
  checking,
  viewerOf,
} from '../../support/properties.ts';
import { SEA_ROUND, randomPlay, seaAttemptOf } from '../../support/random-play.ts';
import { secretsOf } from '../../support/twin-worlds.ts';

/** Every mission with two to five players. The round's bits are its house rules. */
const round = (number) =>
  Array.from({ length: SEA_ROUND }, (_, index) => seaAttemptOf(number * SEA_ROUND + index));

const WITHOUT_HOUSE_RULES = round(0);
const WITH_ALL = round(7);
const ATTEMPTS = [...WITHOUT_HOUSE_RULES, ...WITH_ALL];

// Each mission up to the first open-ended one, at each table once, with and without house rules.
const SAMPLE = WITH_ALL.map((attempt, index) =>
  (attempt.mission + attempt.players) % 2 === 0 ? attempt : WITHOUT_HOUSE_RULES[index],
).filter(({ mission }) => mission <= 33);

describe('in random play of every mission, with two to five players', () => {
  const played = new Map();

  beforeAll(() => {
    for (const attempt of ATTEMPTS)
      played.set(
        attempt,
        checking(attempt, () => randomPlay(attempt)),
      );
  });

  test.each(CHECKS_OF_EVERY_ATTEMPT)('%s', (_, check) => {
    for (const [attempt, steps] of played) checking(attempt, () => check(steps));
  });

  test('every phase is reached', () => {
    const phases = [...played.values()].flat().map(({ state }) => state.attempt.phase);

    expect([...new Set(phases)].sort().join(' ')).toBe(
      'CHOICE DISTRESS_PASS DISTRESS_VOTE DRAFT ENDED PREDICTION QUESTION SHARING TRICKS WISHES',
    );
  });

  test.each([
    ['every listed move is accepted, and every other is refused', checkListedMoves, 3],
    ["no text has Planet Nine's words", checkEditionsWords, 8],
  ])('%s', (_, check, every) => {
    for (const attempt of SAMPLE) {
      const steps = played.get(attempt);
      const isSampled = (step, index) =>
        (attempt.seed + index) % every === 0 ||
        step.state.attempt.phase !== steps[index - 1]?.state.attempt.phase;
      checking(attempt, () => check(steps.filter(isSampled)));
    }
  });
});

describe('nothing that a player or a spectator is given depends on', () => {
  function differingSteps(secret, attempts) {
    const counts = attempts
      .filter((attempt) => secretsOf(attempt).includes(secret))
      .map((attempt) =>
        checking(attempt, () => checkSecretIsKept(attempt, viewerOf(attempt), secret)),
      );
    return counts.reduce((sum, count) => sum + count, 0);
  }

  const oneIn = (count) =>
    SAMPLE.filter(({ mission, players }) => (mission + players) % count === 0);

  test("the cards in other hands, or face down in Tonoja's piles", () => {
    expect(differingSteps('hands', oneIn(3))).toBeGreaterThan(1000);
  });

  test('the cards that others pass to each other', () => {
    expect(differingSteps('passes', oneIn(3))).toBeGreaterThan(300);
  });

  test('a hidden prediction', () => {
    expect(differingSteps('prediction', oneIn(3))).toBeGreaterThan(600);
  });

  test('the hint of a card that is communicated in currents', () => {
    expect(differingSteps('hints', SAMPLE)).toBeGreaterThan(150);
  });
});
