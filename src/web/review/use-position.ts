import type { Attempt, Card, Pass, Play, Reveal, Task, Trick } from '../../client/index.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { useSession } from '../session.ts';
import { readTimeline } from './timeline.ts';

interface Reviewed {
  readonly gameId: string;
  readonly attempt: Attempt;
  readonly reveal: Reveal;
}

interface OpenPile {
  readonly faceUp: Card | null;
  readonly faceDown: Card | null;
}

export interface Position {
  /** All of the attempt's cards, also those that are still to come. */
  readonly plays: readonly Play[];
  readonly trick: Trick | null;
  readonly hands: readonly (readonly Card[])[];
  /** JARVIS's, if it plays. */
  readonly piles: readonly OpenPile[];
  /** The attempt with its tricks, tasks, objectives and communications as they stood. */
  readonly then: Attempt;
}

/** An ended attempt after some of its cards. */
export function usePosition({ gameId, attempt, reveal }: Reviewed, played: number): Position {
  const { client } = useSession();
  const tricks = attempt.tricks.concat(reveal.unfinishedTrick ?? []);
  const plays = tricks.flatMap((trick) => trick.plays);
  const gone = plays.slice(0, played).map(({ card }) => card);
  const index = Math.max(Math.ceil(played / attempt.crew.length) - 1, 0);
  const completed = attempt.tricks.slice(0, Math.floor(played / attempt.crew.length));
  const taken = gone.slice(0, completed.length * attempt.crew.length);

  // The page does not judge a condition itself, so it reads the game as it was at that trick.
  const [timeline] = useLoaded(() => readTimeline(client, gameId, attempt));
  const hasConditions = attempt.objectives.length > 0 || attempt.tasks.some(({ rule }) => rule);
  const atVersion = hasConditions ? timeline?.trickVersions[completed.length] : undefined;
  const [read] = useLoaded(
    async () =>
      atVersion
        ? client.gameAttemptByNumber({ id: gameId, number: attempt.number, atVersion })
        : null,
    [atVersion],
  );
  const past = played === plays.length ? attempt : read;

  function taskThen(task: Task): Task {
    if (task.card)
      return past === attempt || taken.includes(task.card) ? task : { ...task, status: 'OPEN' };

    const { status = 'OPEN', progress = null } =
      past?.tasks.find(({ key }) => key === task.key) ?? {};
    return { ...task, status, progress };
  }

  const crew = attempt.crew.map((member) => ({
    ...member,
    tricksWon: completed.filter(({ winner }) => winner === member.seat).length,
    communications: member.communications.filter(
      ({ card }) => (timeline?.shownAfter[card] ?? Infinity) <= played,
    ),
  }));
  const unused =
    attempt.crew.flatMap((each) => each.communications).length -
    crew.flatMap((each) => each.communications).length;

  const whole = tricks[index];
  const trick = whole && {
    ...whole,
    plays: whole.plays.filter(({ card }) => gone.includes(card)),
    winner: index < completed.length ? whole.winner : null,
  };

  return {
    plays,
    trick: trick ?? null,
    hands: (reveal.handsAtLead[index] ?? reveal.hands).map((hand) =>
      hand.filter((card) => !gone.includes(card)),
    ),
    piles: pilesOf(attempt, reveal, index, gone, taken),
    then: {
      ...attempt,
      crew,
      tricks: completed,
      currentTrick: trick ?? null,
      tasks: attempt.tasks.map(taskThen),
      objectives:
        past?.objectives ??
        attempt.objectives.map((objective) => ({ ...objective, status: 'OPEN' })),
      communicationsLeft:
        attempt.communicationsLeft === null ? null : attempt.communicationsLeft + unused,
    },
  };
}

/** A card that JARVIS gets takes the place of the one that it gave. */
function pilesOf(
  attempt: Attempt,
  reveal: Reveal,
  trickIndex: number,
  gone: readonly Card[],
  taken: readonly Card[],
): OpenPile[] {
  const jarvis = attempt.crew.find(({ piles }) => piles.length > 0);
  if (!jarvis) return [];

  const exchanged = (cards: readonly Card[], moved: readonly Pass[]): Card[] => {
    const given = moved.find(({ seat }) => seat === jarvis.seat)?.card;
    const got = moved.find(({ toSeat }) => toSeat === jarvis.seat)?.card;
    return cards.map((card) => (card === given && got ? got : card));
  };
  const passed = exchanged(reveal.hands[jarvis.seat] ?? [], reveal.passes);
  const cards = exchanged(passed, trickIndex > 0 ? reveal.draws : []);
  const left = (card: Card | undefined): Card | null =>
    card && !gone.includes(card) ? card : null;

  return jarvis.piles.map((_, pile) => {
    const [below, top] = [cards[pile], cards[pile + jarvis.piles.length]];
    const isTurnedUp = top !== undefined && taken.includes(top);
    return isTurnedUp
      ? { faceUp: left(below), faceDown: null }
      : { faceUp: left(top), faceDown: left(below) };
  });
}
