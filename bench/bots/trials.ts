// The deals that Planet Nine's bots are measured on.

import { playedByBots } from '../../harness/bot-crew.ts';
import { EFFORTS, chooseMove } from '../../src/bots/agent/choose.ts';
import { seededRandom } from '../../src/engine/offline/random.ts';
import { dealt } from './deals.ts';
import { seedsOf } from './measuring.ts';
import { standInCommunication, standInMove } from './stand-in.ts';

export const TABLE_SIZES = [2, 3, 4, 5];
const MISSIONS = 50;
const TRIES_A_MISSION = 4;

function plain(taskCount, count) {
  return seedsOf(`bots with ${taskCount}`, count).map((seed) => ({
    seed,
    players: 4,
    mission: { taskCount },
  }));
}

function missions(players) {
  return seedsOf(`missions of ${players}`, MISSIONS * TRIES_A_MISSION).map((seed, index) => ({
    seed,
    players,
    mission: (index % MISSIONS) + 1,
  }));
}

export const TRIALS = {
  '1 task': plain(1, 100),
  '3 tasks': plain(3, 100),
  '6 tasks': plain(6, 300),
  '6 tasks and a stand-in': plain(6, 300).map((trial, index) => ({ ...trial, standIn: index % 4 })),
  ...Object.fromEntries(
    TABLE_SIZES.map((players) => [`missions of ${players}`, missions(players)]),
  ),
};

/** Plays a trial to its end. `think` makes each decision of a bot, as in `playedByBots`. */
export function play({ seed, players, mission, standIn }, think) {
  return playedByBots(
    dealt(players, mission, seededRandom(seed)),
    EFFORTS.FULL,
    (choose, asked) => {
      const { observation, chooser } = asked;
      if (observation.seat !== standIn) return think(choose, asked);
      return chooser === chooseMove ? standInMove(observation) : standInCommunication(observation);
    },
  );
}
