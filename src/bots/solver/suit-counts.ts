import { NONE, ROCKETS, SUITS, suitAt } from '../play/bits.ts';
import type { Encoding } from './encoding.ts';
import type { Formula } from './sat/formula.ts';
import { FALSE, type Literal, TRUE, not } from './sat/literals.ts';

/**
 * Redundant clauses that count how many cards of each suit a seat has played. Without them, the
 * solver must prove anew for each choice of cards that a seat cannot run out of a suit in time.
 */
export function countSuits(encoding: Encoding): void {
  const { formula, board, cards, tricks } = encoding;

  for (let seat = 0; seat < board.terms.seats; seat++) {
    const hand = cards.filter((live) => live.seat === seat);
    // JARVIS follows suit with its face-up cards only, so its counts decide nothing.
    if (hand.some(({ cover }) => cover !== NONE)) continue;

    const plays = Array.from({ length: SUITS }, (_, suit) => countSuit(encoding, seat, suit));
    for (const trick of tricks) {
      const suits = plays.map((ofSuit) => ofSuit[trick]!);
      formula.exactly(1, suits);
    }
  }
}

/** Returns a literal for each trick, which is true if the seat plays this suit in it. */
function countSuit(encoding: Encoding, seat: number, suit: number): Literal[] {
  const { formula, board, tricks, suitsLed } = encoding;
  const hand = encoding.cards.filter((live) => live.seat === seat);
  const held = hand.filter(({ card }) => suitAt(card) === suit);
  const plays = tricks.map((trick) => formula.or(held.map(({ playedIn }) => playedIn[trick]!)));
  if (held.length === 0) return plays;

  const counts = runningCounts(formula, plays, held.length);
  for (const trick of tricks) {
    const played = counts[trick]!;
    const wasVoid = counts[trick - 1]?.at(-1) ?? FALSE;
    formula.where([wasVoid], not(plays[trick]!));
    if (!board.terms.rocketsAnyTime || suit === ROCKETS) {
      formula.where([suitsLed[trick]![suit]!], plays[trick]!, wasVoid);
    }

    const gone = held.map(({ goneBy }) => goneBy[trick]!);
    formula.where(gone, played.at(-1)!);
    for (const isGone of gone) {
      formula.where([played.at(-1)!], isGone);
      formula.where([isGone], played[0]!);
    }

    const cardsLeft = hand.length - 1 - trick;
    if (held.length > cardsLeft) formula.anyOf(played[held.length - 1 - cardsLeft]!);
  }
  return plays;
}

/** `counts[place][n]` is true if more than n of the literals up to that place are. */
function runningCounts(formula: Formula, literals: readonly Literal[], most: number): Literal[][] {
  let before = Array<Literal>(most).fill(FALSE);

  return literals.map((literal, place) => {
    const after = before.map((_, count) => (count > place ? FALSE : formula.variable()));
    for (const [count, isReached] of after.entries()) {
      const oneFewer = before[count - 1] ?? TRUE;
      formula.where([before[count]!], isReached);
      formula.where([oneFewer, literal], isReached);
      formula.where([isReached], oneFewer);
      formula.where([isReached], before[count]!, literal);
    }
    return (before = after);
  });
}
