import { range } from '../../harness/waiting.ts';
import { shuffledDeal } from '../../src/engine/dealing/deal.ts';
import { dealEvents } from '../../src/engine/dealing/start-attempt.ts';
import { COMMANDER_CARD, deckOf } from '../../src/engine/pieces/deck.ts';
import { PUBLISHED_RULES } from '../../src/engine/rulesets/house-rules.ts';
import { PLANET_NINE_1 } from '../../src/engine/rulesets/planet-nine.ts';
import { randomnessOf } from '../../src/games/commands/fair-deal.ts';
import { sha256 } from '../../src/platform/hashing.ts';

const DEALS = 4000;
const BIASED_DEALS = 1500;
const MISSION = { taskCount: 0, specials: [] };
const JARVIS = 2;

/** In standard deviations. A fair shuffle goes beyond it on one side once in 10,000 seedings. */
const LIMIT = 3.72;

/** `bias` may change each number that the shuffle takes from its stream. */
function dealsAt(setup, count, bias = (picked) => picked) {
  return range(1, count).map((number) => {
    const seed = sha256(`${JSON.stringify(setup)}:${number}`);
    const entropy = number % 2 === 0 ? [] : [{ value: 'the same every time' }];
    const randomness = randomnessOf({ seed, entropy });
    const picks = { deal: [], tasks: [] };

    const deal = shuffledDeal(setup, MISSION, (purpose) => {
      const below = randomness(purpose);
      return (bound) => {
        picks[purpose].push(bias(below(bound), bound, number));
        return picks[purpose].at(-1);
      };
    });
    const [{ commander }] = dealEvents(PLANET_NINE_1, setup, MISSION, deal, false);
    return { hands: deal.hands, commander, firstServed: picks.deal.at(-1) };
  });
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function pearson(counts, expected) {
  return sum(counts.map((count, index) => (count - expected[index]) ** 2 / expected[index]));
}

/**
 * Each card goes to one seat and each seat gets its share, so n cards and k seats leave
 * (n - 1)(k - 1) degrees of freedom. Cards are dealt without replacement, which makes Pearson's sum
 * n / (n - 1) times a chi-squared variable.
 */
function cardAgainstSeat(setup, deals) {
  // With JARVIS, rocket 4 is not shuffled. The test of the commander's seat covers it.
  const cards = deckOf(setup).filter((card) => setup.players > 2 || card !== COMMANDER_CARD);
  const counts = new Map(cards.map((card) => [card, deals[0].hands.map(() => 0)]));

  for (const { hands } of deals) {
    for (const [seat, hand] of hands.entries()) {
      for (const card of hand) if (counts.has(card)) counts.get(card)[seat] += 1;
    }
  }

  const rows = [...counts.values()];
  const expected = rows[0].map((_, seat) => sum(rows.map((row) => row[seat])) / cards.length);
  return {
    statistic: (sum(rows.map((row) => pearson(row, expected))) * (cards.length - 1)) / cards.length,
    freedom: (cards.length - 1) * (expected.length - 1),
  };
}

/** For one seat from each deal, which should be any player's equally often. */
function evenAmongPlayers({ players }, seats) {
  const counts = range(0, players - 1).map((seat) => seats.filter((each) => each === seat).length);
  const expected = counts.map(() => seats.length / players);
  return { statistic: pearson(counts, expected), freedom: players - 1 };
}

function commandersSeat(setup, deals) {
  const seats = deals.map(({ commander }) => commander);
  return evenAmongPlayers(setup, seats);
}

/** Serving a random seat first would spread even an unshuffled deck evenly, so this undoes it. */
function fromFirstServed({ players }, deals) {
  return deals.map(({ hands, firstServed }) => ({
    hands: hands.map((hand, seat) =>
      seat < players ? hands[(seat + firstServed) % players] : hand,
    ),
  }));
}

/** The cube root of a chi-squared variable is nearly normal (Wilson and Hilferty). */
function deviations({ statistic, freedom }) {
  const variance = 2 / (9 * freedom);
  return (Math.cbrt(statistic / freedom) - (1 - variance)) / Math.sqrt(variance);
}

describe.each([
  ['two players and JARVIS', 2, false],
  ['three players', 3, false],
  ['four players', 4, false],
  ['five players', 5, false],
  ['two players, JARVIS and the challenge deck', 2, true],
  ['three players and the challenge deck', 3, true],
])('with %s', (_table, players, challengeDeck) => {
  const setup = { players, rules: { ...PUBLISHED_RULES, challengeDeck } };
  let deals;
  beforeAll(() => {
    deals = dealsAt(setup, DEALS);
  });

  test('no card favours a seat, and the spread is not too even either', () => {
    expect(Math.abs(deviations(cardAgainstSeat(setup, deals)))).toBeLessThan(LIMIT);
  });

  test('that holds too when seats are counted from the one served first', () => {
    const turned = fromFirstServed(setup, deals);

    expect(Math.abs(deviations(cardAgainstSeat(setup, turned)))).toBeLessThan(LIMIT);
  });

  test('every player commands equally often', () => {
    expect(deviations(commandersSeat(setup, deals))).toBeLessThan(LIMIT);
  });

  if (players === 2) {
    test('JARVIS never holds rocket 4', () => {
      expect(deals.filter(({ hands }) => hands[JARVIS].includes(COMMANDER_CARD))).toEqual([]);
    });
  }

  if (players === 3 && !challengeDeck) {
    test('every player gets the fourteenth card equally often', () => {
      const seats = deals.map(({ hands }) => hands.findIndex((hand) => hand.length === 14));

      expect(deviations(evenAmongPlayers(setup, seats))).toBeLessThan(LIMIT);
    });
  }

  // The mean is the same for any number of deals. Unscaled, it would be at least 2.5% higher.
  test('over pairs of deals, the statistic averages its degrees of freedom', () => {
    const ratios = range(0, DEALS / 2 - 1).map((pair) => {
      const { statistic, freedom } = cardAgainstSeat(setup, deals.slice(2 * pair, 2 * pair + 2));
      return statistic / freedom;
    });

    expect(Math.abs(sum(ratios) / ratios.length - 1)).toBeLessThan(0.0125);
  });

  test('a dealer who leaves every fifth deck unshuffled fails for cards and commander', () => {
    const lazy = (picked, bound, number) => (number % 5 === 0 ? bound - 1 : picked);
    const biased = dealsAt(setup, BIASED_DEALS, lazy);

    expect(deviations(cardAgainstSeat(setup, biased))).toBeGreaterThan(LIMIT);
    expect(deviations(commandersSeat(setup, biased))).toBeGreaterThan(LIMIT);
  });

  test('a shuffle that never swaps a card with itself fails', () => {
    const offByOne = (picked, bound) => (bound > 5 && picked === bound - 1 ? 0 : picked);
    const biased = fromFirstServed(setup, dealsAt(setup, BIASED_DEALS, offByOne));

    expect(deviations(cardAgainstSeat(setup, biased))).toBeGreaterThan(LIMIT);
  });
});
