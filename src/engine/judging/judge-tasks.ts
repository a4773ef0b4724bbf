import type { Loss } from '../attempt/outcome.ts';
import type { AttemptEvent } from '../events/all-events.ts';
import { type TaskList, taskListOf } from '../tasks/task-lists.ts';
import { type Task, cardOfTask, ownerOf } from '../tasks/task.ts';
import { isTokenBroken } from '../tasks/tokens.ts';
import type { GoalRules } from './goal-rules.ts';
import { type JudgedPlay, type Judgement, isBrokenRule, verdictOn } from './verdict.ts';

interface LostTask {
  readonly task: Task;
  readonly loss: Loss;
}

export function judgeTasks(tasks: readonly Task[], play: JudgedPlay, rules: GoalRules): Judgement {
  const met: Task[] = [];
  const unmet: LostTask[] = [];
  let isAllDone = true;

  for (const task of tasks) {
    if (task.status === 'DONE') continue;

    const rule = rules.task(task.id);
    const owner = ownerOf(task);
    const verdict = verdictOn(rule.condition(owner, play.context), play);

    if (verdict === 'DONE') met.push(task);
    else isAllDone = false;
    if (typeof verdict === 'object') unmet.push({ task, loss: rule.loss(owner, verdict) });
  }
  if (met.length + unmet.length === 0) return { events: [], losses: [], isAllDone };

  const broken = [...unmet.filter(({ loss }) => isBrokenRule(loss)), ...outOfOrder(tasks, met)];
  const lost = broken.length > 0 ? broken : unmet;
  const failed = [...new Set(lost.map(({ task }) => task))];

  const events = doneEvents(met.filter((task) => !failed.includes(task)));
  if (failed.length > 0) events.push({ type: 'TasksFailed', ...listOf(failed) });
  return { events, losses: lost.map(({ loss }) => loss), isAllDone };
}

/**
 * Finds the tasks whose order token is now violated. `met` are the tasks completed in this trick.
 */
function outOfOrder(tasks: readonly Task[], met: readonly Task[]): LostTask[] {
  if (tasks.every(({ token }) => token === null)) return [];

  const done = tasks.filter((task) => task.status === 'DONE' || met.includes(task));
  const lost: LostTask[] = [];

  for (const task of tasks) {
    const { token } = task;
    if (token === null || !isTokenBroken(task, tasks, done)) continue;

    const card = cardOfTask(task);
    lost.push({ task, loss: { reason: 'TASK_OUT_OF_ORDER', seat: ownerOf(task), card, token } });
  }
  return lost;
}

/** Returns one TasksDone event per owner. */
function doneEvents(done: readonly Task[]): AttemptEvent[] {
  const owners = done.map(ownerOf).filter((seat, index, all) => all.indexOf(seat) === index);

  return owners.map((seat) => ({
    type: 'TasksDone',
    seat,
    ...listOf(done.filter(({ owner }) => owner === seat)),
  }));
}

function listOf(tasks: readonly Task[]): TaskList {
  return taskListOf(tasks.map(({ id }) => id));
}
