import type { Hand } from '../features/of-task.ts';
import type { Evidence } from './evidence.ts';

/**
 * A bot does not know how a crewmate plays. It allows for three kinds, each with its share of all
 * crewmates and the share of its moves that are random. So no choice rules a hand out, and a
 * crewmate whose choices fit no hand is soon read less.
 */
const CREWMATES = [
  { share: 0.6, slips: 0.06 },
  { share: 0.3, slips: 0.4 },
  { share: 0.1, slips: 1 },
];

/** Silence is often no choice at all, because the lead came too soon. */
const SLIPS_INTO_SILENCE = 0.25;

/** How well each hand that one crewmate might hold explains that crewmate's choices. */
export class Likelihood {
  private readonly known = new Map<number, number>();

  constructor(private readonly evidence: readonly Evidence[]) {}

  of(hand: Hand): number {
    const key = hand.reduce((bits, mask) => bits * 2 ** 9 + mask, 0);
    const likelihood = this.known.get(key) ?? this.workOut(hand);
    this.known.set(key, likelihood);
    return likelihood;
  }

  private workOut(hand: Hand): number {
    const products = CREWMATES.map(({ share }) => share);

    for (const { kind, playedSince, chancesWith } of this.evidence) {
      const { byNetwork, atRandom } = chancesWith(
        hand.map((mask, suit) => mask | playedSince[suit]!),
      );
      const least = kind === 'SILENCE' ? SLIPS_INTO_SILENCE : 0;

      for (let index = 0; index < CREWMATES.length; index++) {
        const slips = Math.max(CREWMATES[index]!.slips, least);
        products[index]! *= (1 - slips) * byNetwork + slips * atRandom;
      }
    }
    return products.reduce((sum, product) => sum + product);
  }
}
