import { playedByBots } from '../../harness/bot-crew.ts';
import { range } from '../../harness/waiting.ts';
import { Likelihood } from '../../src/bots/agent/cards/inference/likelihood.ts';
import { LikelyDeals } from '../../src/bots/agent/cards/inference/likely-deals.ts';
import { CardSearch } from '../../src/bots/agent/cards/search.ts';
import { chooseMove } from '../../src/bots/agent/choose.ts';
import { AttemptSampler } from '../../src/bots/agent/sampling/attempt-sampler.ts';
import { isIn, numberOf } from '../../src/bots/play/bits.ts';
import { seededRandom } from '../../src/engine/offline/random.ts';
import { seenBy } from '../support/observations.ts';
import { shuffledTable } from '../support/random-play.ts';
import { begun } from '../support/table.ts';

const SAMPLES = 400;
const NOTHING_PLAYED = [0, 0, 0, 0, 0];

/** How often the observer's samples give this card to that seat. */
function belief(observation, seat, card) {
  const search = new CardSearch(observation);
  return (
    range(1, SAMPLES).filter(() => search.sample().hands[seat].includes(card)).length / SAMPLES
  );
}

describe('of three hidden hands, a bot expects', () => {
  test('a crewmate who took a nine to hold it, and one who left it not to', () => {
    const table = () =>
      begun({ hands: ['…', 'G9 …', '…', 'P1 P2 B1 B2 Y1 Y2 G1 G2 G3 P3'], tasks: 'G9 B4 P5 Y5' });

    expect(belief(seenBy(3, table(), [0, 'TAKE_TASK G9']), 0, 'GREEN_9')).toBeGreaterThan(0.55);
    expect(belief(seenBy(3, table(), [0, 'TAKE_TASK B4']), 0, 'GREEN_9')).toBeLessThan(0.25);
  });

  test('a crewmate who could have ended the mission, and did not, to lack the card', () => {
    const table = begun({ hands: ['G9 …', 'G7 …', 'G2 …', 'G1 G3 …'], tasks: 'G2', disruption: 9 });
    const observation = seenBy(3, table, [0, 'PLAY_CARD G9'], [1, 'PLAY_CARD G7']);

    expect(belief(observation, 1, 'GREEN_2')).toBeLessThan(0.2);
    expect(belief(observation, 1, 'GREEN_2')).toBeGreaterThan(0);
  });
});

describe('over whole attempts, the share of hidden cards that its samples place right', () => {
  /** What reading the crewmates adds to that share. It is measured in the second trick. */
  function gainBeside(think) {
    const gains = range(1, 24).flatMap((seed) => {
      const rules = { distressSignal: false };
      const { state, events } = shuffledTable({
        players: 4,
        rules,
        mission: 18 + (seed % 2) * 24,
        seed,
      });
      const found = [];

      playedByBots({ table: state, events }, 1, (choose, asked) => {
        const { observation, table } = asked;
        const { tricks, trick } = table.attempt;
        if (tricks.length === 1 && trick.plays.length === 3) found.push(gainOf(observation, table));
        return think(choose, asked);
      });
      return found;
    });
    expect(gains.length).toBeGreaterThan(8);
    return gains.reduce((sum, gain) => sum + gain) / gains.length;
  }

  function gainOf(observation, { attempt }) {
    const [search, plain] = [new CardSearch(observation), new AttemptSampler(observation)];
    const hidden = attempt.hands.flatMap((hand, seat) =>
      seat === observation.seat ? [] : hand.map((card) => ({ seat, card })),
    );
    const rightIn = ({ hands }) =>
      hidden.filter(({ seat, card }) => hands[seat].includes(card)).length;

    const gains = range(1, 120).map(
      () => rightIn(search.sample()) - rightIn(plain.sample(search.random)),
    );
    return gains.reduce((sum, gain) => sum + gain) / gains.length / hidden.length;
  }

  test('rises beside bots', () => {
    expect(gainBeside((choose) => choose())).toBeGreaterThan(0.015);
  });

  test('hardly falls beside crewmates who move at random', () => {
    const random = seededRandom('careless');
    const atRandom = (_, { observation, chooser }) => {
      const moves = observation.legalMoves.filter(({ type }) => /TAKE_TASK|PLAY_CARD/.test(type));
      return chooser === chooseMove ? moves[Math.floor(random() * moves.length)] : null;
    };

    expect(gainBeside(atRandom)).toBeGreaterThan(-0.015);
  });
});

describe('the weighing of deals', () => {
  /** A choice that the network makes only with blue 5, out of ten. */
  const choice = {
    player: 1,
    kind: 'PLAY',
    playedSince: NOTHING_PLAYED,
    chancesWith: (hand) => ({ byNetwork: Number(isIn(hand, numberOf('BLUE_5'))), atRandom: 0.1 }),
  };
  const [holding, lacking] = [
    [0, 1 << 4, 0, 0, 0],
    [0, 1, 0, 0, 0],
  ];

  test('draws each in proportion to its likelihood', () => {
    const observation = seenBy(0, begun({ hands: ['-B …', '…', '…', '…'], tasks: 'G2' }));
    const deals = new LikelyDeals(new AttemptSampler(observation).hands, [choice]);
    const random = seededRandom('deals');
    const [holds, lacks] = [holding, lacking].map((hand) => new Likelihood([choice]).of(hand));

    const drawn = range(1, 6000).filter(() => deals.next(random)[1].includes('BLUE_5'));

    expect(drawn.length / 6000).toBeCloseTo(holds / (holds + 2 * lacks), 1);
  });

  test('trusts a crewmate less once their choices have fitted no hand', () => {
    const blunder = { ...choice, chancesWith: () => ({ byNetwork: 0, atRandom: 0.1 }) };
    const odds = (...evidence) =>
      new Likelihood(evidence).of(holding) / new Likelihood(evidence).of(lacking);

    expect(odds(choice)).toBeGreaterThan(20);
    expect(odds(choice, ...Array(6).fill(blunder))).toBeLessThan(1.2);
  });
});
