import { playedByBots } from '../../harness/bot-crew.ts';
import { EFFORTS } from '../../src/bots/agent/choose.ts';
import { ANALYSIS_NODES } from '../../src/bots/analysis/analyze.ts';
import { MAX_FOR_ONE_POSITION } from '../../src/bots/analysis/bounds.ts';
import { solve } from '../../src/bots/solver/solve.ts';
import { seededRandom } from '../../src/engine/offline/random.ts';
import { dealt, withTasksDrafted } from './deals.ts';
import { report, secondsAt, seedsOf, spreadOf, timed, timing } from './measuring.ts';
import { Share } from './share.ts';

const DEALS = 300;
const ATTEMPTS = 100;
const TO_WIN = { 5: 0.8, 10: 0.55, 15: 0.3 };

export function solver() {
  const runs = seedsOf('deals of difficulty 10', DEALS).map((seed) => {
    const attempt = withTasksDrafted(10, seed);
    return timed(() => solve(attempt, ANALYSIS_NODES * MAX_FOR_ONE_POSITION));
  });

  const winnable = new Share(runs, ({ result }) => result.verdict === 'WINNABLE');
  const decided = new Share(runs, ({ result }) => result.verdict !== 'UNKNOWN');
  console.log(`Proved winnable at difficulty 10: ${winnable}`);
  report(`Decided within the budget: ${decided}. ${spreadOf(runs)}`, '95%', decided.value >= 0.95);
}

export function bots() {
  const moves = [];
  const isWon = (attempt) =>
    playedByBots(attempt, EFFORTS.FULL, timing(moves)).table.attempt.outcome.won;

  for (const [difficulty, target] of Object.entries(TO_WIN)) {
    const won = new Share(seedsOf(`four bots at difficulty ${difficulty}`, ATTEMPTS), (seed) =>
      isWon(dealt(4, { difficulty: Number(difficulty) }, seededRandom(seed), 'DEEP_SEA')),
    );
    report(
      `Won by four bots at difficulty ${difficulty}: ${won}`,
      `${Math.round(target * 100)}%`,
      won.value >= target,
    );
  }

  const results = seedsOf('deep sea missions', 50).map((seed, index) =>
    isWon(dealt(2 + (index % 4), index + 1, seededRandom(seed), 'DEEP_SEA')),
  );
  console.log('Each mission tried once, at tables of 2 to 5 in turn:');
  console.log(`  Won of missions 1 to 32: ${new Share(results.slice(0, 32), Boolean)}`);
  console.log(`  Won of missions 33 to 50: ${new Share(results.slice(32), Boolean)}`);

  report(
    `CPU for ${moves.length} decisions. ${spreadOf(moves)}`,
    'under 1 s at the 99th',
    secondsAt(moves, 99) < 1,
  );
}
