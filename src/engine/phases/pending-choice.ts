import { type Attempt, playersOf, seatsOf } from '../attempt/attempt.ts';
import type { AttemptEvent } from '../events/all-events.ts';
import { type Answer, YES_OR_NO } from '../missions/answers.ts';
import { type Nomination, specialsOf } from '../missions/mission.ts';
import { DUTIES } from '../missions/roles.ts';
import type { Card } from '../pieces/cards.ts';
import type { Seat } from '../pieces/seats.ts';
import { cardOfTask, taskName, unassigned } from '../tasks/task.ts';
import type { Subject } from './decision.ts';

/**
 * A decision in which the commander chooses a seat, and the question that the others answer first.
 */
export interface Choice {
  /** The allowed answers. Empty if no question is asked. */
  readonly answers: readonly Answer[];
  readonly question: string;
  /** Ends the sentence "Name the seat that ...". */
  readonly duty: string;
  /** What the seat gets: a role, one task, or with neither of these all the tasks. */
  readonly prize: Pick<Subject, 'role' | 'card'>;
  readonly candidates: readonly Seat[];
  /** Face-down tasks to be turned up before the question. */
  readonly about: readonly Card[];
  eventsOf(seat: Seat): AttemptEvent[];
}

/** The commander's next choice, or null if none remains. Roles are assigned before tasks. */
export function pendingChoice(attempt: Attempt): Choice | null {
  const { mission, roles } = attempt;

  const open = specialsOf(mission, 'NOMINATE').find(({ role }) => !roles.includes(role));
  if (open) return nomination(attempt, open);

  const cards = unassigned(attempt.tasks).map(cardOfTask);
  const [next] = cards;
  if (!next) return null;
  if (mission.assignment === 'COMMANDER_DECISION') return decision(attempt, cards);
  if (mission.assignment === 'COMMANDER_DISTRIBUTION') return distribution(attempt, next);
  return null;
}

/**
 * The current choice. Throws if there is none, so call it only in the QUESTION and CHOICE phases.
 */
export function openChoice(attempt: Attempt): Choice {
  const choice = pendingChoice(attempt);
  if (!choice) throw new Error(`Nothing is chosen in the ${attempt.phase} phase.`);
  return choice;
}

function nomination(attempt: Attempt, { role, answers, among }: Nomination): Choice {
  const duty = DUTIES[role];
  const seats = among === 'OTHER_PLAYERS' ? playersOf(attempt) : seatsOf(attempt);

  return {
    answers,
    question: questionOf(answers, duty),
    duty,
    prize: { role },
    candidates: seats.filter(
      (seat) => !attempt.roles[seat] && (among === 'ALL_SEATS' || seat !== attempt.commander),
    ),
    about: [],

    eventsOf(seat) {
      const given: AttemptEvent = { type: 'RoleGiven', seat, role };
      const losesHold = role === 'SILENT' && attempt.holding.includes(seat);
      return losesHold ? [given, { type: 'HoldLapsed', seat }] : [given];
    },
  };
}

function questionOf(answers: readonly Answer[], duty: string): string {
  if (answers.includes('YES')) return `Would you be the seat that ${duty}?`;
  if (answers.includes('GOOD')) return `How good is your hand for being the seat that ${duty}?`;
  return 'Which tricks would you rather win?';
}

function decision(attempt: Attempt, cards: readonly Card[]): Choice {
  return {
    answers: YES_OR_NO,
    question: 'Would you take all the tasks, unseen?',
    duty: 'gets all the tasks',
    prize: {},
    candidates: seatsOf(attempt).filter((seat) => seat !== attempt.commander),
    about: [],
    eventsOf: (seat) => [
      { type: 'TasksTurnedUp', cards },
      { type: 'TasksGiven', seat, cards },
    ],
  };
}

function distribution(attempt: Attempt, card: Card): Choice {
  return {
    answers: YES_OR_NO,
    question: `Would you take the task ${taskName(attempt.tasks, card)}?`,
    duty: `gets the task ${taskName(attempt.tasks, card)}`,
    prize: { card },
    candidates: seatsWithRoom(attempt),
    about: [card],
    eventsOf: (seat) => [{ type: 'TasksGiven', seat, cards: [card] }],
  };
}

/**
 * The seats that can take another task while keeping the final task counts within 1 of each other.
 */
function seatsWithRoom(attempt: Attempt): Seat[] {
  const { tasks } = attempt;
  const seats = seatsOf(attempt);
  const countOf = (seat: Seat): number => tasks.filter((task) => task.owner === seat).length;

  const share = Math.floor(tasks.length / seats.length);
  const aboveShare = seats.filter((seat) => countOf(seat) > share).length;
  const most = aboveShare < tasks.length % seats.length ? share + 1 : share;
  return seats.filter((seat) => countOf(seat) < most);
}
