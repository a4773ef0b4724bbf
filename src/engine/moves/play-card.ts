import { type Attempt, handOf, openTrick } from '../attempt.ts';
import { type Card, cardName, suitName, suitOf } from '../cards.ts';
import { awaitedHolders } from '../communication.ts';
import { type Refusal, refusal } from '../refusal.ts';
import type { Seat } from '../seats.ts';
import { ledSuit, seatToPlay } from '../trick.ts';
import { seatNames } from '../wording.ts';
import { checkInHand } from './hand-checks.ts';
import type { MoveOf, MoveRule } from './move.ts';

export const playCard: MoveRule<MoveOf<'PLAY_CARD'>> = {
  phases: ['TRICKS'],
  candidates: (attempt, seat) => handOf(attempt, seat).map((card) => ({ type: 'PLAY_CARD', card })),
  label: (_attempt, _seat, { card }) => `Play ${cardName(card)}`,

  judge(attempt, seat, { card }) {
    const refused =
      checkTurn(attempt, seat) ??
      checkInHand(attempt, seat, card) ??
      checkFollowsSuit(attempt, seat, card);
    return refused ?? [{ type: 'CardPlayed', seat, card }];
  },
};

function checkTurn(attempt: Attempt, seat: Seat): Refusal | null {
  const turn = seatToPlay(openTrick(attempt), attempt.hands.length);
  if (seat !== turn) return refusal('NOT_YOUR_TURN', `It is seat ${turn}'s turn to play.`);

  const holders = awaitedHolders(attempt);
  if (holders.length === 0) return null;
  return refusal(
    'WAITING_FOR_HOLD',
    `The lead waits for ${seatNames(holders)} to communicate or skip.`,
  );
}

function checkFollowsSuit(attempt: Attempt, seat: Seat, card: Card): Refusal | null {
  const suit = ledSuit(openTrick(attempt));
  if (suit === null || suitOf(card) === suit) return null;
  if (!handOf(attempt, seat).some((held) => suitOf(held) === suit)) return null;

  return refusal('MUST_FOLLOW_SUIT', `You must follow suit with a ${suitName(suit)} card.`);
}
