import { range } from '../../harness/waiting.ts';
import {
  BIAS_ROW,
  BLOCK_ROWS,
  FIRST_FEATURE_ROW,
  OUTPUT_ROW,
} from '../../src/bots/agent/cards/network/blocks.ts';
import { MENU_ROWS, Menu } from '../../src/bots/agent/cards/network/menu.ts';
import { Network, UNITS } from '../../src/bots/agent/cards/network/network.ts';
import { packed, unpacked } from '../../src/bots/agent/cards/network/packing.ts';
import { bestRated } from '../../src/bots/agent/cards/network/trained.ts';
import { Playout } from '../../src/bots/agent/cards/playout.ts';
import { setUp } from '../../src/bots/agent/cards/set-up.ts';
import { seededRandom } from '../../src/engine/offline/random.ts';
import { shuffledTable } from '../support/random-play.ts';
import { begun } from '../support/table.ts';

function randomNetwork() {
  const random = seededRandom('weights');
  const network = new Network(MENU_ROWS);
  for (let index = 0; index < 2 * BLOCK_ROWS * UNITS; index++)
    network.floats[index] = random() - 0.5;
  return network;
}

test("a menu's ratings are those of the same network in plain arithmetic", () => {
  const network = randomNetwork();
  const weight = (row, unit) => network.floats[(BLOCK_ROWS + row) * UNITS + unit];
  const ratingOf = (features) =>
    range(0, UNITS - 1).reduce((rating, unit) => {
      const rows = [BIAS_ROW, ...features.map((feature) => FIRST_FEATURE_ROW + feature)];
      const sum = rows.reduce((total, row) => total + weight(row, unit), 0);
      return rating + Math.max(sum, 0) * weight(OUTPUT_ROW, unit);
    }, 0);

  const menu = new Menu(network);
  menu.open(1);
  menu.oneOf(5, 3);
  menu.endShared();
  menu.endOption();
  menu.level(2, 7);
  menu.flag(true);
  menu.endOption(10);

  expect(menu.ratings[0]).toBeCloseTo(ratingOf([3]), 4);
  expect(menu.ratings[1]).toBeCloseTo(10 + ratingOf([3, 6, 7]), 4);
});

test('packed rows come back to within a hundredth, and the others as zeros', () => {
  const { floats } = randomNetwork();
  const back = unpacked(Buffer.from(packed(floats, [3, 200, 1500]).buffer).toString('base64'));
  const rowOf = (weights, row) => [...weights.subarray(row * UNITS, (row + 1) * UNITS)];

  for (const row of [3, 200, 1500])
    expect(rowOf(back, row)).toEqual(rowOf(floats, row).map((weight) => expect.closeTo(weight, 2)));
  expect(rowOf(back, 4)).toEqual(Array(UNITS).fill(0));
});

test("the network's communications win more attempts than silence does", () => {
  const winsOf = (mission) =>
    range(1, 600).filter((seed) => {
      const { attempt } = shuffledTable({ players: 4, rules: {}, mission: 22, seed }).state;
      return new Playout({ ...setUp(attempt, bestRated), ...mission }).run(bestRated) === 1;
    }).length;

  expect(winsOf({}) - winsOf({ communicationMode: 'NONE' })).toBeGreaterThan(40);
});

test.each(['DRAFT', 'COMMANDER_DECISION', 'COMMANDER_DISTRIBUTION'])(
  'a menu has room for the most tasks that there can be, given out by %s',
  (assignment) => {
    const tasks = [...'PBGY']
      .flatMap((color) => range(1, 9).map((value) => color + value))
      .join(' ');
    const rules = { handoverAlways: true };
    const table = begun({ hands: Array(5).fill('…'), tasks, assignment, rules });
    const fitting = {
      emptyMenu: bestRated.emptyMenu,
      pick(menu) {
        expect(menu.count).toBeLessThanOrEqual(menu.ratings.length);
        expect(menu.starts[menu.count + 1]).toBeLessThanOrEqual((menu.sums + MENU_ROWS) * UNITS);
        return menu.best();
      },
    };

    expect(new Playout(setUp(table.state.attempt, fitting)).run(fitting)).toBeLessThan(1);
  },
);
