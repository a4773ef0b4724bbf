import { playedByBots } from '../../harness/bot-crew.ts';
import { parseMove } from '../../harness/cards.ts';
import { range } from '../../harness/waiting.ts';
import { advise } from '../../src/bots/agent/advice/advise.ts';
import { reasonFor } from '../../src/bots/agent/advice/reason.ts';
import { chooseMove } from '../../src/bots/agent/choose.ts';
import { DECK, cardName } from '../../src/engine/pieces/cards.ts';
import { seenBy } from '../support/observations.ts';
import { attemptOf, shuffledTable } from '../support/random-play.ts';
import { begun, started } from '../support/table.ts';
import { chosen } from './deep-sea-tables.ts';

const green = (tasks = 'G2') =>
  begun({ hands: ['G9 G3 P1 P2 B1 -B …', 'G1 G2 G7 -G …', 'G4 Y9 -G …', 'G5 G6 G8 …'], tasks });

test.each([
  [0, 'PLAY_CARD G9', [], 'It leads the colour of your task green 2.'],
  [
    0,
    'PLAY_CARD B1',
    [],
    'It is your last blue card, so you are free to play any card when blue is led.',
  ],
  [
    1,
    'PLAY_CARD G2',
    ['G9'],
    "It puts a crewmate's task green 2 into a trick that its owner is winning.",
  ],
  [1, 'PLAY_CARD G7', ['G3'], 'It is the highest card of the trick so far.'],
  [1, 'PLAY_CARD G1', ['G3'], 'It leaves this trick, and the next lead, to another seat.'],
  [2, 'PLAY_CARD G4', ['G9', 'G2'], 'It is the only move that you have.'],
  [
    3,
    'PLAY_CARD G8',
    ['G9', 'G2', 'G4'],
    "It leaves a crewmate's task green 2 for its owner to win.",
  ],
  [3, 'PLAY_CARD G5', ['G3', 'G2', 'G4'], 'No card can save this trick.'],
  [1, 'COMMUNICATE G7', [], 'It tells the crew how high you can go in green.'],
  [2, 'COMMUNICATE G4', [], 'It tells the crew that you are out of green after one trick of it.'],
])('the reason for seat %i to %s after %j is: %s', (seat, move, trick, reason) => {
  const plays = trick.map((card, mover) => [mover, `PLAY_CARD ${card}`]);

  expect(reasonFor(seenBy(seat, green(), ...plays), parseMove(move))).toBe(reason);
});

test.each([
  ['G9', 'It wins the mission.'],
  ['G3', 'The bot sees no move that saves the attempt.'],
])(
  'after a lead of %s, the last card of a trick that ends the attempt says: %s',
  (lead, reason) => {
    const plays = [lead, 'G2', 'G4'].map((card, seat) => [seat, `PLAY_CARD ${card}`]);

    expect(advise(seenBy(3, green(), ...plays), 20).reason).toBe(reason);
  },
);

test.each([
  ['LEFT', 'A crewmate has asked to pass cards, and the bot would go along.'],
  ['NO', 'A crewmate has voted against passing cards, which settles it.'],
  ['ANY', 'The bot sees too little gain in passing cards to ask for it.'],
])("after a crewmate's vote of %s, the reason to go along is: %s", (vote, reason) => {
  const table = started({ hands: ['G9 …', '…', '…'], tasks: 'G9' });

  expect(advise(seenBy(0, table, [1, `VOTE_DISTRESS ${vote}`]), 1).reason).toBe(reason);
});

test('the chance is 0 in a trick that is lost, and between 0 and 1 in an open position', () => {
  const lost = ['G3', 'G2', 'G4'].map((card, seat) => [seat, `PLAY_CARD ${card}`]);
  const open = advise(seenBy(0, green('G2 P5 B5 Y5 P6 B6 Y6')), 200);

  expect(advise(seenBy(3, green(), ...lost), 200).chance).toBe(0);
  expect(open.chance).toBeGreaterThan(0);
  expect(open.chance).toBeLessThan(1);
});

test('in every phase of both games, the advice is legal and names no hidden card', () => {
  const attempts = [
    ...[4, 11, 22, 23, 39, 49, 99].map(attemptOf),
    { players: 5, rules: {}, mission: 25, seed: 1 },
    ...range(0, 7).map((seed) => ({
      edition: 'DEEP_SEA',
      players: 2 + (seed % 4),
      rules: {},
      mission: [6, 10, 12, 17, 19, 23, 26, 28][seed],
      seed,
    })),
  ];
  const phases = new Set();

  const predicting = chosen({ hands: ['…', '…', '…'], tasks: ['predict-hidden'], rules: {} });

  for (const { state, events } of [...attempts.map(shuffledTable), predicting]) {
    playedByBots({ table: state, events }, 1, (choose, { observation, chooser }) => {
      if (chooser !== chooseMove) return choose();
      const { move, chance, reason } = advise(observation, 1);
      const seen = JSON.stringify(observation.view);

      expect(observation.legalMoves).toContainEqual(move);
      expect([chance >= 0, chance <= 1]).toEqual([true, true]);
      expect(
        DECK.filter((card) => reason.includes(cardName(card)) && !seen.includes(card)),
      ).toEqual([]);
      phases.add(observation.view.phase);

      const made = choose();
      return made.vote ? { ...made, vote: 'LEFT' } : made;
    });
  }
  expect([...phases].sort().join(' ')).toBe(
    'CHOICE DISTRESS_PASS DISTRESS_VOTE DRAFT HANDOVER PREDICTION QUESTION SHARING TOKENS TRICKS WISHES',
  );
});
