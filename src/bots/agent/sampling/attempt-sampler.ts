import type { Attempt } from '../../../engine/attempt/attempt.ts';
import { copyOf } from '../../../engine/attempt/copy.ts';
import { type RandomStream, shuffled } from '../../../engine/dealing/shuffle.ts';
import type { EventView } from '../../../engine/events/all-events.ts';
import type { Random } from '../../../engine/offline/random.ts';
import { type Card, inDeckOrder, isRocket } from '../../../engine/pieces/cards.ts';
import { taskDeckOf } from '../../../engine/pieces/deck.ts';
import { JARVIS, type Pile, hasJarvis, isJarvis } from '../../../engine/pieces/jarvis.ts';
import type { Seat } from '../../../engine/pieces/seats.ts';
import { completed, winningPlay } from '../../../engine/pieces/trick.ts';
import { rulesetOf } from '../../../engine/rulesets/look-up.ts';
import type { Task } from '../../../engine/tasks/task.ts';
import type { Observation } from '../observation.ts';
import { HandConstraints } from './hand-constraints.ts';
import { HandSampler } from './hand-sampler.ts';

/** Generates complete attempts, with random hidden cards that fit everything one seat has seen. */
export class AttemptSampler {
  readonly constraints: HandConstraints;
  readonly hands: HandSampler;
  private readonly known: Attempt;

  constructor(private readonly observation: Observation) {
    this.constraints = new HandConstraints(observation);
    this.hands = new HandSampler(observation, this.constraints);
    this.known = knownPart(observation);
  }

  /** A prediction that the seat cannot see is left null. */
  sample(random: Random, hidden = this.hands.deal(random)): Attempt {
    const { seat, setup, mission, view } = this.observation;
    const below: RandomStream = (bound) => Math.floor(random() * bound);

    const hands = view.crew.map((member) =>
      member.seat === seat
        ? (view.hand ?? [])
        : inDeckOrder([...member.faceUp, ...hidden[member.seat]!]),
    );
    const [cast] = rulesetOf(this.observation).drawRandomness(setup, mission, () => below);

    return Object.assign(copyOf(this.known), {
      hands,
      piles: hasJarvis(setup) ? this.piles(shuffled(hidden[JARVIS]!, below)) : [],
      tasks: this.tasks(below),
      passes: hands.map((hand, giver) => this.pass(giver, hand, below)),
      lots: cast?.type === 'LotsCast' ? cast.lots : [],
    });
  }

  private piles(faceDown: Card[]): Pile[] {
    const { buried } = this.constraints;
    const known = buried && faceDown.includes(buried.card) ? buried : null;
    const others = faceDown.filter((card) => card !== known?.card);

    return this.observation.view.crew[JARVIS]!.piles.map(({ faceUp, hasFaceDown }, pile) => ({
      up: faceUp,
      down: hasFaceDown ? (pile === known?.pile ? known.card : others.pop()!) : null,
    }));
  }

  private tasks(below: RandomStream): Task[] {
    const { tasks } = this.observation.view;
    const isUnused = (card: Card): boolean => !tasks.some((task) => task.card === card);
    const pile = tasks.some(({ card, key }) => (card ?? key) === null)
      ? shuffled(taskDeckOf(this.observation.setup).filter(isUnused), below)
      : [];

    return tasks.map(({ card, key, token, owner, status, wantedBy, prediction }) => ({
      id: card ?? key ?? pile.pop()!,
      faceDown: (card ?? key) === null,
      token,
      owner,
      status,
      wantedBy,
      prediction,
    }));
  }

  /**
   * The card that `giver` has chosen for the distress pass, or null. If it is hidden, guesses one.
   */
  private pass(giver: Seat, hand: readonly Card[], below: RandomStream): Card | null {
    const { view, history, setup } = this.observation;
    if (view.phase !== 'DISTRESS_PASS') return null;

    // A player may have changed their mind before a bot came to move for their seat.
    const chosen = eventsOf(history, 'PassChosen').findLast(({ seat }) => seat === giver);
    if (!chosen) return null;
    const usable = isJarvis(setup, giver) ? view.crew[giver]!.faceUp : hand;
    const colors = usable.filter((card) => !isRocket(card));
    return chosen.passedCard ?? colors[below(colors.length)]!;
  }
}

/** Builds an attempt from the observation. Hidden and irrelevant fields are left empty. */
function knownPart(observation: Observation): Attempt {
  const { edition, rulesVersion, setup, mission, view, history } = observation;
  const { crew, currentTrick } = view;

  return {
    edition,
    rulesVersion,
    setup,
    number: view.number,
    mission,
    practice: true,
    chosenDeal: true,
    phase: view.phase,
    isPhaseDecided: false,
    commander: view.commander,
    vacant: [],
    dealt: [],
    hands: [],
    piles: [],
    tasks: [],
    objectives: view.objectives.map(({ status }) => status),
    roles: crew.map(({ role }) => role),
    answers: crew.map(({ answer }) => answer),
    draftTurns: eventsOf(history, 'TaskTaken', 'TaskDrafted', 'DraftSkipped').length,
    offer: view.offer,
    keptTasks: eventsOf(history, 'OfferDeclined', 'HandoverSkipped').map(({ seat }) => seat),
    votes: crew.map(({ vote }) => vote),
    passDirection: view.passDirection,
    passes: [],
    lots: [],
    // Later code only checks whether a draw has happened, so the other cards are not needed.
    drawn: eventsOf(history, 'CardsDrawn').flatMap(({ passedCard }) => passedCard ?? []),
    // A dead zone hides the hint. Bots ignore hints there, so any value will do.
    communications: crew.flatMap(({ seat, communications }) =>
      communications.map(({ card, hint }) => ({ seat, card, hint: hint ?? 'ONLY' })),
    ),
    communicationMode: view.communication,
    volunteers: view.volunteers,
    wishesEnded: eventsOf(history, 'WishesEnded').map(({ seat }) => seat),
    holding: [],
    heldSinceLead: [],
    changesOfMind: view.crew.map(() => 0),
    conceded: [],
    trick: currentTrick,
    tricks: view.tricks.map((trick) =>
      completed(trick, winningPlay(trick).seat, winningPlay(trick).card),
    ),
    outcome: null,
  };
}

function eventsOf<Type extends EventView['type']>(
  history: readonly EventView[],
  ...types: Type[]
): Extract<EventView, { type: Type }>[] {
  return history.filter((event): event is Extract<EventView, { type: Type }> =>
    types.includes(event.type as Type),
  );
}
