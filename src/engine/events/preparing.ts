import type { Phase } from '../attempt/attempt.ts';
import { ANSWERS, type Answer } from '../missions/answers.ts';
import { DUTIES, type Role } from '../missions/roles.ts';
import { type Card, cardName } from '../pieces/cards.ts';
import { type Seat, withSeat } from '../pieces/seats.ts';
import { emptyTrick } from '../pieces/trick.ts';
import { exchangeTokens } from '../tasks/task.ts';
import { cardNames } from '../wording.ts';
import type { EventDefinitions } from './definition.ts';

export type PreparingEvent = Readonly<
  | { type: 'PhaseStarted'; phase: Exclude<Phase, 'ENDED'> }
  | { type: 'TokenMoved'; seat: Seat; card: Card; toCard: Card; swapped: boolean }
  | { type: 'TokensKept'; seat: Seat }
  | { type: 'Answered'; seat: Seat; answer: Answer }
  | { type: 'RoleGiven'; seat: Seat; role: Role }
>;

export type PreparingView = Readonly<
  | { type: 'PhaseStarted'; phase: Exclude<Phase, 'ENDED'> }
  | { type: 'TokenMoved'; seat: Seat; card: Card; toCard: Card; swapped: boolean }
  | { type: 'TokensKept'; seat: Seat }
  | { type: 'Answered'; seat: Seat; answer: Answer }
  | { type: 'RoleGiven'; seat: Seat; role: Role }
>;

const PHASE_OPENINGS: Record<Exclude<Phase, 'ENDED'>, string> = {
  TOKENS: 'The commander got the chance to rearrange the tokens.',
  QUESTION: 'The commander put a question to the crew.',
  CHOICE: 'It fell to the commander to name a seat.',
  DRAFT: 'The draft of the tasks began.',
  HANDOVER: 'The crew got the chance to hand over one task.',
  WISHES: 'The crew began to mark the tasks that they would like.',
  SHARING: 'The sharing out of the tasks began.',
  PREDICTION: 'The predictions began.',
  DISTRESS_VOTE: 'The vote on the distress signal began.',
  DISTRESS_PASS: 'The crew began to choose cards to pass.',
  TRICKS: 'Play began.',
};

export const PREPARING_EVENTS: EventDefinitions<PreparingEvent, PreparingView> = {
  PhaseStarted: {
    evolve: (attempt, { phase }) => ({
      phase,
      isPhaseDecided: false,
      // Answers stay in view for as long as the commander is choosing.
      answers: phase === 'CHOICE' ? attempt.answers : attempt.answers.map(() => null),
      trick: phase === 'TRICKS' ? emptyTrick(1, attempt.commander) : null,
    }),
    beginsStep: true,
    sealing: 'public',
    view: ({ type, phase }) => ({ type, phase }),
    summary: ({ phase }) => PHASE_OPENINGS[phase],
  },

  TokenMoved: {
    evolve: ({ tasks }, { card, toCard }) => ({
      tasks: exchangeTokens(tasks, card, toCard),
      isPhaseDecided: true,
    }),
    sealing: 'public',
    view: ({ type, seat, card, toCard, swapped }) => ({ type, seat, card, toCard, swapped }),
    summary: ({ seat, card, toCard, swapped }) =>
      swapped
        ? `Seat ${seat} swapped the tokens of ${cardNames([card, toCard])}.`
        : `Seat ${seat} moved the token of ${cardName(card)} to ${cardName(toCard)}.`,
  },

  TokensKept: {
    evolve: () => ({ isPhaseDecided: true }),
    sealing: 'public',
    view: ({ type, seat }) => ({ type, seat }),
    summary: ({ seat }) => `Seat ${seat} left the tokens as they were.`,
  },

  Answered: {
    evolve: ({ answers }, { seat, answer }) => ({ answers: withSeat(answers, seat, answer) }),
    sealing: 'public',
    view: ({ type, seat, answer }) => ({ type, seat, answer }),
    summary: ({ seat, answer }) => `Seat ${seat} answered "${ANSWERS[answer]}".`,
  },

  RoleGiven: {
    evolve: ({ roles }, { seat, role }) => ({
      roles: withSeat(roles, seat, role),
      isPhaseDecided: true,
    }),
    sealing: 'public',
    view: ({ type, seat, role }) => ({ type, seat, role }),
    summary: ({ seat, role }) => `Seat ${seat} ${DUTIES[role]}.`,
  },
};
