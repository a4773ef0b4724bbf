import { isDeepStrictEqual } from 'node:util';
import { seededPicker, seededRandomness } from '../../harness/chance.ts';
import { hintFor } from '../../src/engine/attempt/communication.ts';
import { decide } from '../../src/engine/decide.ts';
import { legalMoves } from '../../src/engine/legal-moves.ts';
import { isRefusal } from '../../src/engine/moves/refusal.ts';
import { taskDeckOf } from '../../src/engine/pieces/deck.ts';
import { latestRuleset } from '../../src/engine/rulesets/look-up.ts';
import { weightedCommands, withoutLabel } from './random-play.ts';
import { TestTable } from './table.ts';

const JARVIS = 2;

/** From here on, the task with the hidden prediction can be drawn at a table of any size. */
const HIDDEN_PREDICTION_DIFFICULTY = 4;

/** The secrets that an attempt can have, for `twinWorlds`. */
export function secretsOf(attempt) {
  const { assignment, specials, difficulty, communication } = missionOf(attempt);
  const isFaceDown = ['COMMANDER_DECISION', 'COMMANDER_DISTRIBUTION'].includes(assignment);

  return [
    'hands',
    ...(isFaceDown ? ['tasks'] : []),
    ...(attempt.rules.distressSignal ? ['passes'] : []),
    ...(specials.some(({ kind }) => kind === 'DRAW_FROM_NEIGHBOR') ? ['draw'] : []),
    ...(difficulty >= HIDDEN_PREDICTION_DIFFICULTY ? ['prediction'] : []),
    ...(['CURRENTS', 'UNFAMILIAR'].includes(communication) ? ['hints'] : []),
  ];
}

function missionOf({ edition, players, rules = {}, mission }) {
  const ruleset = latestRuleset(edition);
  return ruleset.missionAsPlayed({ players, rules }, ruleset.missions[mission - 1]);
}

/**
 * Two attempts that differ only in one secret from the viewer, and moves for both that do not show
 * the difference at a real table. What does show it is decided here, from the rules, and not by
 * the code under test. The secret is one of:
 *
 * - hands: two cards are swapped between other hands or JARVIS's face-down cards;
 * - tasks: the last face-down task is another card;
 * - passes: the others choose other cards to pass, unless to the viewer;
 * - draw: mission 12 takes other cards, unless from or for the viewer;
 * - prediction: the hidden prediction is another number, unless the viewer makes it;
 * - hints: as for hands, but a player communicates a card whose hint differs as soon as they can.
 */
export function twinWorlds(attempt, viewer, secret = 'hands') {
  const { players, rules, mission, seed, randomness = seededRandomness(seed), edition } = attempt;
  const pick = seededPicker(seed);
  const tables = [0, 1].map(() => new TestTable(players, rules, edition));
  const { setup } = tables[0].state;

  const { deal, pair } = dealAndPair(attempt, setup, viewer, secret, pick);
  const swap = swapOf(pair);

  const undrawn = taskDeckOf(setup).filter((card) => !deal.tasks?.includes(card));
  const tasks = secret === 'tasks' && { tasks: deal.tasks.with(-1, pick(undrawn)) };
  const deals = [deal, { ...swapped(deal, pair), ...tasks }];
  const chances = [
    randomness,
    secret === 'draw' ? otherLots(randomness, players, viewer) : randomness,
  ];

  tables.forEach((table, world) =>
    table.do({
      type: 'StartAttempt',
      mission: { kind: 'LOGBOOK', number: mission },
      deal: deals[world],
      randomness: chances[world],
    }),
  );

  function twinMove({ seat, move }) {
    if (
      secret === 'prediction' &&
      move.type === 'PREDICT' &&
      move.taskKey === 'predict-hidden' &&
      seat !== viewer
    ) {
      return { ...move, prediction: (move.prediction + pick([1, 2, 3, 4, 5])) % 6 };
    }
    if (move.type !== 'PASS_CARD') return move;
    if (secret !== 'passes' || seat === viewer) return { ...move, card: swap(move.card) };

    const { hands, passDirection } = tables[0].state.attempt;
    const giver = hands.findIndex((hand) => hand.includes(move.card));
    const receiver = (giver + (passDirection === 'LEFT' ? 1 : hands.length - 1)) % hands.length;
    if (receiver === viewer && !(players === 2 && giver === JARVIS)) return move;

    const others = legalMoves(tables[1].state, seat).filter(({ card }) =>
      hands[giver].includes(card),
    );
    return withoutLabel(pick(others));
  }

  function twinOf(command) {
    const twin = { ...command, move: twinMove(command) };
    const results = [command, twin].map((each, world) => decide(tables[world].state, each));
    if (results.some(isRefusal)) return null;

    // The end shows a hidden prediction to all. An end in only one world is left in, as a leak.
    if (secret === 'prediction' && results.every(({ table }) => table.attempt.outcome)) return null;

    const [here, there] = results.map(({ table }) => shownAtTheTable(table.attempt, viewer));
    return isDeepStrictEqual(here, there) ? twin : null;
  }

  function hasOtherHint({ seat, move }) {
    const hands = tables.map((table) => table.state.attempt.hands[seat]);
    return move.type === 'COMMUNICATE' && hintsDiffer(hands, move.card);
  }

  function* moves() {
    for (;;) {
      let options = weightedCommands(tables[0].state);
      let commands = null;

      while (options.length > 0 && !commands) {
        const command = (secret === 'hints' && options.find(hasOtherHint)) || pick(options);
        const twin = twinOf(command);
        if (twin) commands = [command, twin];
        options = options.filter((other) => other !== command);
      }
      if (!commands) return;

      tables.forEach((table, world) => table.do(commands[world]));
      yield commands;
    }
  }

  return { deals, tables, moves };
}

/** Shuffles until the deal has the secret, and the deal with the pair swapped is allowed too. */
function dealAndPair(attempt, setup, viewer, secret, pick) {
  const ruleset = latestRuleset(attempt.edition);
  const mission = missionOf(attempt);

  for (let tries = 0; tries < 5000; tries++) {
    const randomness = seededRandomness(tries === 0 ? attempt.seed : `${attempt.seed} ${tries}`);
    const deal = ruleset.shuffledDeal(setup, mission, randomness);
    const pair = ['hands', 'hints'].includes(secret) ? hiddenPair(attempt, deal, viewer, pick) : [];
    const twin = swapped(deal, pair);

    const changesHint = (hand, seat) =>
      seat < attempt.players && hand.some((card) => hintsDiffer([hand, twin.hands[seat]], card));

    if (secret === 'prediction' && !deal.taskKeys.includes('predict-hidden')) continue;
    if (secret === 'hints' && !deal.hands.some(changesHint)) continue;
    if (!ruleset.checkChosenDeal(setup, mission, twin)) return { deal, pair };
  }
  throw new Error(`No deal has the secret ${secret}.`);
}

function swapOf(pair) {
  return (card) => (pair.includes(card) ? pair.find((other) => other !== card) : card);
}

function swapped(deal, pair) {
  return { ...deal, hands: deal.hands.map((hand) => hand.map(swapOf(pair))) };
}

/** True if the card can be communicated from either hand, with two different hints. */
function hintsDiffer(hands, card) {
  const [here, there] = hands.map((hand) => hand.includes(card) && hintFor(hand, card));
  return Boolean(here && there) && here !== there && !card.startsWith('ROCKET');
}

function hiddenPair({ players, mission, edition = 'PLANET_NINE' }, { hands }, viewer, pick) {
  // Everyone learns who was dealt rocket 4, and in Planet Nine's mission 46 pink 9.
  const known = edition === 'PLANET_NINE' && mission === 46 ? ['ROCKET_4', 'PINK_9'] : ['ROCKET_4'];
  const placesOf = (hand, seat) => {
    if (players > 2 || seat !== JARVIS) return [hand];

    // Its face-down cards count as two places, so that they are swapped among themselves too.
    const faceDown = hand.slice(0, hand.length / 2);
    return [faceDown.slice(0, 3), faceDown.slice(3)];
  };

  const places = hands.flatMap((hand, seat) => (seat === viewer ? [] : placesOf(hand, seat)));
  const first = pick(places);
  const second = pick(places.filter((place) => place !== first));
  return [first, second].map((place) => pick(place.filter((card) => !known.includes(card))));
}

/** One lot is cast for each seat in turn. Everyone sees which of JARVIS's piles is drawn from. */
function otherLots(randomness, players, viewer) {
  const seats = Math.max(players, 3);
  const isSeen = (seat) =>
    seat === viewer || (seat + 1) % seats === viewer || (players === 2 && seat === JARVIS);

  return (purpose) => {
    const below = randomness(purpose);
    let seat = 0;
    return (bound) => (below(bound) + (isSeen(seat++) ? 0 : 1)) % bound;
  };
}

/** The ways in which a move that is legal in both worlds can still tell them apart. */
function shownAtTheTable(
  { hands, piles, tasks, communications, communicationMode, mission },
  viewer,
) {
  const isInCurrents = communicationMode === 'CURRENTS';
  const given = tasks.filter((task) => task.owner !== null).length;
  const turnedUp = { COMMANDER_DECISION: given, COMMANDER_DISTRIBUTION: given + 1 };

  return {
    hand: hands[viewer],
    faceUp: piles.map((pile) => pile.up),
    tasks: tasks.slice(0, turnedUp[mission.assignment]).map((task) => task.id),
    hints: mission.deadZone || isInCurrents ? null : communications,
  };
}
