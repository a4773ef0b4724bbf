import type { Move } from '../../../engine/moves/move.ts';
import { inWordsOf } from '../../../engine/rulesets/words.ts';
import type { Advice } from '../../../games/thinking/advice.ts';
import { chooseCommunication, chooseMove, searchFor } from '../choose.ts';
import type { Observation } from '../observation.ts';
import { afterMove } from '../search/before-play.ts';
import { chanceFrom } from '../search/chance.ts';
import { type Ending, reasonFor } from './reason.ts';

/** The share of a decision's effort that goes into the estimate of the chance. */
const SHARE = 0.3;

/** The bot's move for a seat that the table is waiting for, with its chance and a reason. */
export function advise(observation: Observation, effort: number): Advice {
  const move = chooseCommunication(observation, effort) ?? chooseMove(observation, effort);
  const { chance, ending } = prospectsAfter(observation, move, Math.ceil(effort * SHARE));
  const reason = inWordsOf(observation.edition, reasonFor(observation, move, ending));
  return { move, chance, reason };
}

function prospectsAfter(
  observation: Observation,
  move: Move,
  samples: number,
): { chance: number; ending: Ending } {
  const { seat, view } = observation;
  const search = searchFor(observation);
  // A sample has no holds, so there is none to release.
  const isRelease = move.type === 'SKIP' && view.phase === 'TRICKS';

  let [won, ended] = [0, 0];
  for (let count = 0; count < samples; count++) {
    const next = isRelease ? search.sample() : afterMove(search.sample(), seat, move);
    ended += Number(next.outcome !== null);
    won += next.outcome
      ? Number(next.outcome.won)
      : Math.floor(search.playOut(next, search.random()));
  }

  const ending = won === samples ? 'WON' : won === 0 ? 'LOST' : null;
  return { chance: chanceFrom(won / samples, view), ending: ended === samples ? ending : null };
}
