import { type Attempt, playerFor } from '../attempt/attempt.ts';
import { awaitedHolders } from '../attempt/communication.ts';
import type { AttemptEvent } from '../events/all-events.ts';
import { maySkipDraft, seatToDraft } from '../phases/draft.ts';
import { handover } from '../phases/handover.ts';
import type { Seat } from '../pieces/seats.ts';
import { labelFor } from './checks.ts';
import type { MoveOf, MoveRule } from './move.ts';
import { checkNoOfferOpen } from './offer-task.ts';
import { refusal } from './refusal.ts';

export const NOTHING_TO_SKIP = refusal('NOTHING_TO_SKIP', 'No optional step is waiting for you.');

export const skip: MoveRule<MoveOf<'SKIP'>> = {
  phases: 'ANY',
  candidates: () => [{ type: 'SKIP' }],

  label(attempt) {
    if (attempt.phase === 'TOKENS') return 'Leave the tokens as they are';
    if (attempt.phase === 'DRAFT') return labelFor(attempt, seatToDraft(attempt), 'Take no task');
    if (attempt.phase === 'HANDOVER') return 'Offer no task';
    return 'Release the lead without communicating';
  },

  judge(attempt, player) {
    const refused = checkNoOfferOpen(attempt);
    if (refused) return refused;

    const event = skipEvent(attempt, player);
    return event ? [event] : NOTHING_TO_SKIP;
  },
};

function skipEvent(attempt: Attempt, player: Seat): AttemptEvent | null {
  switch (attempt.phase) {
    case 'TOKENS':
      return player === attempt.commander ? { type: 'TokensKept', seat: player } : null;
    case 'DRAFT': {
      const seat = seatToDraft(attempt);
      const maySkip = playerFor(attempt, seat) === player && maySkipDraft(attempt);
      return maySkip ? { type: 'DraftSkipped', seat } : null;
    }
    case 'HANDOVER': {
      const maySkip = handover.waitingFor(attempt).includes(player);
      return maySkip ? { type: 'HandoverSkipped', seat: player } : null;
    }
    default:
      return awaitedHolders(attempt).includes(player)
        ? { type: 'HoldReleased', seat: player }
        : null;
  }
}
