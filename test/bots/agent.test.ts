import { playedByBots } from '../../harness/bot-crew.ts';
import { parseMove } from '../../harness/cards.ts';
import { QUICK_BUDGETS } from '../../harness/thinker.ts';
import { range } from '../../harness/waiting.ts';
import { EFFORTS, chooseCommunication, chooseMove } from '../../src/bots/agent/choose.ts';
import { AttemptSampler } from '../../src/bots/agent/sampling/attempt-sampler.ts';

import { createThinker } from '../../src/bots/thinker.ts';
import { hintFor } from '../../src/engine/attempt/communication.ts';
import { seededRandom } from '../../src/engine/offline/random.ts';
import { waitingFor } from '../../src/engine/phases/phases.ts';
import { suitOf } from '../../src/engine/pieces/cards.ts';
import { viewAttempt } from '../../src/engine/views/attempt-view.ts';
import { seenBy } from '../support/observations.ts';
import { ROUND, attemptOf, shuffledTable } from '../support/random-play.ts';
import { begun } from '../support/table.ts';
import { secretsOf, twinWorlds } from '../support/twin-worlds.ts';

const { QUICK } = EFFORTS;

function played(seed, think) {
  const { state, events } = shuffledTable(attemptOf(seed));
  return playedByBots({ table: state, events }, QUICK, think);
}

/** With so little effort, bots go along with any vote. So here somebody asks for the signal. */
const withDistress = (choose) => {
  const move = choose();
  return move?.vote ? { ...move, vote: 'RIGHT' } : move;
};

test('bots play each of the 50 missions to its end at three tables, with and without house rules', () => {
  const types = new Set();
  const seeds = range(0, ROUND - 1)
    .filter((seed) => (seed + Math.floor(seed / 50)) % 2 === 0)
    .map((seed) => (seed % 7 === 3 ? seed + 15 * ROUND : seed));

  const outcomes = seeds.map(
    (seed) =>
      played(seed, (choose) => {
        const move = seed % 3 === 0 ? withDistress(choose) : choose();
        if (move) types.add(move.type);
        return move;
      }).table.attempt.outcome,
  );

  expect(outcomes.filter(({ won }) => won).length).toBeGreaterThan(seeds.length / 5);
  expect([...types].sort().join(' ')).toBe(
    'ANSWER CHOOSE_SEAT COMMUNICATE MOVE_TOKEN OFFER_TASK PASS_CARD PLAY_CARD SKIP TAKE_TASK VOTE_DISTRESS',
  );
});

test('each deal that a bot samples fits all that it has seen, and the real one is never ruled out', () => {
  const random = seededRandom('worlds');
  const seeds = [2, 6, 12, 14, 20, 24, 46].flatMap((mission) =>
    [0, 4].map((table) => table * 50 + mission - 1),
  );
  let others = 0;

  for (const seed of [...seeds, 15 * ROUND + 211]) {
    played(seed, (choose, { observation, table }) => {
      const sampler = new AttemptSampler(observation);
      const world = sampler.sample(random);
      const shown = ({ hand, crew, tasks, tricks, currentTrick }) => ({
        hand,
        tasks,
        tricks,
        currentTrick,
        crew: crew.map((member) => ({ ...member, communication: null })),
      });

      expect(shown(viewAttempt(world, observation.seat))).toEqual(shown(observation.view));
      expect(world.hands.flat().sort()).toEqual(table.attempt.hands.flat().sort());
      expect(misfitsOf(observation, world)).toEqual([]);

      const { holders, lacks } = sampler.constraints;
      const wronged = table.attempt.hands.flatMap((hand, seat) =>
        hand.filter(
          (card) =>
            seat !== observation.seat &&
            (holders.has(card) ? holders.get(card) !== seat : lacks[seat].has(card)),
        ),
      );
      expect(wronged.filter((card) => !observation.view.crew.at(-1).faceUp.includes(card))).toEqual(
        [],
      );

      others += Number(String(world.hands) !== String(table.attempt.hands));
      return withDistress(choose);
    });
  }
  expect(others).toBeGreaterThan(150);
});

/** Goes back through the history from a sampled world, as far as no cards have changed hands. */
function misfitsOf({ history, setup, seat: own }, world) {
  const hands = world.hands.map((hand) => [...hand]);
  const plays = history.filter(({ type }) => type === 'CardPlayed');
  const misfits = [];

  for (const event of history.toReversed()) {
    const { type, seat, card, hint, passedCard, direction } = event;
    if (type === 'CardsDrawn' || type === 'CardsPassed') {
      const receiver = hands.at((own + (direction === 'RIGHT' ? -1 : 1)) % hands.length);
      return receiver.includes(passedCard) ? misfits : [...misfits, event];
    }
    if (type === 'CardCommunicated') {
      const said = hands[seat].includes(card) && hintFor(hands[seat], card);
      if (!said || (hint && said !== hint)) misfits.push(event);
    }
    if (type === 'CardPlayed') {
      const led = suitOf(plays[plays.indexOf(event) - (plays.indexOf(event) % hands.length)].card);
      const isFree =
        seat >= setup.players || (setup.rules.rocketsAnyTime && suitOf(card) === 'ROCKET');
      if (!isFree && suitOf(card) !== led && hands[seat].some((held) => suitOf(held) === led))
        misfits.push(event);
      hands[seat].push(card);
    }
  }
  return misfits;
}

test('changing cards that a bot cannot see never changes its move', async () => {
  const thinker = createThinker(QUICK_BUDGETS);
  const compared = { hands: 0, tasks: 0, passes: 0, draw: 0 };

  for (const seed of [
    ...range(0, 39).map((count) => (count * 37 + 23) % ROUND),
    11,
    111,
    211,
    261,
  ]) {
    const attempt = attemptOf(seed);
    const seat = seed % attempt.players;

    for (const secret of secretsOf(attempt)) {
      const { tables, moves } = twinWorlds(attempt, seat, secret);
      const histories = tables.map(({ events }) => [...events]);

      const walk = moves();
      do {
        const [here, there] = tables.map(({ state }) => state.attempt);
        if (here.outcome) break;
        const whenAwaited = seed % 3 === 0 ? 'advise' : 'chooseMove';
        const choose = waitingFor(here).includes(seat) ? whenAwaited : 'chooseCommunication';
        const [one, other] = await Promise.all(
          tables.map(({ state }, world) =>
            thinker[choose]({ table: state, events: histories[world], seat }),
          ),
        );

        expect(other).toEqual(one);
        if (one && JSON.stringify(here) !== JSON.stringify(there)) compared[secret] += 1;
      } while (
        !walk.next().done &&
        tables.every(({ events }, world) => histories[world].push(...events))
      );
    }
  }
  expect(Math.min(...Object.values(compared))).toBeGreaterThan(0);
  expect(compared.hands).toBeGreaterThan(100);
});

test('nothing that a bot has seen for one seat carries over to its move for another', () => {
  for (const seed of [21, 146, 196]) {
    const decisions = [];
    played(seed, (choose, { observation, chooser }) => {
      decisions.push({ observation: structuredClone(observation), chooser, move: choose() });
      return decisions.at(-1).move;
    });

    for (const { observation, chooser, move } of decisions.toReversed())
      expect(chooser(observation, QUICK)).toEqual(move);
  }
});

describe('a bot', () => {
  /** Asks the bot of a seat, after these moves from the deal. */
  const ask = (chooser, ...position) => chooser(seenBy(...position), 200);

  const green = () => begun({ hands: ['G9 G8 …', 'G1 G2 G7 -G …', 'G3 …', 'G4 …'], tasks: 'G2' });

  test("puts a crewmate's task into the trick that they are sure to win", () => {
    expect(ask(chooseMove, 1, green(), [0, 'PLAY_CARD G9'])).toEqual(parseMove('PLAY_CARD G2'));
  });

  test('communicates nothing once a card is led, even where the rules allow it', () => {
    const rules = { communicateAnyTime: true };
    const table = begun({ hands: ['G9 …', 'G2 -G …', 'G3 …', 'G4 …'], tasks: 'G2', rules });

    expect(ask(chooseCommunication, 1, table, [0, 'PLAY_CARD G9'])).toBeNull();
  });

  test('takes the task that it can win, and not the one that it holds and cannot', () => {
    const table = begun({ hands: ['G9 G8 P1 -P …', '…', '…', '…'], tasks: 'P1 G9' });

    expect(ask(chooseMove, 0, table)).toEqual(parseMove('TAKE_TASK G9'));
  });

  test('offers to win no trick with low cards, and not with high ones', () => {
    const hands = ['…', 'P1 P2 P3 B1 B2 B3 G1 G2 Y1 Y2', 'R1 R2 R3 P9 P8 B9 B8 G9 G8 Y9', '…'];
    const answerOf = (seat) => ask(chooseMove, seat, begun({ hands, mission: 5 })).answer;

    expect([answerOf(1), answerOf(2)]).toEqual(['GOOD', 'BAD']);
  });

  test('names the seat that volunteers', () => {
    const table = begun({ hands: ['…', '…', '…', '…'], mission: 5 });
    const answers = [
      [1, 'ANSWER BAD'],
      [2, 'ANSWER GOOD'],
      [3, 'ANSWER BAD'],
    ];

    expect(ask(chooseMove, 0, table, ...answers)).toEqual({ type: 'CHOOSE_SEAT', seat: 2 });
  });

  test('releases a lead that its seat was holding', () => {
    expect(ask(chooseMove, 1, green(), [1, 'HOLD'])).toEqual({ type: 'SKIP' });
  });
});
