import { chooseCommunication, chooseMove } from '../src/bots/agent/choose.ts';
import { observationOf } from '../src/bots/agent/observation.ts';
import { decide } from '../src/engine/decide.ts';
import { legalMoves } from '../src/engine/legal-moves.ts';
import { waitingFor } from '../src/engine/phases/phases.ts';

const MAX_MOVES = 200;

/**
 * Bots play every seat of a dealt attempt to its end, through the engine. `think` is handed each
 * decision with its observation, and gives its move: a caller can time it, check it or overrule it.
 * They stop early when one of the phases `until` begins.
 */
export function playedByBots(dealt, effort, think = (choose) => choose(), ...until) {
  let { table } = dealt;
  const events = [...dealt.events];

  function ask(chooser, seat) {
    const observation = observationOf(table, events, seat);
    const move = think(() => chooser(observation, effort), { observation, table, events, chooser });
    if (!move) return false;

    const decision = decide(table, { type: 'MakeMove', seat, move });
    if (decision.refused) throw new Error(`${JSON.stringify(move)}: ${decision.message}`);
    table = decision.table;
    events.push(...decision.events);
    return true;
  }

  const mayCommunicate = (seat) =>
    legalMoves(table, seat).some(({ type }) => type === 'COMMUNICATE');

  for (let moves = 0; !table.attempt.outcome && !until.includes(table.attempt.phase); moves++) {
    if (moves === MAX_MOVES) throw new Error('The attempt does not end.');

    const { trick, setup } = table.attempt;
    for (let seat = 0; seat < setup.players && trick?.plays.length === 0; seat++) {
      // A crew that shares its communications lets one seat make several.
      while (mayCommunicate(seat) && ask(chooseCommunication, seat));
    }
    ask(chooseMove, waitingFor(table.attempt)[0]);
  }
  return { table, events };
}
