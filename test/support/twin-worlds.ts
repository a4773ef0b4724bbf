import { isDeepStrictEqual } from 'node:util';
import { decide } from '../../src/engine/decide.ts';
import { isRefusal } from '../../src/engine/refusal.ts';
import { shuffledDeal } from '../../src/engine/deal.ts';
import { MISSIONS } from '../../src/engine/missions/catalog.ts';
import { seededPicker, seededRandomness } from './chance.ts';
import { weightedCommands } from './random-play.ts';
import { TestTable } from './table.ts';

/**
 * Two attempts that differ only in two cards, swapped between two hands that are not the viewer's,
 * and moves for both that do not show the difference at a real table. What does show it is decided
 * here, from the rules, and not by the code under test.
 */
export function twinWorlds({ players, rules, mission, seed }, viewer) {
  const pick = seededPicker(seed);
  const tables = [new TestTable(players, rules), new TestTable(players, rules)];

  const deal = shuffledDeal(tables[0].state.setup, MISSIONS[mission - 1], seededRandomness(seed));
  const others = deal.hands.filter((_, seat) => seat !== viewer);
  const known = [
    'ROCKET_4',
    ...(mission === 46 ? ['PINK_9'] : []),
    ...(players === 2 ? deal.hands[2].slice(deal.hands[2].length / 2) : []),
  ];
  const first = pick(others);
  const second = pick(others.filter((hand) => hand !== first));
  const pair = [first, second].map((hand) => pick(hand.filter((card) => !known.includes(card))));

  const swap = (card) => (pair.includes(card) ? pair.find((other) => other !== card) : card);
  const deals = [deal, { ...deal, hands: deal.hands.map((hand) => hand.map(swap)) }];
  tables.forEach((table, world) =>
    table.do({
      type: 'StartAttempt',
      mission: { kind: 'LOGBOOK', number: mission },
      deal: deals[world],
      randomness: seededRandomness(seed),
    }),
  );

  function twinOf(command) {
    const { move } = command;
    const twin =
      move.type === 'PASS_CARD'
        ? { ...command, move: { ...move, card: swap(move.card) } }
        : command;

    const results = [command, twin].map((each, world) => decide(tables[world].state, each));
    if (results.some(isRefusal)) return null;

    const [here, there] = results.map(({ table }) => shownAtTheTable(table.attempt, viewer));
    return isDeepStrictEqual(here, there) ? twin : null;
  }

  function* moves() {
    for (;;) {
      let options = weightedCommands(tables[0].state);
      let commands = null;

      while (options.length > 0 && !commands) {
        const command = pick(options);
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

/** The two ways in which a move that is legal in both worlds can still tell them apart. */
function shownAtTheTable({ hands, piles, communications, mission }, viewer) {
  return {
    hand: hands[viewer],
    faceUp: piles.map((pile) => pile.up),
    hints: mission.deadZone ? null : communications,
  };
}
