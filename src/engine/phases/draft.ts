import type { Attempt } from '../attempt/attempt.ts';
import type { Seat } from '../pieces/seats.ts';
import { cardOfTask, unassigned } from '../tasks/task.ts';
import type { PhaseRules } from './phase-rules.ts';

export function seatToDraft(attempt: Attempt): Seat {
  return (attempt.commander + attempt.draftTurns) % attempt.hands.length;
}

/** A seat may skip only if the seats after it in the first round can take the rest, one each. */
export function maySkipDraft({ setup, hands, draftTurns, tasks }: Attempt): boolean {
  const seatsAfter = hands.length - 1 - draftTurns;
  return setup.rules.skipInDraft && unassigned(tasks).length <= seatsAfter;
}

export const draft: PhaseRules = {
  waitingFor: (attempt) => [seatToDraft(attempt)],
  subject: () => ({ kind: 'TAKE_TASK' }),
  instruction: (attempt) => (maySkipDraft(attempt) ? 'Take a task, or skip.' : 'Take a task.'),
  activity: () => 'take a task',

  advance(attempt, rules) {
    const [task, another] = unassigned(attempt.tasks);
    if (!task) return rules.startNextPhase(attempt);
    if (another || maySkipDraft(attempt)) return [];
    return [
      { type: 'TaskTaken', seat: seatToDraft(attempt), card: cardOfTask(task), automatic: true },
    ];
  },
};
