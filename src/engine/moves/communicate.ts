import { type Attempt, handOf, openTrick } from '../attempt/attempt.ts';
import {
  type Hint,
  communicationsOf,
  hidesHints,
  hintFor,
  isDisrupted,
  sharedCommunicationsLeft,
} from '../attempt/communication.ts';
import type { AttemptEvent } from '../events/all-events.ts';
import { type Card, cardName, suitName, suitOf } from '../pieces/cards.ts';
import { trickCount } from '../pieces/deck.ts';
import { type Seat, without } from '../pieces/seats.ts';
import { checkNoRocket, checkUsable } from './checks.ts';
import type { MoveOf, MoveRule } from './move.ts';
import { type Refusal, isRefusal, refusal } from './refusal.ts';

export const communicate: MoveRule<MoveOf<'COMMUNICATE'>> = {
  phases: ['TRICKS'],

  candidates: (attempt, seat) =>
    handOf(attempt, seat).map((card) => ({ type: 'COMMUNICATE', card })),

  label(attempt, seat, { card }) {
    const hint = hintFor(handOf(attempt, seat), card);
    const shown = `Communicate ${cardName(card)}`;
    return hidesHints(attempt) || !hint ? shown : `${shown} (${hint.toLowerCase()})`;
  },

  judge(attempt, seat, { card }) {
    const shown =
      checkRightToCommunicate(attempt, seat) ??
      checkWindow(attempt) ??
      judgeShown(attempt, seat, card);
    if (isRefusal(shown)) return shown;

    const deadZone = hidesHints(attempt);
    return [
      { type: 'CardCommunicated', seat, card, hint: shown.hint, deadZone },
      ...lapsingHolds(attempt, seat),
    ];
  },
};

/** When `seat` spends the last shared communication, the others have nothing left to hold for. */
function lapsingHolds(attempt: Attempt, seat: Seat): AttemptEvent[] {
  if (sharedCommunicationsLeft(attempt) !== 1) return [];
  return without(attempt.holding, seat).map((holder) => ({ type: 'HoldLapsed', seat: holder }));
}

/** What the seat could show of its present hand, whether or not it may do so at this moment. */
export function communicableBy(attempt: Attempt, seat: Seat): { card: Card; hint: Hint }[] {
  if (attempt.outcome || isPastLastWindow(attempt)) return [];
  if (checkRightToCommunicate(attempt, seat)) return [];

  return handOf(attempt, seat).flatMap((card) => {
    const shown = judgeShown(attempt, seat, card);
    return isRefusal(shown) ? [] : { card, hint: shown.hint };
  });
}

/** Returns the hint for communicating the card, or a refusal. It does not check the timing. */
export function judgeShown(attempt: Attempt, seat: Seat, card: Card): { hint: Hint } | Refusal {
  const refused = checkUsable(attempt, seat, card) ?? checkNoRocket(card, 'communicated');
  if (refused) return refused;
  if (attempt.communications.some((shown) => shown.card === card)) {
    return refusal('ALREADY_COMMUNICATED', `You have already communicated ${cardName(card)}.`);
  }

  const hint = hintFor(handOf(attempt, seat), card);
  if (hint !== null) return { hint };
  return refusal(
    'NOT_HIGHEST_LOWEST_OR_ONLY',
    `Your highest, lowest or only ${suitName(suitOf(card))} card is not ${cardName(card)}.`,
  );
}

export function checkRightToCommunicate(attempt: Attempt, seat: Seat): Refusal | null {
  if (attempt.roles[seat] === 'SILENT' || attempt.communicationMode === 'NONE') {
    return refusal('SILENCED', 'You may not communicate in this attempt.');
  }
  if (isPastOnlyWindow(attempt)) {
    return refusal(
      'SILENCED',
      'The commander gave the tasks away, so communication ended with the first lead.',
    );
  }

  const left = sharedCommunicationsLeft(attempt);
  if (left === 0)
    return refusal('NO_COMMUNICATION_LEFT', 'The crew has used all its communications.');
  if (left !== null || communicationsOf(attempt, seat).length === 0) return null;
  return refusal('ALREADY_COMMUNICATED', 'You have already communicated in this attempt.');
}

/** True if the mission ends communication at the first lead, because the tasks were given away. */
export function hasOnlyOneWindow({ mission, tasks, commander }: Attempt): boolean {
  return (
    mission.assignment === 'COMMANDER_OR_WILLING' && tasks.some(({ owner }) => owner !== commander)
  );
}

function isPastOnlyWindow(attempt: Attempt): boolean {
  const { trick } = attempt;
  const hasBegun = trick !== null && (trick.number > 1 || trick.plays.length > 0);
  return hasBegun && hasOnlyOneWindow(attempt);
}

function isPastLastWindow({ trick, setup }: Attempt): boolean {
  if (setup.rules.communicateAnyTime) return false;
  return trick?.number === trickCount(setup) && trick.plays.length > 0;
}

function checkWindow(attempt: Attempt): Refusal | null {
  if (isDisrupted(attempt)) {
    return refusal(
      'COMMUNICATION_DISRUPTED',
      `Communication is disrupted. It opens just before trick ${attempt.mission.disruption}.`,
    );
  }
  if (openTrick(attempt).plays.length > 0 && !attempt.setup.rules.communicateAnyTime) {
    return refusal('TRICK_UNDER_WAY', 'You can communicate only while no card lies in the trick.');
  }
  return null;
}
