// The assignments in which one seat gets all the tasks.

import { type Attempt, seatName, seatsOf } from '../../attempt/attempt.ts';
import type { AttemptEvent } from '../../events/all-events.ts';
import { checkTurn } from '../../moves/checks.ts';
import type { MoveOf, MoveRule } from '../../moves/move.ts';
import { refusal } from '../../moves/refusal.ts';
import { type PhaseRules, leaveOnceDecided } from '../../phases/phase-rules.ts';
import { isJarvis } from '../../pieces/jarvis.ts';
import type { Seat } from '../../pieces/seats.ts';
import { seatNames } from '../../wording.ts';
import { isCaptainTask } from '../tasks/facts.ts';
import { openKeys } from './open-task.ts';
import { otherSeats } from './question.ts';

export const choice: PhaseRules = {
  waitingFor: (attempt) => [attempt.commander],
  subject: () => ({ kind: 'CHOOSE_SEAT' }),

  instruction: ({ mission }) =>
    mission.assignment === 'COMMANDER_OR_WILLING'
      ? 'Name the seat that gets all the tasks. If it is not yours, nobody may communicate after the first lead.'
      : 'Name the seat that gets all the tasks.',

  activity: () => 'name the seat that gets all the tasks',
  advance: leaveOnceDecided,
};

export const chooseSeat: MoveRule<MoveOf<'CHOOSE_SEAT'>> = {
  phases: ['CHOICE'],
  candidates: (attempt) => seatsOf(attempt).map((seat) => ({ type: 'CHOOSE_SEAT', seat })),
  label: (attempt, player, { seat }) =>
    seat === player ? 'Keep all the tasks' : `Give all the tasks to ${seatName(attempt, seat)}`,

  judge(attempt, player, { seat }) {
    const refused = checkTurn(attempt, player, attempt.commander, 'name a seat');
    if (refused) return refused;

    const seats = eligibleSeats(attempt);
    if (seats.includes(seat)) return [allTasksTo(attempt, seat)];
    return refusal('SEAT_NOT_ALLOWED', `Only ${seatNames(seats)} can be named, not seat ${seat}.`);
  },
};

/** What follows the answers. The captain is asked only if there is a choice to make. */
export function afterAnswers(attempt: Attempt): AttemptEvent {
  const [only, another] = eligibleSeats(attempt);
  if (only !== undefined && another === undefined) return allTasksTo(attempt, only);
  return { type: 'PhaseStarted', phase: 'CHOICE' };
}

function eligibleSeats(attempt: Attempt): Seat[] {
  const { mission, setup, answers, commander } = attempt;
  const others = otherSeats(attempt);
  const captain = openKeys(attempt).some(isCaptainTask) ? [] : [commander];
  const willing = others.filter((seat) => answers[seat] === 'YES');

  if (mission.assignment === 'ONE_VOLUNTEER') {
    return [...willing, ...captain, ...others.slice(-1)].slice(0, 1);
  }

  const offered = [...captain, ...willing, ...others.filter((seat) => isJarvis(setup, seat))];
  const isLimited = mission.assignment === 'COMMANDER_OR_WILLING' && offered.length > 0;
  return (isLimited ? offered : [...captain, ...others]).sort((a, b) => a - b);
}

function allTasksTo(attempt: Attempt, seat: Seat): AttemptEvent {
  return { type: 'TasksGiven', seat, taskKeys: openKeys(attempt) };
}
