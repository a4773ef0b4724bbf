import { fillHands, handSizes } from '../../harness/cards.ts';

export const DEEP_SEA = { edition: 'DEEP_SEA' };

export function deepSeaCrew(host, count = 3, rules = {}) {
  return host.crew(count, { distressSignal: false, ...rules }, DEEP_SEA);
}

/** A deal from hands that are written in part. Seat 0 is the captain. */
export function dealOf(hands, taskKeys) {
  const written = hands.map((hand, seat) => (seat === 0 ? `R4 ${hand}` : hand));
  return { hands: fillHands(written, handSizes(hands.length)), taskKeys };
}

/** Seat 0 has seven green cards, and each other seat has one. */
export const HANDS = ['G9 G8 G7 G6 G5 G4 G3 P9 …', 'G1 P1 P2 -G …', 'G2 P3 P4 -G …'];

/** Three tasks of difficulty 6 in all, which the first tricks of green do not decide. */
export const QUIET_TASKS = ['last-trick', 'pink-1-green-7', 'blue-6-yellow-7'];

/** Plays mission 14 up to the first lead. Nobody volunteers, so seat 0 has every task. */
export async function timedAttempt(crew) {
  await crew.start({ mission: 14, deal: dealOf(HANDS, QUIET_TASKS) });
  await crew.move(1, 'ANSWER NO');
  return crew.move(2, 'ANSWER NO');
}
