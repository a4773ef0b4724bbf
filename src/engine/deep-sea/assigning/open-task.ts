import type { Attempt } from '../../attempt/attempt.ts';
import { type Refusal, refusal } from '../../moves/refusal.ts';
import type { Seat } from '../../pieces/seats.ts';
import { unassigned } from '../../tasks/task.ts';
import { type TaskKey, isTaskKey } from '../tasks/deck.ts';
import { quoted } from '../tasks/describe.ts';
import { isCaptainTask, keyOf } from '../tasks/facts.ts';

/** The tasks that have no owner yet, in the order drawn. */
export function openKeys({ tasks }: Attempt): TaskKey[] {
  return unassigned(tasks).map(keyOf);
}

/** A task's words at this table, for a label or a prompt. */
export function nameOf({ hands }: Attempt, key: string): string {
  return isTaskKey(key) ? quoted(key, hands.length) : 'of that key';
}

/** Returns the key if the seat could come to own that task, and otherwise a refusal. */
export function judgeOpenTask(
  attempt: Attempt,
  seat: Seat,
  taskKey: string,
): { key: TaskKey } | Refusal {
  if (!isTaskKey(taskKey)) {
    return refusal('TASK_NOT_AVAILABLE', 'move.taskKey is not the key of a task.');
  }

  const key = openKeys(attempt).find((open) => open === taskKey);
  if (!key) {
    return refusal(
      'TASK_NOT_AVAILABLE',
      `There is no task ${nameOf(attempt, taskKey)} without an owner.`,
    );
  }
  if (seat === attempt.commander && isCaptainTask(key)) {
    return refusal(
      'TASK_NOT_AVAILABLE',
      `The captain cannot own the task ${nameOf(attempt, key)}.`,
    );
  }
  return { key };
}
