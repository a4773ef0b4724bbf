import { decide } from '../../src/engine/decide.ts';
import { legalMoves } from '../../src/engine/legal-moves.ts';
import { randomnessFrom, seededRandom } from '../../src/engine/offline/random.ts';
import { waitingFor } from '../../src/engine/phases/phases.ts';
import { PUBLISHED_RULES } from '../../src/engine/rulesets/house-rules.ts';
import { newTable } from '../../src/engine/table.ts';

/**
 * Starts an attempt with a shuffled deal. `mission` is a mission's number,
 * or `{ taskCount }` or `{ difficulty }` for drafted tasks with no tokens.
 */
export function dealt(players, mission, random, edition = 'PLANET_NINE', distressSignal = false) {
  const custom = { tokens: [], assignment: 'DRAFT', deadZone: false, disruption: null, ...mission };

  return decide(newTable({ players, rules: { ...PUBLISHED_RULES, distressSignal } }, edition), {
    type: 'StartAttempt',
    mission:
      typeof mission === 'number'
        ? { kind: 'LOGBOOK', number: mission }
        : { kind: 'CUSTOM', custom },
    deal: null,
    randomness: randomnessFrom(random),
  });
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

/**
 * A four-player attempt of Mission Deep Sea at its first trick. Each seat drafts the first task that
 * it may take, and any prediction is two tricks.
 */
export function withTasksDrafted(difficulty, seed) {
  let { table } = dealt(4, { difficulty }, seededRandom(seed), 'DEEP_SEA');

  while (table.attempt.phase !== 'TRICKS') {
    const [seat] = waitingFor(table.attempt);
    const move = legalMoves(table, seat).find(({ prediction = 2 }) => prediction === 2);
    ({ table } = decide(table, { type: 'MakeMove', seat, move }));
  }
  return table.attempt;
}
