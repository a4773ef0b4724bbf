import { card } from '../../harness/cards.ts';
import { seededRandomness } from '../../harness/chance.ts';
import { deepSeaMission } from '../../src/engine/deep-sea/missions/catalog.ts';
import { DEEP_SEA_1 } from '../../src/engine/deep-sea/ruleset.ts';
import { totalDifficulty } from '../../src/engine/deep-sea/tasks/facts.ts';
import { evolve } from '../../src/engine/table.ts';
import { winningPlay } from './referee.ts';
import { TestTable, wholeHands } from './table.ts';

/** A table of Mission Deep Sea. It has no distress signal unless `rules` asks for it. */
export function seaTable(players, rules = {}) {
  return new TestTable(players, { distressSignal: false, ...rules }, 'DEEP_SEA');
}

/**
 * A chosen deal, at its first step. `tasks` holds keys, and `hands` are written as for `started`,
 * unless `dealtHands` gives them whole. With no `mission` number, it plays a mission of the other
 * fields, as difficult as the tasks.
 */
export function seaStarted({
  players = 4,
  hands = Array(players).fill('…'),
  tonoja = {},
  dealtHands,
  tasks = '',
  mission,
  captain = 0,
  rules,
  seed = 0,
  randomness = seededRandomness(seed),
  ...fields
}) {
  const table = seaTable(hands.length, rules);
  const written = hands.map((hand, seat) =>
    seat === captain && !hands.join().includes('R4') ? `R4 ${hand}` : hand,
  );
  const taskKeys = tasks.split(' ').filter(Boolean);
  const deal = { hands: dealtHands ?? wholeHands(table.state.setup, written, tonoja), taskKeys };

  const difficulty = totalDifficulty(taskKeys, deal.hands.length);
  const missions = mission ? DEEP_SEA_1.missions : [deepSeaMission({ difficulty, ...fields })];

  return table.do({
    type: 'StartAttempt',
    mission: { kind: 'LOGBOOK', number: mission ?? 1 },
    deal,
    randomness,
    ruleset: { ...DEEP_SEA_1, missions },
  });
}

/**
 * A chosen deal, ready for the first lead. `tasks` maps each key to its owner, and `predictions`
 * maps a key to its number.
 */
export function seaDealt({ tasks, predictions = {}, ...fields }) {
  const table = seaStarted({ assignment: 'FREE', ...fields, tasks: Object.keys(tasks).join(' ') });
  const given = Object.entries(tasks).map(([key, seat]) => ({
    type: 'TasksGiven',
    seat,
    taskKeys: [key],
  }));
  const predicted = Object.entries(predictions).map(([taskKey, prediction]) => ({
    type: 'Predicted',
    seat: tasks[taskKey],
    taskKey,
    prediction,
    hidden: taskKey === 'predict-hidden',
  }));

  const events = [...given, ...predicted, { type: 'PhaseStarted', phase: 'TRICKS' }];
  table.state = events.reduce(evolve, table.state);
  return table;
}

/**
 * Deals so that these tricks can be played, and plays them. Each lists its cards by seat, as in
 * 'P9 P1 B2 P3, G1 G2 G3 G4'. The captain leads first, and so holds submarine 4.
 */
export function seaPlayed(text, { captain = 0, held = [], ...fields }) {
  const tricks = text.split(', ').map((trick) => trick.split(' '));
  const hands = tricks[0].map((_, seat) => held[seat] ?? '');
  const inOrderOfPlay = [];
  let leader = captain;

  for (const names of tricks) {
    const seats = names.map((_, turn) => (leader + turn) % names.length);
    const [led] = names[leader];

    for (const seat of seats) {
      hands[seat] += names[seat][0] === led ? ` ${names[seat]}` : ` ${names[seat]} -${led}`;
      inOrderOfPlay.push(names[seat]);
    }
    leader = winningPlay(seats.map((seat) => ({ seat, card: card(names[seat]) }))).seat;
  }

  const table = fields.mission ? seaStarted : seaDealt;
  return table({ hands, captain, ...fields }).play(inOrderOfPlay.join(' '));
}

/**
 * Plays four seats' tricks so that they go to these winners, as in '1 1 0 3'. The first eight are
 * won by P4, P8, B4, B8, … Y8. The captain is the winner of the tenth, or else seat 0.
 */
export function seaWonBy(text, fields) {
  const given = text.split(' ').map(Number);
  const winners = Array.from({ length: 10 }, (_, index) => given[index] ?? 0);
  const around = (first, names) => names.map((_, seat) => names[(seat + 4 - first) % 4]);

  const plain = ['P', 'B', 'G', 'Y']
    .flatMap((suit) => [4, 8].map((top) => [0, 1, 2, 3].map((step) => suit + (top - step))))
    .map((names, index) => around(winners[index], names));

  // The ninth trick has the nines, and goes to its leader unless another seat plays submarine 1.
  const [leader, ninthWinner, captain] = winners.slice(7);
  const nines = around(leader, ['P9', 'B9', 'G9', 'Y9']);
  const isTrumped = ninthWinner !== leader;
  const ninth = isTrumped ? nines.with(ninthWinner, 'R1') : nines;
  const tenth = around(captain, ['R4', 'R3', 'R2', isTrumped ? nines[ninthWinner] : 'R1']);

  const tricks = [...plain, ninth, tenth];
  const held = [0, 1, 2, 3].map((seat) =>
    tricks
      .slice(given.length)
      .map((names) => names[seat])
      .join(' '),
  );
  const played = tricks.slice(0, given.length).map((names) => names.join(' '));
  return seaPlayed(played.join(', '), { ...fields, captain, held });
}
