import { percentile } from '../rig/statistics.ts';

// Nothing was trained or tuned on these seeds.
export const seedsOf = (name, count) =>
  Array.from({ length: count }, (_, index) => `report ${name} ${index}`);

export function timed(work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}

export function report(figure, target, isMet) {
  console.log(`${figure}\n  Target ${target}: ${isMet ? 'met' : 'MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

export function secondsAt(runs, rank) {
  const times = runs.map(({ seconds }) => seconds);
  return percentile(times, rank);
}

export function spreadOf(runs) {
  const [median, high, most] = [50, 99, 100].map((rank) => secondsAt(runs, rank).toFixed(3));
  return `Median ${median} s, 99th percentile ${high} s, longest ${most} s`;
}

/** A `think` for `playedByBots` that gathers the CPU time of each decision in `moves`. */
export function timing(moves) {
  return (choose) => {
    const move = timed(choose);
    moves.push(move);
    return move.result;
  };
}
