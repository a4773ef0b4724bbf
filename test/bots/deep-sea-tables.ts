import { fillHands, handSizes } from '../../harness/cards.ts';
import { seededRandomness } from '../../harness/chance.ts';
import { TASK_KEYS } from '../../src/engine/deep-sea/tasks/deck.ts';
import { predictionKindOf, totalDifficulty } from '../../src/engine/deep-sea/tasks/facts.ts';
import { drawnTasks } from '../../src/engine/tasks/task.ts';
import { evolve } from '../../src/engine/table.ts';
import { TestTable, custom } from '../support/table.ts';

/** The 96 tasks by their keys, and the missions without tasks by their numbers. */
export const GOALS = [...TASK_KEYS, 8, 12, 21, 23, 27];

/** A shuffled deal of a mission, given by its number or as the fields of a custom one. */
export function shuffled({ players, mission, seed, rules = {}, deal = null }) {
  return new TestTable(players, { distressSignal: false, ...rules }, 'DEEP_SEA').do({
    type: 'StartAttempt',
    mission: typeof mission === 'number' ? { kind: 'LOGBOOK', number: mission } : custom(mission),
    deal,
    randomness: seededRandomness(seed),
  });
}

/** A chosen deal for three to five players, in which seat 0 is the captain. */
export function chosen({ hands, tasks = [], mission, rules, ...fields }) {
  const written = hands.map((hand, seat) => (seat === 0 ? `R4 ${hand}` : hand));

  return shuffled({
    players: hands.length,
    mission: mission ?? { difficulty: totalDifficulty(tasks, hands.length), ...fields },
    seed: 0,
    rules,
    deal: { hands: fillHands(written, handSizes(hands.length)), taskKeys: tasks },
  });
}

/**
 * A shuffled deal with exactly these goals, ready for the first lead. The tasks go to the seats
 * after the captain in turn, whether or not the rules would have dealt them together.
 */
export function withGoals(goals, players, seed) {
  const mission = goals.find((goal) => typeof goal === 'number') ?? { difficulty: 1 };
  const { state } = shuffled({ players, mission, seed });
  const { commander, hands } = state.attempt;

  const taskKeys = goals.filter((goal) => typeof goal === 'string');
  const tasks = drawnTasks({ taskKeys }).map((task, index) => ({
    ...task,
    owner: (commander + 1 + (index % (hands.length - 1))) % hands.length,
    prediction: predictionKindOf(task.id) && seed % 4,
  }));
  return evolve(
    { ...state, attempt: { ...state.attempt, tasks } },
    { type: 'PhaseStarted', phase: 'TRICKS' },
  );
}
