import { hintFor } from '../../../engine/attempt/communication.ts';
import type { Random } from '../../../engine/offline/random.ts';
import type { Card } from '../../../engine/pieces/cards.ts';
import { deckOf } from '../../../engine/pieces/deck.ts';
import type { Seat } from '../../../engine/pieces/seats.ts';
import type { Observation } from '../observation.ts';
import type { HandConstraints } from './hand-constraints.ts';

/**
 * Some constraints can only be checked after dealing. After this many tries, the last deal is used
 * even if it breaks one.
 */
const MAX_TRIES = 200;

interface Hidden {
  readonly card: Card;
  readonly seats: readonly Seat[];
}

/** Randomly deals the cards that one seat cannot see, within the constraints. */
export class HandSampler {
  private readonly hidden: Hidden[];
  private readonly holders: Map<Card, readonly Seat[]>;
  /** For each seat, the number of hidden cards that it holds. */
  private readonly capacity: number[];

  constructor(
    private readonly observation: Observation,
    private readonly constraints: HandConstraints,
  ) {
    const { crew, hand, tricks, currentTrick } = observation.view;
    const played = [...tricks, ...(currentTrick ? [currentTrick] : [])].flatMap(
      ({ plays }) => plays,
    );
    const seen = new Set([
      ...(hand ?? []),
      ...crew.flatMap(({ faceUp }) => faceUp),
      ...played.map(({ card }) => card),
    ]);

    this.capacity = crew.map(({ seat, cardCount, faceUp }) =>
      seat === observation.seat ? 0 : cardCount - faceUp.length,
    );
    this.hidden = deckOf(observation.setup)
      .filter((card) => !seen.has(card))
      .map((card) => ({ card, seats: this.seatsFor(card) }))
      .sort((a, b) => a.seats.length - b.seats.length);
    this.holders = new Map(this.hidden.map(({ card, seats }) => [card, seats]));
  }

  /** The seats that may hold a hidden card. */
  holdersOf(card: Card): readonly Seat[] {
    return this.holders.get(card)!;
  }

  /** Returns a random set of hidden cards for each seat. */
  deal(random: Random): Card[][] {
    let hands = this.dealOnce(random);
    for (let tries = 1; tries < MAX_TRIES && !this.fits(hands); tries++)
      hands = this.dealOnce(random);
    return hands;
  }

  private seatsFor(card: Card): Seat[] {
    const holder = this.constraints.holders.get(card);
    if (holder !== undefined) return [holder];
    return [...this.capacity.keys()].filter(
      (seat) => this.capacity[seat]! > 0 && !this.constraints.lacks[seat]!.has(card),
    );
  }

  /** Puts each card in a random free slot of a hand that may hold it. */
  private dealOnce(random: Random): Card[][] {
    const hands: Hidden[][] = this.capacity.map(() => []);
    const free = (seat: Seat): number => this.capacity[seat]! - hands[seat]!.length;

    for (const hidden of this.hidden) {
      let place = random() * hidden.seats.reduce((places, seat) => places + free(seat), 0);
      const seat = hidden.seats.find((candidate) => (place -= free(candidate)) < 0);

      if (seat !== undefined) hands[seat]!.push(hidden);
      else if (!this.placeByMovingOthers(hidden, hands, new Set()))
        throw new Error('No deal fits the constraints.');
    }
    return hands.map((hand) => hand.map(({ card }) => card));
  }

  /**
   * If every hand that may hold this card is full, moves other cards to free a slot (an augmenting
   * path). Returns false if that is impossible.
   */
  private placeByMovingOthers(hidden: Hidden, hands: Hidden[][], tried: Set<Seat>): boolean {
    for (const seat of hidden.seats) {
      if (tried.has(seat)) continue;
      tried.add(seat);

      const hand = hands[seat]!;
      const place =
        hand.length < this.capacity[seat]!
          ? hand.length
          : hand.findIndex((other) => this.placeByMovingOthers(other, hands, tried));
      if (place < 0) continue;
      hand[place] = hidden;
      return true;
    }
    return false;
  }

  /** Checks the constraints that depend on a whole hand. */
  fits(hands: readonly Card[][]): boolean {
    const { communications, lackedBeforeDraw } = this.constraints;

    const areTrue = communications.every(({ seat, card, hint, playedSince }) => {
      if (seat === this.observation.seat) return true;
      const said = hintFor([...hands[seat]!, ...playedSince], card);
      return hint === null ? said !== null : said === hint;
    });
    return (
      areTrue &&
      lackedBeforeDraw.every(
        (lacked, seat) => hands[seat]!.filter((card) => lacked.has(card)).length <= 1,
      )
    );
  }
}
