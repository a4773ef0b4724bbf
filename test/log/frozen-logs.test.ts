import { useHandlers } from '../../harness/handlers.ts';
import { verifyLog } from '../../src/audit/verify-log.ts';
import { DEEP_SEA_EVENTS } from '../../src/engine/deep-sea/events.ts';
import { GAME_MODEL } from '../../src/games/state/model.ts';
import { advance } from '../../src/log/checkpoint.ts';
import { decodeEntry } from '../../src/log/codec.ts';
import { shortDigest } from '../../src/platform/hashing.ts';
import { thawed } from '../support/exports.ts';
import { FROZEN_NAMES, frozenLog } from '../support/frozen-logs.ts';

const handlers = useHandlers();

/** Sentences for people may be reworded. Facts may not change. */
function factsOf(game) {
  const isWording = (key) => ['summary', 'prompt', 'label', 'description'].includes(key);
  return JSON.parse(JSON.stringify(game, (key, value) => (isWording(key) ? undefined : value)));
}

test.each(FROZEN_NAMES)(
  '%s replays to what its players saw, verifies and plays on',
  async (name) => {
    const { gameId, entries, views } = frozenLog(name);
    const crew = await thawed(handlers, name);

    for (const [seat, view] of views.entries()) {
      expect(await crew.game(seat)).toMatchObject(factsOf(view));
    }
    for (let afterVersion = 0; afterVersion < entries.length; afterVersion += 200) {
      const page = await crew.players[0].history(gameId, { afterVersion });
      expect(page.entries).toHaveLength(Math.min(200, entries.length - afterVersion));
    }

    const { attempt } = views[0];
    if (attempt && !attempt.outcome) await crew.playOut();
    await crew.start({ mission: 3 });
    const { game } = await crew.playOut();

    expect(await verifyLog(await handlers.tables.entries(gameId))).toMatchObject({
      sound: true,
      entries: game.version,
    });
  },
);

test('the frozen logs of Mission Deep Sea hold every event and move that it adds', () => {
  const entries = FROZEN_NAMES.filter((name) => name.includes('deep-sea')).flatMap((name) =>
    frozenLog(name).entries.map(decodeEntry),
  );
  const types = entries
    .flatMap(({ command, events }) => [command, command.move, ...events])
    .map((part) => part?.type);

  expect([...new Set(types)]).toEqual(
    expect.arrayContaining([
      ...Object.keys(DEEP_SEA_EVENTS),
      ...['TasksGiven', 'TasksDone', 'TasksFailed', 'ObjectiveDecided', 'RunOutOfTime'],
      ...['TAKE_TASK', 'WANT_TASK', 'GIVE_TASK', 'PREDICT'],
    ]),
  );
});

test.each([
  ['format-1-three-seats-campaign', '5e5a16f1a8b3fbbe4a3dbc5f3ff68a10'],
  ['format-1-deep-sea-kept-tasks-and-secrets', '321a776f512e27de84486b4d75d2573a'],
  ['format-1-deep-sea-clock', '22f98513f25cebc4d3b0a7ae480b8153'],
])('the state that %s replays to changes only together with stateVersion', (name, digest) => {
  const checkpoints = [];
  for (const stored of frozenLog(name).entries) {
    checkpoints.push(advance(GAME_MODEL, checkpoints.at(-1) ?? null, decodeEntry(stored)));
  }

  // If this fails, snapshots that are stored no longer fit the code. Raise the version in
  // src/games/state/model.ts, and only then note the new digest here.
  expect([GAME_MODEL.stateVersion, shortDigest(checkpoints)]).toEqual([8, digest]);
});
