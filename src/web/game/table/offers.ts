// Everything that a player can choose at the table. A tap only chooses an offer, and a second
// button carries it out, so that no slip of a finger makes a move.

import type { Attempt, Card, Communication, Game, Move, MoveType } from '../../../client/index.ts';
import type { Words } from '../../editions.ts';
import { hasCode } from '../../error-messages.ts';
import { nameOf } from '../../parts/card.tsx';
import { taskMeaning } from '../../teaching/meanings.ts';
import type { Controls } from '../controls.ts';
import { candidatesFor, hasCardToCome, mayPlayOwnCard, suitLed } from '../plans/candidates.ts';
import { neighbourOf } from '../seats.ts';
import { seatName } from '../wording.ts';

export interface Offer {
  /** Stays the same for as long as the offer means the same. */
  readonly key: string;
  /** It is chosen by tapping this card, or this task, or else in the list of options. */
  readonly card?: Card | null;
  readonly task?: string | null;
  readonly move?: Move;
  /** Its name in the list of options. */
  readonly name: string;
  /** The text of the button that carries it out. */
  readonly action: string;
  /** What it would do, in a sentence. */
  readonly effect?: string;
  readonly carryOut: () => Promise<unknown>;
}

/** These have places of their own. A type that is newer than this page goes in the list. */
const ELSEWHERE: readonly MoveType[] = ['COMMUNICATE', 'HOLD', 'CONCEDE', 'WITHDRAW_CONCESSION'];

const PASSING = 'Everyone passes a colour card, if nobody votes otherwise.';
const VOTES = {
  NO: 'Everyone keeps their cards.',
  LEFT: PASSING,
  RIGHT: PASSING,
  ANY: 'You leave the choice to the others.',
};

export function moveOffers(controls: Controls, attempt: Attempt, words: Words): Offer[] {
  const { game } = controls;
  const moves = game.legalMoves
    .filter(({ type }) => !ELSEWHERE.includes(type))
    .map((move) => offerOf(controls, attempt, move, words));

  if (mayPlayOwnCard(game, attempt) || !hasCardToCome(game, attempt)) return moves;
  return [
    ...moves,
    ...candidatesFor(game, suitLed(attempt)).map((card) => planOffer(controls, card, words)),
  ];
}

export function communicationOffers(controls: Controls, attempt: Attempt, words: Words): Offer[] {
  const { game, plans } = controls;
  const waits = game.legalMoves
    .filter(({ type }) => type === 'HOLD' || (type === 'SKIP' && attempt.phase === 'TRICKS'))
    .map((move) => offerOf(controls, attempt, move, words));

  const cancelling: Offer = {
    key: 'cancel',
    name: 'Show nothing after all',
    action: 'Show nothing',
    carryOut: () => plans.set({ communicate: null }),
  };
  return [
    ...attempt.communicable.map((shown) => showingOffer(controls, attempt, shown, words)),
    ...waits,
    ...(plans.orders?.communication ? [cancelling] : []),
  ];
}

function offerOf({ game, make }: Controls, attempt: Attempt, move: Move, words: Words): Offer {
  const { type, card, taskKey, label } = move;
  const offer = { key: move.id, move, name: label, action: label, carryOut: () => make(move) };

  switch (type) {
    case 'PLAY_CARD':
      return { ...offer, key: cardKey(game, card), card };
    case 'PASS_CARD':
      return { ...offer, card, effect: whereItGoes(game, attempt, card) };
    case 'TAKE_TASK':
    case 'WANT_TASK': {
      const task = attempt.tasks.find((each) => (each.key ?? each.card) === (taskKey ?? card));
      const action = type === 'TAKE_TASK' ? 'Take this task' : 'Ask for this task';
      return { ...offer, task: taskKey ?? card, action, effect: task && taskMeaning(task, words) };
    }
    case 'GIVE_TASK': {
      const name =
        move.seat === game.mySeat
          ? 'Take it yourself'
          : `Give it to ${seatName(game, move.seat ?? 0)}`;
      return { ...offer, name, action: name };
    }
    case 'VOTE_DISTRESS':
      return { ...offer, name: voteName(game, move), effect: VOTES[move.vote ?? 'ANY'] };
    case 'HOLD':
      return {
        ...offer,
        name: 'Make the next lead wait for me',
        action: 'Hold the lead',
        effect: 'Nobody can lead until you have communicated or skipped.',
      };
    default:
      return offer;
  }
}

/** It has the key of the move that it plans, so that the card stays chosen when the turn comes. */
function planOffer({ game, plans }: Controls, card: Card, words: Words): Offer {
  const name = nameOf(card, words);
  return {
    key: cardKey(game, card),
    card,
    name,
    action: `Plan to play ${name}`,
    effect: 'It is played in your turn, if the rules allow it.',
    carryOut: () => plans.set({ preselection: { card } }),
  };
}

function showingOffer(
  { game, make, plans }: Controls,
  attempt: Attempt,
  { card, hint }: Communication,
  words: Words,
): Offer {
  const move = game.legalMoves.find((each) => each.type === 'COMMUNICATE' && each.card === card);
  const name = nameOf(card, words);
  const queue = (): Promise<unknown> => plans.set({ communicate: card });

  const told =
    attempt.communication === 'CURRENTS'
      ? 'Your crew will see it, with no hint'
      : `Your crew will see that it is your ${hint?.toLowerCase()} card of that colour`;

  return {
    key: `show ${card} ${hint}`,
    card,
    name,
    action: `Show ${name}`,
    effect: move ? `${told}.` : `${told}, at the next chance between tricks.`,
    async carryOut() {
      if (!move) return queue();
      return make(move).catch((error: unknown) => {
        // Somebody has led in the meantime.
        if (hasCode(error, 'VERSION_CONFLICT', 'ILLEGAL_MOVE')) return queue();
        throw error;
      });
    },
  };
}

function cardKey({ step }: Game, card: Card | null): string {
  return `play ${card} at ${step}`;
}

function whereItGoes(game: Game, { crew, passDirection }: Attempt, card: Card | null): string {
  const giver = crew.find(({ faceUp }) => card && faceUp.includes(card))?.seat ?? game.mySeat ?? 0;
  const receiver = neighbourOf(game, giver, passDirection ?? 'LEFT');
  return `It goes to ${receiver === game.mySeat ? 'you' : seatName(game, receiver)}.`;
}

function voteName(game: Game, { vote }: Move): string {
  if (vote !== 'LEFT' && vote !== 'RIGHT') return vote === 'NO' ? 'Pass no cards' : 'Go along';
  return `Pass ${vote.toLowerCase()}, to ${seatName(game, neighbourOf(game, game.mySeat ?? 0, vote))}`;
}
