import { seededPicker } from '../../harness/chance.ts';
import {
  decide,
  isRefusal,
  newTable,
  seededRandom,
  taskDeck,
  view,
} from '../../src/engine/index.ts';
import { TASK_COUNT, scriptsFor } from './scripts.ts';

const TASKS = taskDeck(4).filter(({ rule }) => !rule.predicted);
const MAX_TRIES = 20_000;

/** The cards of `scriptsFor`, with three tasks of Mission Deep Sea that the last trick completes. */
export function deepSeaScriptsFor(seed, count) {
  const pick = seededPicker(seed);

  return scriptsFor(seed, count).map((script) => {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const candidate = withTasks(
        script,
        Array.from({ length: TASK_COUNT }, () => pick(TASKS)),
      );
      if (isWonByLastCard(candidate)) return candidate;
    }
    throw new Error('No tasks fit a script.');
  });
}

function withTasks({ hands, leader, plays }, tasks) {
  const taskKeys = tasks.map(({ key }) => key);
  const difficulty = tasks.reduce((sum, task) => sum + task.difficulty, 0);

  return {
    edition: 'DEEP_SEA',
    start: { deal: { hands, taskKeys }, custom: { difficulty } },
    draft: taskKeys.map((taskKey, turn) => ({
      seat: (leader + turn) % 4,
      move: { type: 'TAKE_TASK', taskKey },
    })),
    plays,
  };
}

function isWonByLastCard({ edition, start, draft, plays }) {
  const cards = plays.map(({ seat, card }) => ({ seat, move: { type: 'PLAY_CARD', card } }));
  let result = decide(newTable({ players: 4, edition, rules: { distressSignal: false } }), {
    type: 'StartAttempt',
    mission: start.custom,
    deal: start.deal,
    random: seededRandom(0),
  });

  for (const step of [...draft, ...cards]) {
    if (isRefusal(result)) return false;
    result = decide(result.table, { type: 'MakeMove', ...step });
  }
  return !isRefusal(result) && view(result.table, null).attempt.outcome?.won === true;
}
