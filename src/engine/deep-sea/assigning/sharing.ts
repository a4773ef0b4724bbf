// One seat gives out the tasks, one at a time in the order drawn.

import { type Attempt, seatName, seatsOf } from '../../attempt/attempt.ts';
import type { AttemptEvent } from '../../events/all-events.ts';
import { checkTurn } from '../../moves/checks.ts';
import type { MoveOf, MoveRule } from '../../moves/move.ts';
import { refusal } from '../../moves/refusal.ts';
import type { PhaseRules } from '../../phases/phase-rules.ts';
import type { Seat } from '../../pieces/seats.ts';
import { seatNames } from '../../wording.ts';
import type { TaskKey } from '../tasks/deck.ts';
import { isCaptainTask } from '../tasks/facts.ts';
import { nameOf, openKeys } from './open-task.ts';
import { giverOf, sharersOf } from './sharers.ts';

export const sharing: PhaseRules = {
  waitingFor: (attempt) => [giverOf(attempt)],
  subject: (attempt) => ({ kind: 'GIVE_TASK', taskKey: nextKey(attempt) }),
  activity: (attempt) => `give out the task ${nameOf(attempt, nextKey(attempt))}`,

  instruction(attempt) {
    const key = nextKey(attempt);
    const wantedBy = attempt.tasks.find(({ id }) => id === key)?.wantedBy ?? [];
    const wish = wantedBy.length > 0 ? ` It is wanted by ${seatNames(wantedBy)}.` : '';
    return `Give the task ${nameOf(attempt, key)} to a seat.${wish}`;
  },

  advance(attempt, rules) {
    if (openKeys(attempt).length === 0) return rules.startNextPhase(attempt);

    const [only, another] = receivers(attempt);
    return only !== undefined && another === undefined ? [handedOut(attempt, only, true)] : [];
  },
};

export const giveTask: MoveRule<MoveOf<'GIVE_TASK'>> = {
  phases: ['SHARING'],

  candidates: (attempt) =>
    seatsOf(attempt).map((seat) => ({ type: 'GIVE_TASK', taskKey: nextKey(attempt), seat })),

  label: (attempt, player, { taskKey, seat }) =>
    `Give the task ${nameOf(attempt, taskKey)} to ${seat === player ? 'yourself' : seatName(attempt, seat)}`,

  judge(attempt, player, { taskKey, seat }) {
    const refused = checkTurn(attempt, player, giverOf(attempt), 'give out the tasks');
    if (refused) return refused;

    const next = nextKey(attempt);
    if (taskKey !== next) {
      return refusal(
        'TASK_NOT_AVAILABLE',
        `move.taskKey must be ${next}, since the next task to give is ${nameOf(attempt, next)}.`,
      );
    }

    const seats = receivers(attempt);
    if (seats.includes(seat)) return [handedOut(attempt, seat, false)];
    return refusal(
      'SEAT_NOT_ALLOWED',
      `Only ${seatNames(seats)} can get this task, not seat ${seat}.`,
    );
  },
};

function nextKey(attempt: Attempt): TaskKey {
  const [key] = openKeys(attempt);
  if (!key) throw new Error('Every task has been given out.');
  return key;
}

/** The seats that can get the next task, so that each of two volunteers can still get one. */
function receivers(attempt: Attempt): Seat[] {
  const { volunteers, tasks, commander } = attempt;
  const later = openKeys(attempt).slice(1);
  const mayOwn = (seat: Seat, key: TaskKey): boolean => seat !== commander || !isCaptainTask(key);
  const getsOne = (seat: Seat): boolean =>
    tasks.some(({ owner }) => owner === seat) || later.some((key) => mayOwn(seat, key));

  return seatsOf(attempt).filter(
    (seat) =>
      sharersOf(attempt).includes(seat) &&
      mayOwn(seat, nextKey(attempt)) &&
      volunteers.every((other) => other === seat || getsOne(other)),
  );
}

function handedOut(attempt: Attempt, seat: Seat, automatic: boolean): AttemptEvent {
  return { type: 'TaskHandedOut', seat, taskKey: nextKey(attempt), automatic };
}
