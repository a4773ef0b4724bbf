// A stand-in for a person: a few rules of thumb that a beginner learns in an evening. It looks no
// further than the current trick, reads nobody's communication, and shares no code with the bots.
// It knows only plain tasks that are drafted.

import { isRocket, suitOf, valueOf } from '../../src/engine/pieces/cards.ts';

/** The stand-in's move when the table waits for it. */
export function standInMove({ seat, view, legalMoves }) {
  const type = view.phase === 'DRAFT' ? 'TAKE_TASK' : 'PLAY_CARD';
  const cards = legalMoves.filter((move) => move.type === type).map(({ card }) => card);
  const sight = sightOf(seat, view);

  if (type === 'TAKE_TASK') return { type, card: bestOf(cards, (card) => fitOf(sight, card)) };
  const rate = sight.plays.length === 0 ? rateLead : rateFollow;
  return { type, card: bestOf(cards, (card) => rate(sight, card)) };
}

/** It shows a task that it holds, a crewmate's first, or else a lone card in a task's colour. */
export function standInCommunication({ seat, view, legalMoves }) {
  const sight = sightOf(seat, view);
  const worthOf = ({ card }) => {
    const owner = sight.ownerOf(card);
    if (owner !== null) return owner === seat ? 2 : 3;
    return Number(ofSuit(sight.hand, card).length === 1 && ofSuit(sight.tasks, card).length > 0);
  };

  const useful = legalMoves.filter((move) => move.type === 'COMMUNICATE' && worthOf(move) > 0);
  return useful.length > 0 ? bestOf(useful, worthOf) : null;
}

function sightOf(seat, { hand, tasks, tricks, currentTrick, crew }) {
  const open = tasks.filter(({ status }) => status === 'OPEN');
  const plays = currentTrick?.plays ?? [];

  return {
    seat,
    hand,
    plays,
    isLast: plays.length === crew.length - 1,
    gone: [...tricks.flatMap((trick) => trick.plays), ...plays].map(({ card }) => card),
    tasks: open.map(({ card }) => card),
    ownerOf: (card) => open.find((task) => task.card === card)?.owner ?? null,
  };
}

/** A task suits a hand that holds it and it is high, or that holds high cards to catch it with. */
function fitOf({ hand }, task) {
  if (hand.includes(task)) return 2 * valueOf(task) - 7 + ofSuit(hand, task).length;
  return Math.max(0, ...ofSuit(hand, task).map(valueOf).filter(above(task)));
}

function rateLead(sight, card) {
  const { seat, hand, tasks, ownerOf } = sight;
  const owner = ownerOf(card);
  if (owner === seat) return isTop(sight, card) ? 50 : -30 + valueOf(card);
  if (owner !== null) return valueOf(card) <= 5 ? 25 - valueOf(card) : -40;

  const elsewhere = ofSuit(tasks, card).filter((task) => !hand.includes(task));
  if (elsewhere.some((task) => ownerOf(task) === seat)) {
    return isTop(sight, card) ? 40 : valueOf(card) - 5;
  }
  if (elsewhere.length > 0) return 15 - 2 * valueOf(card);
  return isRocket(card) ? -10 : 5 - ofSuit(hand, card).length;
}

function rateFollow(sight, card) {
  const { seat, plays, tasks, ownerOf, isLast } = sight;
  const best = plays.reduce((one, other) => (beats(other.card, one.card) ? other : one));
  const wins = beats(card, best.card);
  const height = valueOf(card) + (isRocket(card) ? 9 : 0);
  const due = plays.map((play) => ownerOf(play.card)).find((owner) => owner !== null) ?? null;

  const owner = ownerOf(card);
  if (owner !== null) {
    const leader = wins ? { seat, card } : best;
    const isSafe = leader.seat === owner && (isLast || isTop(sight, leader.card));
    return isSafe && (due ?? owner) === owner ? 100 : -100;
  }

  if (due === seat) return wins ? 20 + height : -height;
  if (due !== null) return wins ? -20 - height : height - 10 * isRocket(card);

  // It keeps high cards for its own tasks, and otherwise gets rid of them.
  const isAfterOwn = ofSuit(tasks, card).some((task) => ownerOf(task) === seat);
  if (isAfterOwn) return wins && !isLast && isTop(sight, card) ? 20 : -height;
  return wins ? -height : height;
}

/** True if no crewmate can hold a higher card of the suit. */
function isTop({ hand, gone }, card) {
  const seen = ofSuit([...hand, ...gone], card).map(valueOf);
  return seen.filter(above(card)).length === (isRocket(card) ? 4 : 9) - valueOf(card);
}

const above = (card) => (value) => value > valueOf(card);
const ofSuit = (cards, like) => cards.filter((card) => suitOf(card) === suitOf(like));

function beats(card, best) {
  return suitOf(card) === suitOf(best) ? valueOf(card) > valueOf(best) : isRocket(card);
}

function bestOf(options, rate) {
  return options.reduce((best, each) => (rate(each) > rate(best) ? each : best));
}
