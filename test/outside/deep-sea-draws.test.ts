// Compares the Python verifier's deals with the engine's. For a longer run, set CREW_DRAW_SEEDS to
// the number of seeds for each mission and table.

import { seededRandomness } from '../../harness/chance.ts';
import { drawTerrain, shuffledDeal } from '../../src/engine/deep-sea/dealing/deal.ts';
import { MISSIONS, deepSeaMission } from '../../src/engine/deep-sea/missions/catalog.ts';
import { PUBLISHED_RULES } from '../../src/engine/rulesets/house-rules.ts';
import { sha256 } from '../../src/platform/hashing.ts';
import { firstTry } from '../support/deep-sea-games.ts';
import { VERIFIER, python } from './python.ts';

const SEEDS = Number(process.env.CREW_DRAW_SEEDS ?? 5);

const DEAL_EACH = `
import json, runpy, sys, types
verify = types.SimpleNamespace(**runpy.run_path(sys.argv[1]))
_, tasks = verify.read_tasks(verify.TASK_FILE)
for line in sys.stdin:
    key, players, mission = json.loads(line)
    key, table = bytes.fromhex(key), verify.DeepSea(tasks, players)
    drawn = table.draw(key, mission)
    deal = {"taskKeys": drawn, "hands": table.hands(key, drawn), "terrain": verify.terrain_of(key)}
    print(json.dumps(deal))
`;

/** Every assignment at difficulties that no mission pairs it with, to force more repairs. */
const HARDER = [...new Set(MISSIONS.flatMap(({ assignment }) => assignment ?? []))].flatMap(
  (assignment) => [8, 20, 35].map((difficulty) => deepSeaMission({ assignment, difficulty })),
);

describe.each([2, 3, 4, 5])('with %i players', (players) => {
  const setup = { players, rules: PUBLISHED_RULES };

  test.each([
    ['every mission', MISSIONS],
    ['every assignment, up to difficulty 35', HARDER],
  ])('both give the same tasks, hands and terrain for %s', (_, missions) => {
    const counts = { repairs: 0, redeals: 0 };

    for (let round = 0; round < SEEDS; round += 5) {
      const cases = missions.flatMap((mission, index) =>
        [0, 1, 2, 3, 4].map((each) => ({ mission, seed: `${players} ${index} ${round + each}` })),
      );
      const input = cases.map(({ mission, seed }) =>
        JSON.stringify([sha256(seed), players, mission]),
      );

      const expected = cases.map(({ mission, seed }) => {
        const randomness = seededRandomness(seed);
        const deal = shuffledDeal(setup, mission, randomness);
        const first = firstTry(setup, mission, randomness);
        if (!mission.fixedTasks && `${first.taskKeys}` !== `${deal.taskKeys}`) counts.repairs += 1;
        if (`${first.hands}` !== `${deal.hands}`) counts.redeals += 1;

        const [terrain] = drawTerrain(setup, { communication: 'UNFAMILIAR' }, randomness);
        return { ...deal, terrain };
      });

      const { stdout, stderr } = python(input.join('\n'), [VERIFIER], {}, ['-I', '-c', DEAL_EACH]);
      expect(stderr).toBe('');
      expect(stdout.trim().split('\n').map(JSON.parse)).toEqual(expected);
    }
    expect(Math.min(counts.repairs, counts.redeals)).toBeGreaterThan(0);
  });
});
