import type { Random } from '../../../../engine/offline/random.ts';
import type { Card } from '../../../../engine/pieces/cards.ts';
import type { Seat } from '../../../../engine/pieces/seats.ts';
import { suitMasksOf } from '../../../play/bits.ts';
import type { HandSampler } from '../../sampling/hand-sampler.ts';
import type { Evidence } from './evidence.ts';
import { Likelihood } from './likelihood.ts';

/** How many swaps are tried after a fresh deal, and then between one sample and the next. */
const FIRST_SWAPS = 60;
const SWAPS = 8;

/** Swaps of two cards cannot reach every deal, so the chain starts afresh after this many samples. */
const SAMPLES_A_CHAIN = 40;

/**
 * Deals the hidden cards in proportion to how well they explain the crewmates' choices. It uses the
 * Metropolis method: it swaps two cards, and keeps a worse deal only with the odds of the two.
 */
export class LikelyDeals {
  private readonly likelihoods = new Map<Seat, Likelihood>();
  private hands: Card[][] = [];
  /** The places in `hands` of the cards whose holder is not known. */
  private places: { seat: Seat; index: number }[] = [];
  private samples = 0;

  constructor(
    private readonly sampler: HandSampler,
    evidence: readonly Evidence[],
  ) {
    for (const seat of new Set(evidence.map(({ player }) => player)))
      this.likelihoods.set(seat, new Likelihood(evidence.filter(({ player }) => player === seat)));
  }

  /** The hidden cards of each seat. The next call changes these arrays. */
  next(random: Random): Card[][] {
    if (this.likelihoods.size === 0) return this.sampler.deal(random);

    const isFresh = this.samples++ % SAMPLES_A_CHAIN === 0;
    if (isFresh) this.startAfresh(random);

    const swaps = this.places.length === 0 ? 0 : isFresh ? FIRST_SWAPS : SWAPS;
    for (let count = 0; count < swaps; count++) this.trySwap(random);
    return this.hands;
  }

  private startAfresh(random: Random): void {
    this.hands = this.sampler.deal(random);
    this.places = this.hands.flatMap((hand, seat) =>
      hand.flatMap((card, index) =>
        this.sampler.holdersOf(card).length > 1 ? { seat, index } : [],
      ),
    );
  }

  private trySwap(random: Random): void {
    const { hands, places, sampler } = this;
    const one = places[Math.floor(random() * places.length)]!;
    const other = places[Math.floor(random() * places.length)]!;
    const [given, taken] = [hands[one.seat]![one.index]!, hands[other.seat]![other.index]!];

    if (one.seat === other.seat) return;
    if (!sampler.holdersOf(given).includes(other.seat)) return;
    if (!sampler.holdersOf(taken).includes(one.seat)) return;

    const likelihood = (): number => this.likelihoodOf(one.seat) * this.likelihoodOf(other.seat);
    const before = likelihood();
    hands[one.seat]![one.index] = taken;
    hands[other.seat]![other.index] = given;
    if (sampler.fits(hands) && random() * before < likelihood()) return;

    hands[one.seat]![one.index] = given;
    hands[other.seat]![other.index] = taken;
  }

  private likelihoodOf(seat: Seat): number {
    return this.likelihoods.get(seat)?.of(suitMasksOf(this.hands[seat]!)) ?? 1;
  }
}
