// A bot needs a moment to decide what to communicate, and a person could lead before then. So one
// bot holds each lead that may be a person's, on behalf of all the bots.

import { type Attempt, playerFor } from '../engine/attempt/attempt.ts';
import { sharedCommunicationsLeft } from '../engine/attempt/communication.ts';
import { judgeMove } from '../engine/moves/move-rules.ts';
import { isRefusal } from '../engine/moves/refusal.ts';
import { trickCount } from '../engine/pieces/deck.ts';
import type { Seat } from '../engine/pieces/seats.ts';
import { seatToPlay, winningPlay } from '../engine/pieces/trick.ts';

/** The bot that should hold the coming lead now, or null. It is the last to be asked to speak. */
export function botToHold(attempt: Attempt, bots: readonly Seat[]): Seat | null {
  if (bots.length === 0 || hasHeld(attempt, bots)) return null;
  if (!isWorthHolding(attempt) || !mayBePersonsLead(attempt, bots)) return null;
  return bots.findLast((seat) => !isRefusal(judgeMove(attempt, seat, { type: 'HOLD' }))) ?? null;
}

/** True once the bots have held the coming lead and released it, so that they have had their say. */
export function haveHadTheirSay(attempt: Attempt, bots: readonly Seat[]): boolean {
  return hasHeld(attempt, bots) && !bots.some((seat) => attempt.holding.includes(seat));
}

/** The hold of a bot that the commander has silenced lapses, and does not count. */
function hasHeld({ holding, heldSinceLead, roles }: Attempt, bots: readonly Seat[]): boolean {
  return bots.some(
    (seat) => holding.includes(seat) || (heldSinceLead.includes(seat) && roles[seat] !== 'SILENT'),
  );
}

function isWorthHolding(attempt: Attempt): boolean {
  const { mission, setup, trick } = attempt;
  const coming = trick ? trick.number + Number(trick.plays.length > 0) : 1;
  const isLeftToPeople = coming === 1 && sharedCommunicationsLeft(attempt) === 1;

  // In the last trick, nobody has a choice that a communication could guide.
  return coming >= (mission.disruption ?? 1) && coming < trickCount(setup) && !isLeftToPeople;
}

/**
 * During a trick, this is false until the last bot is to play. If a bot has beaten every person's
 * card by then, no hold is needed.
 */
function mayBePersonsLead(attempt: Attempt, bots: readonly Seat[]): boolean {
  const { trick, commander, hands } = attempt;
  const isPersons = (seat: Seat): boolean => !bots.includes(playerFor(attempt, seat));
  if (!trick || trick.plays.length === 0) return isPersons(trick?.leader ?? commander);

  const mover = seatToPlay(trick, hands.length);
  const toCome = Array.from(
    { length: hands.length - trick.plays.length },
    (_, place) => (mover + place) % hands.length,
  );
  return toCome.slice(1).every(isPersons) && [winningPlay(trick).seat, ...toCome].some(isPersons);
}
