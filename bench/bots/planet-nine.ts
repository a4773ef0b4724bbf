import { solve } from '../../src/bots/solver/solve.ts';
import { seededRandom } from '../../src/engine/offline/random.ts';
import { dealt, withTasksDealtOut } from './deals.ts';
import { report, secondsAt, seedsOf, spreadOf, timed, timedCrew } from './measuring.ts';
import { Share } from './share.ts';

const DEALS = 1000;
const ATTEMPTS = 200;
const PLENTY = 50_000_000;

/** The share of winnable deals that de Jong published, by number of tasks, to a whole percent. */
const PUBLISHED = { 1: 1, 5: 0.96, 10: 0.69 };
const TO_WIN = { 1: 0.9, 3: 0.65, 6: 0.35 };

export function solver() {
  for (const [tasks, published] of Object.entries(PUBLISHED)) {
    const runs = seedsOf(`deals of ${tasks}`, DEALS).map((seed) => {
      const attempt = withTasksDealtOut(Number(tasks), seed);
      return timed(() => solve(attempt, PLENTY));
    });

    const winnable = new Share(runs, ({ result }) => result.verdict === 'WINNABLE');
    const unknown = runs.filter(({ result }) => result.verdict === 'UNKNOWN').length;
    const agrees = winnable.low <= published + 0.005 && published - 0.005 <= winnable.high;
    report(
      `Winnable with ${tasks} tasks: ${winnable}, and ${unknown} unknown`,
      `${published * 100}%`,
      agrees,
    );
    if (tasks !== '10') continue;

    const quick = new Share(
      runs,
      ({ result, seconds }) => result.verdict !== 'UNKNOWN' && seconds <= 1,
    );
    report(`Decided within a second: ${quick}. ${spreadOf(runs)}`, '99%', quick.value >= 0.99);
  }
}

export function bots() {
  const { moves, isWon } = timedCrew();

  for (const [tasks, target] of Object.entries(TO_WIN)) {
    const won = new Share(seedsOf(`bots with ${tasks}`, ATTEMPTS), (seed) =>
      isWon(dealt(4, { taskCount: Number(tasks) }, seededRandom(seed))),
    );
    report(
      `Won by four bots with ${tasks} tasks: ${won}`,
      `over ${target * 100}%`,
      won.value > target,
    );
  }

  const missions = new Share(seedsOf('missions', 50), (seed, index) =>
    isWon(dealt(2 + (index % 4), index + 1, seededRandom(seed))),
  );
  console.log(`Won of the 50 missions, each tried once, at tables of 2 to 5 in turn: ${missions}`);
  report(
    `CPU for ${moves.length} moves. ${spreadOf(moves)}`,
    'under 1 s at the 99th',
    secondsAt(moves, 99) < 1,
  );
}
