import { seededRandomness } from '../../harness/chance.ts';
import { deepSeaMission } from '../../src/engine/deep-sea/missions/catalog.ts';
import { DEEP_SEA_1 } from '../../src/engine/deep-sea/ruleset.ts';
import { totalDifficulty } from '../../src/engine/deep-sea/tasks/facts.ts';
import { evolve } from '../../src/engine/table.ts';
import { TestTable, wholeHands } from './table.ts';

/** A table of Mission Deep Sea. It has no distress signal unless `rules` asks for it. */
export function seaTable(players, rules = {}) {
  return new TestTable(players, { distressSignal: false, ...rules }, 'DEEP_SEA');
}

/**
 * A chosen deal, at its first step. `tasks` holds keys, and hands are written as for `started`.
 * With no `mission` number, it plays a mission of the other fields, as difficult as the tasks.
 */
export function seaStarted({
  players = 4,
  hands = Array(players).fill('…'),
  tonoja = {},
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
  const deal = { hands: wholeHands(table.state.setup, written, tonoja), taskKeys };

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
