import type { Attempt } from '../attempt/attempt.ts';
import type { Progress } from '../conditions/condition.ts';
import type { TaskKey } from '../deep-sea/tasks/deck.ts';
import type { TaskRuleView } from '../deep-sea/tasks/rule-view.ts';
import {
  type TaskProgressView,
  predictionSeenBy,
  viewProgress,
  viewTaskCard,
} from '../deep-sea/tasks/task-view.ts';
import type { Objective } from '../objectives/objective.ts';
import { describeObjective } from '../objectives/objectives.ts';
import { type Card, cardName } from '../pieces/cards.ts';
import type { Seat, Viewer } from '../pieces/seats.ts';
import { type Task, isCardTask } from '../tasks/task.ts';
import type { OrderToken } from '../tasks/tokens.ts';
import { type SpecialView, viewSpecial } from './special-view.ts';

/** `card` and `token` are Planet Nine's. The fields from `key` on are Mission Deep Sea's. */
export interface TaskView {
  readonly description: string;
  readonly owner: Seat | null;
  readonly status: Progress;
  readonly card: Card | null;
  readonly token: OrderToken | null;
  readonly key: TaskKey | null;
  readonly difficulty: number | null;
  readonly rule: TaskRuleView | null;
  readonly wantedBy: readonly Seat[];
  readonly prediction: number | null;
  readonly progress: TaskProgressView | null;
}

export interface ObjectiveView {
  readonly description: string;
  readonly rule: SpecialView;
  readonly seat: Seat | null;
  readonly status: Progress;
}

export function viewTask(attempt: Attempt, task: Task, viewer: Viewer): TaskView {
  const { id, owner } = task;
  const drawn = viewDrawnTask(task, attempt.hands.length);
  if (isCardTask(id)) return drawn;

  const prediction = predictionSeenBy(attempt, id, task, viewer);
  const progress = viewProgress(attempt, id, { owner, prediction });
  return Object.assign(drawn, { prediction, progress });
}

/**
 * The part of a task that is the same for every viewer. A face-down task is hidden from everyone,
 * the commander too.
 */
export function viewDrawnTask(task: Task, seatCount: number): TaskView {
  const { id, faceDown, token, owner, status, wantedBy } = task;
  const card = isCardTask(id) && !faceDown ? id : null;
  const face = isCardTask(id) ? null : viewTaskCard(id, seatCount);

  return {
    description:
      face?.description ?? `Win ${card ? cardName(card) : 'a card that is not yet known'}.`,
    owner,
    status,
    card,
    token,
    key: face?.key ?? null,
    difficulty: face?.difficulty ?? null,
    rule: face?.rule ?? null,
    wantedBy,
    prediction: null,
    progress: null,
  };
}

export function viewObjective(
  objective: Objective,
  seat: Seat | null,
  status: Progress,
): ObjectiveView {
  return {
    description: describeObjective(objective, seat),
    rule: viewSpecial(objective),
    seat,
    status,
  };
}
