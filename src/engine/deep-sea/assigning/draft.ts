import { type Attempt, playerFor, seatsFromCommander } from '../../attempt/attempt.ts';
import type { AttemptEvent } from '../../events/all-events.ts';
import { checkTurn, labelFor } from '../../moves/checks.ts';
import type { MoveOf, MoveRule } from '../../moves/move.ts';
import { type Refusal, isRefusal, refusal } from '../../moves/refusal.ts';
import type { PhaseRules } from '../../phases/phase-rules.ts';
import { type Seat, ofSeat } from '../../pieces/seats.ts';
import { notInEdition } from '../../rulesets/words.ts';
import type { TaskKey } from '../tasks/deck.ts';
import { hardestForCaptain, isCaptainTask } from '../tasks/facts.ts';
import { judgeOpenTask, nameOf, openKeys } from './open-task.ts';

export const draft: PhaseRules = {
  waitingFor: (attempt) => [seatToDraft(attempt)],
  subject: () => ({ kind: 'TAKE_TASK' }),
  activity: () => 'take a task',

  instruction(attempt, seat) {
    if (mustTakeHardest(attempt)) return 'Take the most difficult task.';
    if (!maySkip(attempt)) return 'Take a task.';

    const hasNoChoice = seat === attempt.commander && openKeys(attempt).every(isCaptainTask);
    return hasNoChoice ? 'Skip: the captain can own none of these tasks.' : 'Take a task, or skip.';
  },

  advance(attempt, rules) {
    const [taskKey, another] = openKeys(attempt);
    if (!taskKey) return rules.startNextPhase(attempt);
    if (another || maySkip(attempt)) return [];
    return [{ type: 'TaskDrafted', seat: seatToDraft(attempt), taskKey, automatic: true }];
  },
};

export const takeTask: MoveRule<MoveOf<'TAKE_TASK'>> = {
  phases: ['DRAFT'],
  candidates: (attempt) => openKeys(attempt).map((taskKey) => ({ type: 'TAKE_TASK', taskKey })),

  label: (attempt, _player, { taskKey = '' }) =>
    labelFor(attempt, seatToDraft(attempt), `Take the task ${nameOf(attempt, taskKey)}`),

  judge(attempt, player, { taskKey }) {
    if (taskKey === undefined) {
      return refusal(
        'OTHER_EDITION',
        notInEdition('DEEP_SEA', 'A task in move.card', 'move.taskKey'),
      );
    }

    const seat = seatToDraft(attempt);
    const task =
      checkTurn(attempt, player, seat, 'take a task') ?? judgeOpenTask(attempt, seat, taskKey);
    if (isRefusal(task)) return task;

    const refused = checkHardest(attempt, task.key) ?? checkLeavesEnough(attempt, task.key);
    return refused ?? [{ type: 'TaskDrafted', seat, taskKey: task.key, automatic: false }];
  },
};

export function skipDraft(attempt: Attempt, player: Seat): AttemptEvent | null {
  const seat = seatToDraft(attempt);
  const isAllowed = playerFor(attempt, seat) === player && maySkip(attempt);
  return isAllowed ? { type: 'DraftSkipped', seat } : null;
}

/** The seat whose turn it is, or whose turn comes `later` turns from now. */
export function seatToDraft(attempt: Attempt, later = 0): Seat {
  const seats = drafters(attempt);
  return ofSeat(seats, (attempt.draftTurns + later) % seats.length);
}

function drafters(attempt: Attempt): Seat[] {
  const seats = seatsFromCommander(attempt);
  return attempt.mission.assignment === 'DRAFT_WITHOUT_COMMANDER' ? seats.slice(1) : seats;
}

/** A seat may skip only if the seats after it in the first round can take the rest, one each. */
function maySkip(attempt: Attempt): boolean {
  const seatsAfter = drafters(attempt).length - 1 - attempt.draftTurns;
  return openKeys(attempt).length <= seatsAfter && !mustTakeHardest(attempt);
}

function mustTakeHardest({ mission, draftTurns }: Attempt): boolean {
  return mission.assignment === 'DRAFT_HARDEST_FIRST' && draftTurns === 0;
}

function checkHardest(attempt: Attempt, key: TaskKey): Refusal | null {
  if (!mustTakeHardest(attempt)) return null;
  if (hardestForCaptain(openKeys(attempt), attempt.hands.length).includes(key)) return null;
  return refusal('TASK_NOT_AVAILABLE', 'The captain must begin with the most difficult task.');
}

/** The draft would stall if the captain's turn came with only captain tasks left. */
function checkLeavesEnough(attempt: Attempt, taken: TaskKey): Refusal | null {
  const left = openKeys(attempt).filter((key) => key !== taken);
  const turns = left.filter((_, index) => seatToDraft(attempt, index + 1) === attempt.commander);

  if (left.filter((key) => !isCaptainTask(key)).length >= turns.length) return null;
  return refusal(
    'TASK_NOT_AVAILABLE',
    'That would leave the captain with no task to take. Take one that the captain cannot own.',
  );
}
