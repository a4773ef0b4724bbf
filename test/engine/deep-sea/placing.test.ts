import { bundlesOf } from '../../../src/engine/deep-sea/dealing/bundles.ts';
import { canPlace } from '../../../src/engine/deep-sea/dealing/placing.ts';
import { seededRandom } from '../../../src/engine/offline/random.ts';

const sharesOf = (rooms) =>
  rooms.map((room, seat) => ({ isCaptain: seat === 0, bundles: [], room }));

/** Made-up bundles, since real draws hardly ever make the search take a choice back. */
function randomBundles(count, random) {
  const bundles = Array.from({ length: count }, (_, index) => ({
    keys: [`task-${index}`],
    hasCaptainTask: random() < 0.2,
    rivals: new Set(),
  }));

  for (const [index, bundle] of bundles.entries()) {
    for (const other of bundles.slice(0, index).filter(() => random() < 0.3)) {
      bundle.rivals.add(other);
      other.rivals.add(bundle);
    }
  }
  return bundles;
}

function canPlaceByTrial([bundle, ...rest], rooms, given = rooms.map(() => [])) {
  const suits = (held, seat) =>
    held.length < rooms[seat] &&
    !(seat === 0 && bundle.hasCaptainTask) &&
    !held.some((other) => bundle.rivals.has(other));

  if (!bundle) return true;
  return given.some(
    (held, seat) =>
      suits(held, seat) && canPlaceByTrial(rest, rooms, given.with(seat, [...held, bundle])),
  );
}

test.each([[[3, 3, 3]], [[3, 3, 2]]])(
  'for seats with room for %j, the search agrees with trying every way',
  (rooms) => {
    const random = seededRandom(rooms.join());
    const cases = Array.from({ length: 150 }, () =>
      randomBundles(rooms[0] + rooms[1] + rooms[2], random),
    );
    const expected = cases.map((bundles) => canPlaceByTrial(bundles, rooms));

    expect(cases.map((bundles) => canPlace(bundles, sharesOf(rooms)))).toEqual(expected);
    expect(new Set(expected).size).toBe(2);
  },
);

// A search without the pruning looks at millions of pairs for some of these.
test.each([
  [
    [6, 6, 6],
    false,
    'more-pink-than-green run-of-two no-8s-9s no-pink-blue blue-7-yellow-9 first-trick only-last-trick trump-pink-7 none-of-first-three pink-3 blue-6-yellow-7 pink-5-yellow-6 no-submarines blue-1-blue-2-blue-3 submarine-3 exactly-three-6s at-least-five-pink every-colour',
  ],
  [
    [4, 3, 3, 3],
    false,
    'blue-6-yellow-7 first-trick no-tricks no-yellow capture-5-with-7 trump-pink-7 win-with-3 exactly-two-green exactly-four-tricks exactly-three-6s blue-4 exactly-one-pink exactly-one-submarine',
  ],
  [
    [3, 3, 3, 2, 2],
    true,
    'pink-3 trump-pink-7 win-with-6 no-tricks exactly-one-submarine only-first-trick no-yellow run-of-two blue-7-yellow-9 capture-5-with-7 capture-6-with-6 at-least-two-7s exactly-two-blue',
  ],
])('a hard draft for %j is decided in few steps', (rooms, expected, keys) => {
  const bundles = bundlesOf(keys.split(' '));
  let looks = 0;

  for (const bundle of bundles) {
    const { rivals } = bundle;
    bundle.rivals = {
      has(other) {
        looks += 1;
        if (looks > 100_000) throw new Error('The search takes too many steps.');
        return rivals.has(other);
      },
    };
  }
  expect(canPlace(bundles, sharesOf(rooms))).toBe(expected);
});
