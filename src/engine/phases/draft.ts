import type { Attempt } from '../attempt.ts';
import type { Seat } from '../seats.ts';
import { unassigned } from '../tasks.ts';
import type { PhaseRules } from './phase-rules.ts';
import { startNextPhase } from './sequence.ts';

export function seatToDraft(attempt: Attempt): Seat {
  return (attempt.commander + attempt.draftTurns) % attempt.hands.length;
}

export const draft: PhaseRules = {
  waitingFor: (attempt) => [seatToDraft(attempt)],
  instruction: () => 'Take a task.',
  activity: () => 'take a task',

  advance(attempt) {
    const [task, another] = unassigned(attempt.tasks);
    if (!task) return [startNextPhase(attempt)];
    if (another) return [];
    return [{ type: 'TaskTaken', seat: seatToDraft(attempt), card: task.card, automatic: true }];
  },
};
