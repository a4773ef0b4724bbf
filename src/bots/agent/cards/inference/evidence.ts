import { type Attempt, playerFor, playersOf } from '../../../../engine/attempt/attempt.ts';
import type { EventView } from '../../../../engine/events/all-events.ts';
import { type Move, isSameMove } from '../../../../engine/moves/move.ts';
import { JARVIS, faceUp, hasJarvis } from '../../../../engine/pieces/jarvis.ts';
import type { Seat } from '../../../../engine/pieces/seats.ts';
import { NONE, numberOf, suitMasksOf } from '../../../play/bits.ts';
import { termsOf } from '../../../play/board-of.ts';
import type { Observation } from '../../observation.ts';
import type { Hand } from '../features/of-task.ts';
import type { Menu } from '../network/menu.ts';
import { bestRated } from '../network/trained.ts';
import { Playout } from '../playout.ts';
import { handsOf, stepOf } from '../steps.ts';
import { replayed, rewound } from './rewinding.ts';

/** Bots search, and so they stray from the network's choice more often than it does itself. */
const TEMPERATURE = 1.5;

/** A choice that a crewmate was seen to make. */
export interface Evidence {
  readonly player: Seat;
  readonly kind: 'STEP' | 'PLAY' | 'COMMUNICATION' | 'SILENCE';
  /** The cards that the player held then, and has played since. */
  readonly playedSince: Hand;
  /** The chance of that choice if the player held this hand at the time. */
  readonly chancesWith: (hand: Hand) => Chances;
}

export interface Chances {
  /** For a player who follows the network, and for one who moves at random. */
  readonly byNetwork: number;
  readonly atRandom: number;
}

type Choice = Omit<Evidence, 'playedSince'>;

/** The crewmates' choices so far. Any sample will do: it only fills the hands that are replaced. */
export function evidenceIn({ history, seat }: Observation, sample: Attempt): Evidence[] {
  let attempt = rewound(sample, history);
  let evidence: Evidence[] = [];

  for (const event of history) {
    // The draw has changed the hands in ways that would make earlier plays look illegal.
    if (event.type === 'CardsDrawn') evidence = evidence.filter(({ kind }) => kind === 'STEP');

    for (const choice of choicesIn(attempt, event, seat)) {
      const [then, now] = [attempt.hands[choice.player]!, sample.hands[choice.player]!];
      const playedSince = suitMasksOf(then.filter((card) => !now.includes(card)));
      evidence.push({ ...choice, playedSince });
    }
    attempt = replayed(attempt, event);
  }
  return evidence.filter((each) => !isMiddleSilence(each, evidence));
}

/** A long silence says much the same before each trick, so only its start and its end are kept. */
function isMiddleSilence(one: Evidence, all: readonly Evidence[]): boolean {
  const silences = all.filter(({ kind, player }) => kind === 'SILENCE' && player === one.player);
  return silences.slice(1, -1).includes(one);
}

function choicesIn(attempt: Attempt, event: EventView, observer: Seat): Choice[] {
  const isOther = (seat: Seat): boolean => playerFor(attempt, seat) !== observer;
  const isWindow = attempt.trick?.plays.length === 0;

  if (event.type === 'CardCommunicated') {
    if (!isWindow || !isOther(event.seat)) return [];
    return [communication(playoutAt(attempt), event.seat, numberOf(event.card))];
  }
  if (event.type === 'CardPlayed') {
    if (!isWindow && !isOther(event.seat)) return [];
    const playout = playoutAt(attempt);
    const silent = playersOf(attempt).filter((seat) => isWindow && playout.mayShow(seat));
    return [
      ...silent.map((seat) => communication(playout, seat, NONE)),
      play(playout, playerFor(attempt, event.seat), numberOf(event.card)),
    ].filter(({ player }) => player !== observer);
  }

  const made = moveIn(attempt, event);
  return made && isOther(made.seat) ? step(attempt, made.seat, made.move) : [];
}

function playoutAt(attempt: Attempt): Playout {
  const playout = new Playout(attempt, { ...termsOf(attempt), draw: null });
  if (hasJarvis(attempt.setup)) playout.board.setHand(JARVIS, suitMasksOf(faceUp(attempt.piles)));
  return playout;
}

function play(playout: Playout, player: Seat, card: number): Choice {
  const { board, options } = playout;

  function chancesWith(hand: Hand): Chances {
    board.setHand(player, hand);
    const atRandom = 1 / board.listPlayable(options);
    const count = playout.listSound();
    if (count === 0) return { byNetwork: atRandom, atRandom };
    if (count === 1) return { byNetwork: Number(options[0] === card), atRandom };

    const menu = playout.describePlays(bestRated.emptyMenu(), count);
    return { byNetwork: chanceOf(menu, options.indexOf(card)), atRandom };
  }
  return { player, kind: 'PLAY', chancesWith };
}

/** `card` is NONE for a player who could have communicated, and did not. */
function communication(playout: Playout, player: Seat, card: number): Choice {
  function chancesWith(hand: Hand): Chances {
    playout.board.setHand(player, hand);
    const menu = playout.describeCommunications(bestRated.emptyMenu(), player);
    const byNetwork = chanceOf(menu, playout.options.indexOf(card));
    return { byNetwork, atRandom: card === NONE ? 1 / 2 : 1 / (2 * Math.max(menu.count - 1, 1)) };
  }
  return { player, kind: card === NONE ? 'SILENCE' : 'COMMUNICATION', chancesWith };
}

function step(attempt: Attempt, seat: Seat, made: Move): Choice[] {
  const decision = stepOf(attempt, seat);
  const option = decision?.moves.findIndex((move) => isSameMove(move, made)) ?? NONE;
  if (!decision || decision.moves.length < 2 || option === NONE) return [];

  const player = playerFor(attempt, seat);
  const hands = handsOf(attempt);
  const chancesWith = (hand: Hand): Chances => {
    const menu = bestRated.emptyMenu();
    decision.describe(menu, hands.with(player, hand));
    return { byNetwork: chanceOf(menu, option), atRandom: 1 / menu.count };
  };
  return [{ player, kind: 'STEP', chancesWith }];
}

/** The move before the first trick that caused the event, if it tells something of a hand. */
function moveIn(attempt: Attempt, event: EventView): { seat: Seat; move: Move } | null {
  switch (event.type) {
    case 'TaskTaken':
      return { seat: event.seat, move: { type: 'TAKE_TASK', card: event.card } };
    case 'Answered':
      return { seat: event.seat, move: { type: 'ANSWER', answer: event.answer } };
    case 'RoleGiven':
    case 'TasksGiven':
      return { seat: attempt.commander, move: { type: 'CHOOSE_SEAT', seat: event.seat } };
    case 'TaskOffered':
      return {
        seat: event.seat,
        move: { type: 'OFFER_TASK', card: event.card, seat: event.toSeat },
      };
    case 'HandoverSkipped':
      return { seat: event.seat, move: { type: 'SKIP' } };
    case 'OfferAccepted':
      return { seat: event.toSeat, move: { type: 'ANSWER', answer: 'YES' } };
    case 'OfferDeclined':
      return { seat: event.toSeat, move: { type: 'ANSWER', answer: 'NO' } };
    default:
      return null;
  }
}

function chanceOf(menu: Menu, option: number): number {
  return option >= 0 && option < menu.count ? menu.chanceOf(option, TEMPERATURE) : 0;
}
