// Before the tasks are shared out, the other players mark those that they would like.

import { type Attempt, playerFor } from '../../attempt/attempt.ts';
import type { AttemptEvent } from '../../events/all-events.ts';
import { labelFor } from '../../moves/checks.ts';
import type { MoveOf, MoveRule } from '../../moves/move.ts';
import { isRefusal, refusal } from '../../moves/refusal.ts';
import type { PhaseRules } from '../../phases/phase-rules.ts';
import type { Seat } from '../../pieces/seats.ts';
import { judgeOpenTask, nameOf, openKeys } from './open-task.ts';
import { giverOf, sharersOf } from './sharers.ts';

export const wishes: PhaseRules = {
  waitingFor: (attempt) => stillWishing(attempt).sort((a, b) => a - b),
  subject: () => ({ kind: 'WANT_TASKS' }),
  instruction: () => 'Mark each task that you would like, and then say that you are done.',
  activity: () => 'mark the tasks that they would like',
  advance: (attempt, rules) =>
    stillWishing(attempt).length > 0 ? [] : rules.startNextPhase(attempt),
};

export const wantTask: MoveRule<MoveOf<'WANT_TASK'>> = {
  phases: ['WISHES'],
  candidates: (attempt) => openKeys(attempt).map((taskKey) => ({ type: 'WANT_TASK', taskKey })),

  label: (attempt, player, { taskKey }) =>
    labelFor(
      attempt,
      wishingSeat(attempt, player) ?? player,
      `Ask for the task ${nameOf(attempt, taskKey)}`,
    ),

  judge(attempt, player, { taskKey }) {
    const seat = wishingSeat(attempt, player);
    if (seat === undefined) return refusal('NOT_YOUR_TURN', 'You have no tasks to mark now.');

    const task = judgeOpenTask(attempt, seat, taskKey);
    if (isRefusal(task)) return task;
    if (attempt.tasks.some(({ id, wantedBy }) => id === task.key && wantedBy.includes(seat))) {
      return refusal('TASK_NOT_AVAILABLE', 'You have already marked that task.');
    }
    return [{ type: 'TaskWanted', seat, taskKey: task.key }];
  },
};

export function endWishes(attempt: Attempt, player: Seat): AttemptEvent | null {
  const seat = wishingSeat(attempt, player);
  return seat === undefined ? null : { type: 'WishesEnded', seat };
}

export function labelOfEnd(attempt: Attempt, player: Seat): string {
  const seat = wishingSeat(attempt, player) ?? player;
  const hasWish = attempt.tasks.some(({ wantedBy }) => wantedBy.includes(seat));
  return labelFor(attempt, seat, hasWish ? 'Done: ask for no more tasks' : 'Done: ask for no task');
}

/** A player who gives the tasks has nobody to tell, even for their other seat. */
export function stillWishing(attempt: Attempt): Seat[] {
  const giver = playerFor(attempt, giverOf(attempt));
  return sharersOf(attempt).filter(
    (seat) => playerFor(attempt, seat) !== giver && !attempt.wishesEnded.includes(seat),
  );
}

function wishingSeat(attempt: Attempt, player: Seat): Seat | undefined {
  return stillWishing(attempt).find((seat) => playerFor(attempt, seat) === player);
}
