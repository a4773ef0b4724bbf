import { KIND_COUNT } from '../demands/demand.ts';
import { THREAT_LEVELS } from '../sight.ts';

// Where each table of features starts among the network's inputs. A table has one feature for each
// combination of its dimensions. After a change here or to a feature, train the network again:
// npm run bots:train:conditions.

/** Leading, following suit and discarding. */
const ACTIONS = 3;
export const POWERS = 6;
/** A seat is out of the trick, winning it under some threat, or yet to play and some threat. */
export const PLACES = 1 + 2 * THREAT_LEVELS;

function laidOut<Name extends string>(
  tables: Record<Name, number[]>,
): Record<Name | 'size', number> {
  const starts = { size: 0 } as Record<Name | 'size', number>;
  for (const [name, dimensions] of Object.entries(tables) as [Name, number[]][]) {
    starts[name] = starts.size;
    starts.size += dimensions.reduce((product, dimension) => product * dimension);
  }
  return starts;
}

/** The inputs of the hidden layer. */
export const DEEP = laidOut({
  turn: [3, 5],
  tricksLeft: [13],
  strength: [4, 4],
  demand: [KIND_COUNT, 4, 4],
  rank: [ACTIONS, 13],
  unseen: [ACTIONS, 5, 4],
  own: [ACTIONS, 3, 3],
  place: [ACTIONS, PLACES],
  effect: [KIND_COUNT, 2, 2, 4],
});

/** The inputs that add straight to a rating. */
export const WIDE = laidOut({
  trick: [KIND_COUNT, 2, PLACES, 2, 4],
  lead: [KIND_COUNT, 2, 2, 4, 4],
  power: [KIND_COUNT, 2, ACTIONS, 2, POWERS],
  length: [KIND_COUNT, 2, 2, 3, 4],
  order: [KIND_COUNT, 2, 4, 4, 2],
  holding: [KIND_COUNT, 2, 4, 4, 2],
  target: [KIND_COUNT, 2, 2, 4, 2, 4],
  wait: [2, 6],
  shownRank: [3, 9],
  shownLength: [3, 4, 2],
  shownFor: [KIND_COUNT, 2, 3, 3, 2],
});
