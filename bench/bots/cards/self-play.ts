import { Playout } from '../../../src/bots/agent/cards/playout.ts';
import { setUp } from '../../../src/bots/agent/cards/set-up.ts';
import { meanOf } from '../../../src/bots/agent/search/elimination.ts';
import { dealt } from '../deals.ts';

/** Each playout is compared with others of the same deal, which cancels the luck of the cards. */
const SET_UPS = 2;
const PLAYOUTS_A_SET_UP = 4;

/**
 * Results are divided by their spread plus this. So a deal that is always lost still teaches, by
 * how far each playout got.
 */
const LEAST_SPREAD = 0.15;

/** Most deals are of the logbook. The first missions teach little, so they come up less often. */
export function nextDeal(random) {
  const below = (bound) => Math.floor(random() * bound);
  const players = random() < 0.15 ? 4 : 2 + below(4);
  const mission = random() < 0.2 ? { taskCount: 3 + below(6) } : 1 + Math.max(below(50), below(12));

  const { attempt } = dealt(players, mission, random, 'PLANET_NINE', random() < 0.06).table;
  return attempt;
}

/** Plays a deal several times and learns from it. Returns the share of the playouts that won. */
export function learnFrom(deal, trainer, random) {
  const vote = random() < 0.5 ? 'LEFT' : 'RIGHT';
  const setUps = Array.from({ length: SET_UPS }, () => {
    const { result: attempt, ...menus } = recorded(trainer, () => setUp(deal, trainer, vote));
    const playout = new Playout(attempt);
    const runs = Array.from({ length: PLAYOUTS_A_SET_UP }, () =>
      recorded(trainer, () => playout.run(trainer)),
    );

    rewardBetter(trainer, runs, 1);
    const results = runs.map(({ result }) => result);
    return { ...menus, result: meanOf(results), won: meanOf(results.map(Math.floor)) };
  });

  rewardBetter(trainer, setUps, 2);
  trainer.forget();
  return meanOf(setUps.map(({ won }) => won));
}

function recorded(trainer, play) {
  const first = trainer.used;
  const result = play();
  return { first, end: trainer.used, result };
}

function rewardBetter(trainer, runs, weight) {
  const mean = meanOf(runs.map(({ result }) => result));
  const spread = Math.sqrt(meanOf(runs.map(({ result }) => (result - mean) ** 2)));
  const scale = (0.6 * weight) / (spread + LEAST_SPREAD);

  for (const { first, end, result } of runs) {
    if (Math.abs(result - mean) > 1e-9) trainer.reward(first, end, scale * (result - mean));
  }
}
