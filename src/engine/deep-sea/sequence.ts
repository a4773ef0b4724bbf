import type { Attempt, Phase } from '../attempt/attempt.ts';
import type { AttemptEvent } from '../events/all-events.ts';
import { afterAnswers } from './assigning/one-seat.ts';
import { openKeys } from './assigning/open-task.ts';
import { twoVolunteers } from './assigning/sharers.ts';
import { stillWishing } from './assigning/wishes.ts';
import { unpredicted } from './prediction.ts';

/** Starts the next phase. This function defines the order of Mission Deep Sea's phases. */
export function startNextPhase(attempt: Attempt): AttemptEvent[] {
  if (openKeys(attempt).length > 0) return [nextInAssigning(attempt)];
  if (unpredicted(attempt).length > 0) return [start('PREDICTION')];
  return [start(attempt.setup.rules.distressSignal ? 'DISTRESS_VOTE' : 'TRICKS')];
}

function nextInAssigning(attempt: Attempt): AttemptEvent {
  const { phase, mission, volunteers } = attempt;

  switch (mission.assignment) {
    case 'ONE_SEAT':
    case 'COMMANDER_OR_WILLING':
    case 'ONE_VOLUNTEER':
      return phase === 'DEALING' ? start('QUESTION') : afterAnswers(attempt);
    case 'TWO_VOLUNTEERS':
      if (phase === 'DEALING') return start('QUESTION');
      if (volunteers.length === 0)
        return { type: 'VolunteersFound', seats: twoVolunteers(attempt) };
      return startSharing(attempt);
    case 'FREE':
      return startSharing(attempt);
    default:
      return start('DRAFT');
  }
}

function startSharing(attempt: Attempt): AttemptEvent {
  return start(stillWishing(attempt).length > 0 ? 'WISHES' : 'SHARING');
}

function start(phase: Exclude<Phase, 'ENDED'>): AttemptEvent {
  return { type: 'PhaseStarted', phase };
}
