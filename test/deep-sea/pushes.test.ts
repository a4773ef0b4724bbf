import { Crew } from '../../harness/crew.ts';
import { everything } from '../../harness/documents.ts';
import { refusalOf } from '../../harness/player.ts';
import { range } from '../../harness/waiting.ts';
import { DEEP_SEA, HANDS, dealOf } from '../support/deep-sea-crew.ts';
import { useService } from '../support/service.ts';

const service = useService();

/** Plays up to the second trick, and gives all that the viewer gets by any route. */
async function received(players, viewer, prediction) {
  const crew = await Crew.seat(players, { distressSignal: false }, DEEP_SEA);
  const { spectatorCode } = (await crew.act(0, 'allowSpectators', { allowed: true })).game;
  if (!players.includes(viewer)) await viewer.mutate('spectateGame', { spectatorCode });
  await crew.start({ custom: { difficulty: 4 }, deal: dealOf(HANDS, ['predict-hidden']) });
  await service.runtime.settled();
  const watcher = service.watch(viewer, { gameId: crew.id, afterVersion: 0 });
  await watcher.reach(await crew.version());

  const taskKey = 'predict-hidden';
  for (const [seat, move] of [
    [0, { type: 'TAKE_TASK', taskKey }],
    [0, { type: 'PREDICT', taskKey, prediction }],
    [0, 'PLAY_CARD G9'],
    [1, 'PLAY_CARD G1'],
    [2, 'PLAY_CARD G2'],
  ]) {
    await service.runtime.settled();
    await crew.move(seat, move);
  }

  const head = await crew.version();
  await watcher.reach(head);
  const guess = { type: 'PREDICT', taskKey, prediction: 0 };
  const all = {
    past: await Promise.all(range(1, head).map((version) => viewer.game(crew.id, version))),
    listed: await viewer.ask(
      `{ game(id: "${crew.id}") { attempts ${everything('AttemptPage')} } }`,
    ),
    history: await viewer.history(crew.id),
    pushes: watcher.updates,
    refusal: await refusalOf(viewer.mutate('makeMove', { gameId: crew.id, move: guess })),
  };
  const text = JSON.stringify(all).replace(/g_\w+|(?<=\bm\d+-)[0-9a-f]{12}|[0-9a-f]{64}/g, '#');
  return { crew, text };
}

test.each([
  ['the player who made it', 0, false],
  ['another player', 1, true],
  ['a spectator', 3, true],
])('for %s (%i), two hidden predictions look the same: %s', async (_, index, isSame) => {
  const everyone = await Promise.all(range(0, 3).map(() => service.register()));
  const [players, viewer] = [everyone.slice(0, 3), everyone[index]];

  // The first is missed as soon as the first trick is won, and even that must not show.
  const one = await received(players, viewer, 0);
  const other = await received(players, viewer, 12);
  for (const seat of [0, 1, 2]) await other.crew.move(seat, 'CONCEDE');

  expect(one.text === other.text).toBe(isSame);
  expect((await viewer.game(other.crew.id)).attempt.tasks).toMatchObject([{ prediction: 12 }]);
});

test('the deal of the hardest mission fits a push with every field', async () => {
  const crew = await service.crew(5, {}, DEEP_SEA);
  const watcher = service.watch(crew.players[0], { gameId: crew.id, afterVersion: 0 });

  const { game } = await crew.start({ mission: 50 });
  await watcher.reach(game.version);

  expect(watcher.updates.at(-1).game.attempt.tasks).toEqual(game.attempt.tasks);
});
