import { solve } from '../../src/bots/solver/solve.ts';
import baseline from './baseline.json';
import { withTasksDealtOut } from './deals.ts';
import { analyseLoss, atFirstLead, printLosses } from './losses.ts';
import { report, secondsAt, seedsOf, spreadOf, timed, timing } from './measuring.ts';
import { Share } from './share.ts';
import { TRIALS, play } from './trials.ts';

export { distress } from './distress.ts';

const DEALS = 1000;
const PLENTY = 50_000_000;

/** The share of winnable deals that de Jong published, by number of tasks, to a whole percent. */
const PUBLISHED = { 1: 1, 5: 0.96, 10: 0.69 };
const TO_WIN = { '1 task': 0.9, '3 tasks': 0.65, '6 tasks': 0.83 };
const FOUR_TO_WIN = 0.66;
const GAIN_TARGET = '8 points above the baseline';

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
  const moves = [];
  for (const [name, target] of Object.entries(TO_WIN)) {
    const { won } = measure(name, moves);
    report(`Won by four bots with ${name}: ${won}`, `${target * 100}%`, won.value >= target);
  }
  reportTime(moves);
}

export function standIn() {
  const moves = [];
  const { won, before } = measure('6 tasks and a stand-in', moves);
  report(`Won with 6 tasks by three bots and a stand-in: ${won}`, GAIN_TARGET, gains(won, before));
  reportTime(moves);
}

export function missions(sizes) {
  const [moves, losses] = [[], []];

  for (const players of sizes) {
    const { won, before, lost } = measure(`missions of ${players}`, moves);
    const figure = `Won of the 50 missions at a table of ${players}: ${won}`;
    if (players === 4) report(figure, `${FOUR_TO_WIN * 100}%`, won.value >= FOUR_TO_WIN);
    else report(figure, GAIN_TARGET, gains(won, before));

    const analysed = lost.map(analyseLoss);
    const decided = new Share(analysed, ({ finding }) => finding !== 'UNKNOWN');
    report(`Lost attempts that the analysis decided: ${decided}`, '98%', decided.value >= 0.98);
    losses.push(...analysed);
  }
  printLosses(losses);
  reportTime(moves);
}

/** Plays a set of trials, and prints the baseline's result on the same deals. */
function measure(name, moves) {
  const played = TRIALS[name].map((trial) => play(trial, timing(moves)));
  const isWon = ({ table }) => table.attempt.outcome.won;
  const before = new Share([...baseline.wins[name]], (digit) => digit === '1');
  const lost = played.filter((each) => !isWon(each));

  const doomed = lost.filter((each) => solve(atFirstLead(each), PLENTY).verdict === 'LOST');
  const winnable = new Share(played, (each) => !doomed.includes(each));
  console.log(`${name}, baseline ${baseline.commit}: ${before}`);
  console.log(`${name}, not proved lost at the first lead, with all hands open: ${winnable}`);
  return { won: new Share(played, isWon), before, lost };
}

function gains(won, before) {
  return won.value >= before.value + 0.08 - 1e-9;
}

function reportTime(moves) {
  report(
    `CPU for ${moves.length} decisions. ${spreadOf(moves)}`,
    'under 1 s at the 99th',
    secondsAt(moves, 99) < 1,
  );
}
