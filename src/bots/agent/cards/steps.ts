// The decisions before the first trick, as menus for the network.

import { type Attempt, seatsOf, usableCards } from '../../../engine/attempt/attempt.ts';
import type { Answer } from '../../../engine/missions/answers.ts';
import type { Move } from '../../../engine/moves/move.ts';
import { type Choice, openChoice } from '../../../engine/phases/pending-choice.ts';
import { type Card, isRocket } from '../../../engine/pieces/cards.ts';
import { JARVIS, hasJarvis, isJarvis } from '../../../engine/pieces/jarvis.ts';
import { type Seat, neighbor } from '../../../engine/pieces/seats.ts';
import { NONE, cardOf, numberOf, suitMasksOf } from '../../play/bits.ts';
import {
  ROLE_COUNT,
  addHandForRole,
  addPassedCard,
  addPassers,
  indexOfRole,
} from './features/of-role.ts';
import {
  type Hand,
  type Holding,
  type LaidTask,
  addReceiver,
  addSeat,
  addTask,
  laidTasksOf,
} from './features/of-task.ts';
import * as BLOCKS from './network/blocks.ts';
import type { Menu } from './network/menu.ts';

/**
 * A fixed part of a volunteer's rating. Self-play could as well agree that "no" means yes, and this
 * makes it settle on the meaning that people use.
 */
const VOLUNTEER = 2;

/** A menu has room for this many tasks, offered to each of four seats. */
const MOST_OFFERED = 9;

/** One seat's decision. `describe` rates the moves, and reads only the hands that its player sees. */
export interface Step {
  readonly moves: readonly Move[];
  describe(menu: Menu, hands: readonly Hand[]): void;
}

export function handsOf(attempt: Attempt): Hand[] {
  return seatsOf(attempt).map((seat) => suitMasksOf(usableCards(attempt, seat)));
}

/** The decision of a seat that the attempt waits for. Null if the network does not rate it. */
export function stepOf(attempt: Attempt, seat: Seat): Step | null {
  const { phase, offer } = attempt;

  switch (phase) {
    case 'DRAFT':
      return drafting(attempt, seat);
    case 'QUESTION': {
      const choice = openChoice(attempt);
      const { card } = choice.prize;
      return card ? wantingTask(attempt, seat, card) : wantingRole(attempt, seat, choice);
    }
    case 'CHOICE':
      return naming(attempt, seat, openChoice(attempt));
    case 'HANDOVER':
      return offer ? wantingTask(attempt, seat, offer.card) : offering(attempt, seat);
    case 'DISTRESS_PASS':
      return passing(attempt, seat);
    default:
      return null;
  }
}

function drafting(attempt: Attempt, seat: Seat): Step {
  const tasks = laidTasksOf(attempt);
  const free = tasks.filter(({ owner }) => owner === NONE);

  return {
    moves: free.map(({ card }) => ({ type: 'TAKE_TASK', card: cardOf(card) })),
    describe(menu, hands) {
      const holding = opened(menu, BLOCKS.DRAFT, attempt, seat, hands);
      menu.endShared();
      for (const task of free) {
        addTask(menu, tasks, task, holding);
        menu.endOption();
      }
    },
  };
}

function wantingTask(attempt: Attempt, seat: Seat, card: Card): Step {
  const tasks = laidTasksOf(attempt);
  const block = attempt.offer ? BLOCKS.ACCEPT_TASK : BLOCKS.WANT_TASK;

  return {
    moves: [
      { type: 'ANSWER', answer: 'NO' },
      { type: 'ANSWER', answer: 'YES' },
    ],
    describe(menu, hands) {
      const holding = opened(menu, block, attempt, seat, hands);
      menu.endShared();
      menu.endOption();
      addTask(menu, tasks, laid(tasks, card), holding);
      menu.endOption();
    },
  };
}

function wantingRole(attempt: Attempt, seat: Seat, choice: Choice): Step {
  return {
    moves: choice.answers.map((answer) => ({ type: 'ANSWER', answer })),
    describe(menu, hands) {
      const { hand } = opened(menu, BLOCKS.WANT_ROLE, attempt, seat, hands);
      menu.oneOf(ROLE_COUNT, indexOfRole(choice.prize.role));
      menu.endShared();

      for (const answer of choice.answers) {
        const role = roleWanted(answer, choice);
        if (role !== NONE) addHandForRole(menu, hand, role);
        menu.endOption();
      }
    },
  };
}

/** The index of the role that an answer asks for, or NONE if it asks for nothing. */
function roleWanted(answer: Answer | null | undefined, { prize }: Choice): number {
  if (answer === 'FIRST_FOUR') return indexOfRole('WINS_FIRST_FOUR');
  if (answer === 'LAST_TRICK') return indexOfRole('WINS_LAST_TRICK');
  return answer === 'YES' || answer === 'GOOD' ? indexOfRole(prize.role) : NONE;
}

function naming(attempt: Attempt, seat: Seat, choice: Choice): Step {
  const { answers, setup } = attempt;
  const { card, role } = choice.prize;
  const tasks = laidTasksOf(attempt);

  return {
    moves: choice.candidates.map((named) => ({ type: 'CHOOSE_SEAT', seat: named })),
    describe(menu, hands) {
      const own = opened(menu, card ? BLOCKS.GIVE_TASK : BLOCKS.GIVE_ROLE, attempt, seat, hands);
      if (card) addTask(menu, tasks, laid(tasks, card), own);
      else menu.oneOf(ROLE_COUNT, indexOfRole(role));
      menu.endShared();

      for (const named of choice.candidates) {
        const wish = roleWanted(answers[named], choice);
        const volunteers = wish === indexOfRole(role);
        const isSeen = named === seat || isJarvis(setup, named);
        menu.oneOf(5, (named - seat + hands.length) % hands.length);
        menu.level(2, isSeen ? 1 + Number(named === seat) : 0);
        menu.flag(!volunteers && wish !== NONE);

        if (card) addReceiver(menu, tasks, laid(tasks, card), named);
        if (card && isSeen)
          addTask(menu, tasks, laid(tasks, card), holdingOf(attempt, named, hands));
        if (!card && isSeen) addHandForRole(menu, hands[named]!, indexOfRole(role));
        menu.endOption(volunteers ? VOLUNTEER : isSeen ? 0 : -VOLUNTEER);
      }
    },
  };
}

function offering(attempt: Attempt, seat: Seat): Step {
  const tasks = laidTasksOf(attempt);
  const others = seatsOf(attempt).filter((other) => other !== seat);
  const offers = tasks
    .filter(({ owner }) => owner === seat)
    .slice(0, MOST_OFFERED)
    .flatMap((task) => others.map((receiver) => ({ task, receiver })));

  return {
    moves: [
      { type: 'SKIP' },
      ...offers.map(({ task, receiver }): Move => ({
        type: 'OFFER_TASK',
        card: cardOf(task.card),
        seat: receiver,
      })),
    ],
    describe(menu, hands) {
      const holding = opened(menu, BLOCKS.OFFER_TASK, attempt, seat, hands);
      menu.level(4, attempt.keptTasks.length);
      menu.endShared();
      menu.endOption();

      for (const { task, receiver } of offers) {
        menu.oneOf(5, (receiver - attempt.commander + hands.length) % hands.length);
        addReceiver(menu, tasks, task, receiver);
        addTask(menu, tasks, task, holding);
        menu.endOption();
      }
    },
  };
}

function passing(attempt: Attempt, seat: Seat): Step {
  const tasks = laidTasksOf(attempt);
  const cards = usableCards(attempt, seat).filter((card) => !isRocket(card));
  const receiver = neighbor(seat, attempt.passDirection!, attempt.hands.length);
  const whose = (owner: number): number => (owner === seat ? 0 : owner === receiver ? 1 : 2);

  return {
    moves: cards.map((card) => ({ type: 'PASS_CARD', card })),
    describe(menu, hands) {
      const { hand } = opened(menu, BLOCKS.PASS, attempt, seat, hands);
      addPassers(menu, attempt, seat, receiver);
      menu.endShared();
      for (const card of cards) {
        addPassedCard(menu, tasks, hand, numberOf(card), whose);
        menu.endOption();
      }
    },
  };
}

function opened(
  menu: Menu,
  block: number,
  attempt: Attempt,
  seat: Seat,
  hands: readonly Hand[],
): Holding {
  const holding = holdingOf(attempt, seat, hands);
  menu.open(block);
  addSeat(menu, attempt, holding);
  return holding;
}

function holdingOf({ setup, commander }: Attempt, seat: Seat, hands: readonly Hand[]): Holding {
  const partner = hasJarvis(setup) ? hands[seat === JARVIS ? commander : JARVIS]! : null;
  return { seat, hand: hands[seat]!, partner };
}

function laid(tasks: readonly LaidTask[], card: Card): LaidTask {
  return tasks.find((task) => task.card === numberOf(card))!;
}
