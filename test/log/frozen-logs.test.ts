import { useHandlers } from '../../harness/handlers.ts';
import { verifyLog } from '../../src/audit/verify-log.ts';
import { DEEP_SEA_EVENTS } from '../../src/engine/deep-sea/events.ts';
import { GAME_MODEL } from '../../src/games/state/model.ts';
import { TAKE_BACK_COMMANDS, TAKE_BACK_EVENTS } from '../../src/games/take-backs/events.ts';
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

/** Older releases offered no change of a vote or a pass, so their views list none. */
function withoutNewChangesOfMind(game, view) {
  const isChange = ({ type, label }) =>
    ['VOTE_DISTRESS', 'PASS_CARD'].includes(type) && label.endsWith(' instead');
  if (view.legalMoves.some(isChange)) return game;
  return { ...game, legalMoves: game.legalMoves.filter((move) => !isChange(move)) };
}

test.each(FROZEN_NAMES)(
  '%s replays to what its players saw, verifies and plays on',
  async (name) => {
    const { gameId, entries, views } = frozenLog(name);
    const crew = await thawed(handlers, name);

    for (const [seat, view] of views.entries()) {
      expect(withoutNewChangesOfMind(await crew.game(seat), view)).toMatchObject(factsOf(view));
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

/** The types of the commands, moves and events in these frozen logs. */
function typesIn(names) {
  const types = names
    .flatMap((name) => frozenLog(name).entries.map(decodeEntry))
    .flatMap(({ command, events }) => [command, command.move, ...events])
    .map((part) => part?.type);
  return [...new Set(types)];
}

test('the frozen logs hold every way to undo something, to continue and to hand over', () => {
  expect(typesIn(FROZEN_NAMES)).toEqual(
    expect.arrayContaining([
      ...Object.keys({ ...TAKE_BACK_COMMANDS, ...TAKE_BACK_EVENTS }),
      ...['WITHDRAW_CONCESSION', 'ConcessionWithdrawn', 'GameContinued', 'HandOverHosting'],
    ]),
  );
});

test('the frozen logs of Mission Deep Sea hold every event and move that it adds', () => {
  expect(typesIn(FROZEN_NAMES.filter((name) => name.includes('deep-sea')))).toEqual(
    expect.arrayContaining([
      ...Object.keys(DEEP_SEA_EVENTS),
      ...['TasksGiven', 'TasksDone', 'TasksFailed', 'ObjectiveDecided', 'RunOutOfTime'],
      ...['TAKE_TASK', 'WANT_TASK', 'GIVE_TASK', 'PREDICT'],
    ]),
  );
});

test.each([
  ['format-1-three-seats-campaign', '0363f26cd10c9ba140f2419533794d4e'],
  ['format-1-deep-sea-kept-tasks-and-secrets', '4e91da76db4189ba6882ffcf3360b3e7'],
  ['format-1-deep-sea-clock', 'dbc8524d60c87c577cc4ba2c8d97bea1'],
  ['format-1-take-backs', 'e44f2ce63274ff47e1c35e21fd79b85c'],
  ['format-1-continued', '17517b32481ab68b4ca3308b8ab7f3f5'],
  ['format-1-signed', '083d2383e7d07d4c430c96fdd0888603'],
])('the state that %s replays to changes only together with stateVersion', (name, digest) => {
  const checkpoints = [];
  for (const stored of frozenLog(name).entries) {
    checkpoints.push(advance(GAME_MODEL, checkpoints.at(-1) ?? null, decodeEntry(stored)));
  }

  // If this fails, snapshots that are stored no longer fit the code. Raise the version in
  // src/games/state/model.ts, and only then note the new digest here.
  expect([GAME_MODEL.stateVersion, shortDigest(checkpoints)]).toEqual([12, digest]);
});
