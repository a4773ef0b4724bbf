import type { Attempt } from '../../../../engine/attempt/attempt.ts';
import { type EventView, evolveAttempt } from '../../../../engine/events/all-events.ts';
import type { Card } from '../../../../engine/pieces/cards.ts';
import { JARVIS, type Pile, faceUp, hasJarvis } from '../../../../engine/pieces/jarvis.ts';
import type { Seat } from '../../../../engine/pieces/seats.ts';

/**
 * A sample as it stood after the deal. It does not undo a pass or a draw, because a seat does not
 * know which cards the others exchanged. So each hand may be wrong by a card until then.
 */
export function rewound(sample: Attempt, history: readonly EventView[]): Attempt {
  const playedBy = (seat: Seat): Card[] =>
    history.flatMap((event) =>
      event.type === 'CardPlayed' && event.seat === seat ? event.card : [],
    );
  const turnedUp = (type: 'TasksTurnedUp' | 'JarvisTurnedUp'): Card[] =>
    history.flatMap((event) => (event.type === type ? event.cards : []));

  const [tasksTurnedUp, cardsTurnedUp] = [turnedUp('TasksTurnedUp'), turnedUp('JarvisTurnedUp')];
  const everFaceUp = hasJarvis(sample.setup) ? [...faceUp(sample.piles), ...playedBy(JARVIS)] : [];

  return {
    ...sample,
    phase: 'DEALING',
    hands: sample.hands.map((hand, seat) => [...hand, ...playedBy(seat)]),
    piles: pilesOf(everFaceUp.filter((card) => !cardsTurnedUp.includes(card))),
    tasks: sample.tasks.map((task) => ({
      ...task,
      owner: null,
      faceDown: task.faceDown || tasksTurnedUp.includes(task.id as Card),
    })),
    roles: sample.roles.map(() => null),
    answers: sample.answers.map(() => null),
    draftTurns: 0,
    offer: null,
    keptTasks: [],
    communications: [],
    trick: null,
    tricks: [],
  };
}

/** Applies an event as a seat saw it. It skips those that the network's features do not depend on. */
export function replayed(attempt: Attempt, event: EventView): Attempt {
  switch (event.type) {
    case 'PhaseStarted':
    case 'TasksTurnedUp':
    case 'TaskTaken':
    case 'DraftSkipped':
    case 'TasksGiven':
    case 'Answered':
    case 'RoleGiven':
    case 'TaskOffered':
    case 'OfferAccepted':
    case 'OfferDeclined':
    case 'HandoverSkipped':
    case 'CardPlayed':
      return evolveAttempt(attempt, event);
    case 'TrickWon':
      return evolveAttempt(attempt, { ...event, trick: event.trickNumber });
    case 'CardCommunicated':
      // A dead zone hides the hint. Bots ignore hints there, so any value will do.
      return evolveAttempt(attempt, { ...event, hint: event.hint ?? 'ONLY', deadZone: false });
    case 'JarvisTurnedUp':
      return { ...attempt, piles: [...attempt.piles, ...pilesOf(event.cards)] };
    default:
      return attempt;
  }
}

function pilesOf(cards: readonly Card[]): Pile[] {
  return cards.map((up) => ({ up, down: null }));
}
