import type { Attempt } from './attempt.ts';
import { trickCount } from './deck.ts';
import type { AttemptEvent } from './events.ts';
import type { Loss } from './outcome.ts';
import { type Task, ownerOf } from './tasks.ts';
import { isTokenBroken } from './tokens.ts';
import type { CompletedTrick } from './trick.ts';

interface Failure {
  readonly task: Task;
  readonly loss: Loss;
}

/**
 * What a completed trick means for the mission. It reads played cards only: an attempt never ends
 * on an inference from the hidden ones.
 */
export function judgeTrick(attempt: Attempt, trick: CompletedTrick): AttemptEvent[] {
  const fallen = attempt.tasks.filter((task) => trick.plays.some(({ card }) => card === task.card));
  const won = fallen.filter((task) => task.owner === trick.winner);
  const done = attempt.tasks.filter((task) => task.status === 'DONE' || won.includes(task));

  const failures = [...wonByOther(fallen, trick), ...outOfOrder(attempt.tasks, done)];
  if (failures.length === 0 && trick.number === trickCount(attempt.setup)) {
    failures.push(...leftOver(attempt.tasks, done));
  }

  const failed = new Set(failures.map((failure) => failure.task.card));
  const completed = won.map((task) => task.card).filter((card) => !failed.has(card));
  const events: AttemptEvent[] = [];
  if (completed.length > 0)
    events.push({ type: 'TasksDone', seat: trick.winner, cards: completed });

  const loss = failures[0]?.loss;
  if (loss) {
    events.push(
      { type: 'TasksFailed', cards: [...failed] },
      { type: 'AttemptEnded', outcome: { won: false, trick: trick.number, ...loss } },
    );
  } else if (done.length === attempt.tasks.length) {
    const outcome = { won: true, reason: 'MISSION_COMPLETE', trick: trick.number } as const;
    events.push({ type: 'AttemptEnded', outcome });
  }
  return events;
}

function wonByOther(fallen: readonly Task[], { winner }: CompletedTrick): Failure[] {
  return fallen
    .filter((task) => task.owner !== winner)
    .map((task) => ({
      task,
      loss: { reason: 'TASK_WON_BY_OTHER', seat: winner, card: task.card, owner: ownerOf(task) },
    }));
}

function outOfOrder(tasks: readonly Task[], done: readonly Task[]): Failure[] {
  return tasks.flatMap((task): Failure[] => {
    const { card, token } = task;
    if (token === null || !isTokenBroken(task, tasks, done)) return [];
    return [{ task, loss: { reason: 'TASK_OUT_OF_ORDER', seat: ownerOf(task), card, token } }];
  });
}

function leftOver(tasks: readonly Task[], done: readonly Task[]): Failure[] {
  return tasks
    .filter((task) => !done.includes(task))
    .map((task) => ({
      task,
      loss: { reason: 'TASK_LEFT_OVER', seat: ownerOf(task), card: task.card },
    }));
}
