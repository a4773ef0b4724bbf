import { decide } from '../../src/engine/decide.ts';
import { randomnessFrom, seededRandom } from '../../src/engine/offline/random.ts';
import { PUBLISHED_RULES } from '../../src/engine/rulesets/house-rules.ts';
import { newTable } from '../../src/engine/table.ts';

/**
 * Starts an attempt with a shuffled deal and no distress signal. `mission` is a mission's number,
 * or `{ taskCount }` or `{ difficulty }` for
 * drafted tasks with no tokens.
 */
export function dealt(players, mission, random, edition = 'PLANET_NINE') {
  const custom = { tokens: [], assignment: 'DRAFT', deadZone: false, disruption: null, ...mission };

  return decide(
    newTable({ players, rules: { ...PUBLISHED_RULES, distressSignal: false } }, edition),
    {
      type: 'StartAttempt',
      mission:
        typeof mission === 'number'
          ? { kind: 'LOGBOOK', number: mission }
          : { kind: 'CUSTOM', custom },
      deal: null,
      randomness: randomnessFrom(random),
    },
  );
}

/**
 * A four-player attempt at its first trick. Tasks are assigned in draw order, starting with the
 * commander.
 */
export function withTasksDealtOut(taskCount, seed) {
  let { table } = dealt(4, { taskCount }, seededRandom(seed));

  while (table.attempt.phase === 'DRAFT') {
    const { commander, draftTurns, tasks } = table.attempt;
    const move = { type: 'TAKE_TASK', card: tasks[draftTurns].id };
    ({ table } = decide(table, { type: 'MakeMove', seat: (commander + draftTurns) % 4, move }));
  }
  return table.attempt;
}
