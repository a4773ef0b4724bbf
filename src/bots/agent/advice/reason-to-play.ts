import { type Card, isRocket, suitName, suitOf } from '../../../engine/pieces/cards.ts';
import { isJarvis } from '../../../engine/pieces/jarvis.ts';
import type { Seat } from '../../../engine/pieces/seats.ts';
import { winningPlay } from '../../../engine/pieces/trick.ts';
import type { Observation } from '../observation.ts';
import { type OpenTask, openTasks, taskName } from './tasks.ts';

/** The trick as it would lie after the card. */
interface After {
  readonly mover: Seat;
  readonly card: Card;
  readonly winner: Seat;
  readonly isLead: boolean;
  readonly isLast: boolean;
  /** The seats that have yet to play. */
  readonly toCome: readonly Seat[];
}

export function reasonToPlay(observation: Observation, card: Card): string | null {
  const { view } = observation;
  const trick = view.currentTrick!;
  const mover = view.decision!.seats[0]!;
  const plays = [...trick.plays, { seat: mover, card }];
  const toCome = view.crew
    .map(({ seat }) => seat)
    .filter((seat) => !plays.some((play) => play.seat === seat));
  const winner = winningPlay({ ...trick, plays }).seat;
  const after = {
    mover,
    card,
    winner,
    toCome,
    isLead: plays.length === 1,
    isLast: toCome.length === 0,
  };

  const atStake = openTasks(view).filter((task) => plays.some((play) => play.card === task.card));
  if (atStake.length > 0) return aboutTask(observation, after, atStake);
  return aboutSuit(observation, after) ?? aboutTrick(after);
}

function aboutTask(observation: Observation, after: After, atStake: readonly OpenTask[]): string {
  const task = atStake.find(({ card }) => card === after.card) ?? atStake[0]!;
  const name = taskName(observation, task);
  const isInReach = ({ owner }: OpenTask): boolean =>
    owner === task.owner && (owner === after.winner || after.toCome.includes(owner));

  if (!atStake.every(isInReach)) return 'No card can save this trick.';
  if (task.owner === after.mover) return `It ${after.isLast ? 'wins' : 'tries to win'} ${name}.`;
  if (task.card !== after.card) return `It leaves ${name} for its owner to win.`;
  return task.owner === after.winner
    ? `It puts ${name} into a trick that its owner is winning.`
    : `It plays ${name} while its owner can still win the trick.`;
}

function aboutSuit(observation: Observation, { mover, card, isLead }: After): string | null {
  const { setup, view } = observation;
  const hand = isJarvis(setup, mover) ? view.crew[mover]!.faceUp : view.hand!;
  const tasks = openTasks(view).filter((task) => suitOf(task.card) === suitOf(card));

  const sought =
    tasks.find((task) => task.owner === mover && !hand.includes(task.card)) ?? tasks[0];
  if (isLead && sought) return `It leads the colour of ${taskName(observation, sought)}.`;

  const isLastOfSuit = hand.filter((held) => suitOf(held) === suitOf(card)).length === 1;
  if (!isLastOfSuit || isRocket(card) || isJarvis(setup, mover)) return null;
  const color = suitName(suitOf(card));
  return `It is your last ${color} card, so you are free to play any card when ${color} is led.`;
}

function aboutTrick({ mover, winner, isLead, isLast }: After): string | null {
  if (isLead) return null;
  if (winner !== mover) return 'It leaves this trick, and the next lead, to another seat.';
  return isLast
    ? 'It wins this trick, and with it the next lead.'
    : 'It is the highest card of the trick so far.';
}
