import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { short } from '../../harness/cards.ts';
import { fixedSystem } from '../../harness/chance.ts';
import { ROOT } from '../../harness/folders.ts';
import { shuffledDeal } from '../../src/engine/dealing/deal.ts';
import { drawRandomness } from '../../src/engine/dealing/draw.ts';
import { shuffled } from '../../src/engine/dealing/shuffle.ts';
import { DEEP_SEA_1 } from '../../src/engine/deep-sea/ruleset.ts';
import { MISSIONS } from '../../src/engine/missions/catalog.ts';
import { PUBLISHED_RULES } from '../../src/engine/rulesets/house-rules.ts';
import { randomnessOf } from '../../src/games/commands/fair-deal.ts';
import { GAME_MODEL } from '../../src/games/state/model.ts';
import { decodeEntry, encodeBody } from '../../src/log/codec.ts';
import { commitmentTo, dealKey, labelledStream } from '../../src/log/fair-seed.ts';
import { digestOf } from '../../src/log/seal.ts';
import { firstTry } from '../support/deep-sea-games.ts';

// The vectors of the format page, which were worked out by a separate program. Those of Mission
// Deep Sea come from the engine, which test/outside/ compares with the Python verifier.
const page = readFileSync(join(ROOT, 'docs/formats.md'), 'utf8');
const [vectors, deepSeaDeals] = [...page.matchAll(/```json\n([^`]+)```/g)].map(([, json]) =>
  JSON.parse(json),
);

test('a body is written and hashed as documented, whatever the order of its fields', () => {
  const fields = Object.fromEntries(Object.entries(JSON.parse(vectors.body)).reverse());

  const { body } = encodeBody(fields, GAME_MODEL, fixedSystem());

  expect(body).toBe(vectors.body);
  expect(decodeEntry({ gameId: fields.gameId, version: 9, body }).hash).toBe(vectors.hash);
});

test('a seal is the hash of its opening', () => {
  expect(digestOf(vectors.opening)).toBe(vectors.sealed);
});

test('the commitment and the key come from the seed and the entropy, in any order', () => {
  expect(commitmentTo(vectors.seed)).toBe(vectors.commitment);
  expect(dealKey(vectors.seed, [])).toBe(vectors.keyWithoutEntropy);
  expect(dealKey(vectors.seed, vectors.entropy)).toBe(vectors.key);
  expect(dealKey(vectors.seed, vectors.entropy.toReversed())).toBe(vectors.key);
});

test.each([
  ['dealBelow40', 40],
  ['dealBelow3e9', 3e9],
])('the stream gives %s', (name, bound) => {
  const below = labelledStream(vectors.key, 'deal');

  expect(vectors[name].map(() => below(bound))).toEqual(vectors[name]);
});

const randomness = randomnessOf({
  seed: vectors.seed,
  entropy: vectors.entropy.map((value) => ({ value })),
});

test.each([
  [2, false],
  [3, false],
  [4, false],
  [5, false],
  [2, true],
  [3, true],
])('the deal for %i players, with challengeDeck %s, is as documented', (players, challengeDeck) => {
  const setup = { players, rules: { ...PUBLISHED_RULES, challengeDeck } };

  const deal = shuffledDeal(setup, MISSIONS[46], randomness);

  expect(deal.hands.map(short)).toEqual(
    vectors[challengeDeck ? 'challengeHands' : 'hands'][players],
  );
  expect(short(deal.tasks)).toBe(vectors[challengeDeck ? 'challengeTasks' : 'tasks']);
});

test('the lots of mission 12 are as documented', () => {
  const setup = { players: 5, rules: PUBLISHED_RULES };

  expect(drawRandomness(setup, MISSIONS[11], randomness)).toEqual([
    { type: 'LotsCast', lots: vectors.lots },
  ]);
});

test.each(deepSeaDeals)('the Deep Sea deal for $players players is as documented', (vector) => {
  const { players, difficulty, assignment, entropy } = vector;
  const setup = { players, rules: PUBLISHED_RULES };
  const mission = { difficulty, assignment, communication: 'UNFAMILIAR' };
  const streams = randomnessOf({
    seed: vectors.seed,
    entropy: entropy.map((value) => ({ value })),
  });

  const { taskKeys, hands } = DEEP_SEA_1.shuffledDeal(setup, mission, streams);
  const [{ card }] = DEEP_SEA_1.drawRandomness(setup, mission, streams);
  const first = firstTry(setup, mission, streams);

  expect(vector).toMatchObject({
    unrepaired: first.taskKeys.join(' '),
    tasks: taskKeys.join(' '),
    hands: hands.map(short),
    terrain: short([card]),
  });
  expect(first.hands).not.toEqual(hands);
});

test('the shuffle is unbiased: each series of draws gives another order', () => {
  const orders = Array.from({ length: 120 }, (_, series) => {
    let rest = series;
    const below = (bound) => {
      const draw = rest % bound;
      rest = Math.floor(rest / bound);
      return draw;
    };
    return shuffled([1, 2, 3, 4, 5], below).join('');
  });

  expect(new Set(orders).size).toBe(120);
});
