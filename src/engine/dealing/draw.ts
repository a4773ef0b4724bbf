import { type Attempt, handOf, seatsOf } from '../attempt/attempt.ts';
import { communicationsOf } from '../attempt/communication.ts';
import type { AttemptEvent } from '../events/all-events.ts';
import { type Mission, specialOf } from '../missions/mission.ts';
import type { Card } from '../pieces/cards.ts';
import { faceDown, isJarvis, seatCount } from '../pieces/jarvis.ts';
import { type Seat, allSeats, ofSeat } from '../pieces/seats.ts';
import type { Setup } from '../rulesets/house-rules.ts';
import type { Randomness } from './shuffle.ts';

/** Divisible by every hand size up to 14, so that `lot % size` has no modulo bias. */
const LOT_RANGE = 360_360;

/**
 * Generates, at the deal, one secret random number (a lot) per seat for the later draw from a
 * neighbour. Moves then need no randomness, and an audit can check the draw against the deal's
 * seed.
 */
export function drawRandomness(
  setup: Setup,
  mission: Mission,
  randomness: Randomness,
): AttemptEvent[] {
  if (!specialOf(mission, 'DRAW_FROM_NEIGHBOR')) return [];

  const below = randomness('draw');
  return [{ type: 'LotsCast', lots: allSeats(seatCount(setup)).map(() => below(LOT_RANGE)) }];
}

/** Returns the event for the draw from a neighbour if it is due now, and otherwise no events. */
export function dueDraw(attempt: Attempt): AttemptEvent[] {
  const afterTrick = specialOf(attempt.mission, 'DRAW_FROM_NEIGHBOR')?.afterTrick;
  if (attempt.tricks.length !== afterTrick || attempt.drawn.length > 0) return [];

  const cards = seatsOf(attempt).map((seat) => {
    const candidates = drawable(attempt, seat);
    return candidates[ofSeat(attempt.lots, seat) % candidates.length] as Card;
  });
  const pile = attempt.piles.findIndex(({ down }) => cards.some((card) => card === down));
  return [{ type: 'CardsDrawn', cards, pile: pile < 0 ? null : pile }];
}

function drawable(attempt: Attempt, seat: Seat): readonly Card[] {
  if (isJarvis(attempt.setup, seat)) return faceDown(attempt.piles);

  const [shown] = communicationsOf(attempt, seat);
  return handOf(attempt, seat).filter((card) => card !== shown?.card);
}
