import { removeFolder, temporaryFolder } from '../../harness/folders.ts';
import { recordingLogger } from '../../harness/logger.ts';
import { Player, overHttp } from '../../harness/player.ts';
import { testPolicy } from '../../harness/policy.ts';
import { until } from '../../harness/waiting.ts';
import { REAL_SYSTEM } from '../../src/platform/system.ts';
import { startRuntime } from '../../src/local/runtime.ts';
import { useBrowser } from './browser.ts';
import { ExplorerPage } from './explorer-page.ts';

const open = useBrowser();

let dataDir;
let runtime;

/** On disk, so that a restart keeps the games. */
async function start(port) {
  const settings = { system: REAL_SYSTEM, logger: recordingLogger(), policy: testPolicy() };
  runtime = await startRuntime({ host: '127.0.0.1', port, dataDir, ...settings });
}

beforeAll(() => {
  dataDir = temporaryFolder();
  return start(0);
});

afterAll(async () => {
  await runtime.stop();
  removeFolder(dataDir);
});

/** Opens the explorer with a game of two. Its sockets pass through the test, which can cut them. */
async function withGame() {
  const { page } = await open(runtime.url);
  const sockets = [];
  await page.routeWebSocket(/graphql/, (socket) => {
    socket.connectToServer();
    sockets.push(socket);
  });
  await page.reload();

  const explorer = new ExplorerPage(page);
  const { ana } = (await explorer.runTabs('Register')).data;
  const gameId = (await explorer.runTabs('Create')).data.createGame.game.id;
  await explorer.runTabs('BenJoins');

  const host = new Player(overHttp(runtime.url), ana.token);
  return {
    explorer,
    gameId,
    sockets,
    rename: (name) => host.mutate('renameGame', { gameId, name }),
    async summaries(afterVersion = 0) {
      const { entries } = await host.history(gameId, { afterVersion });
      return entries.flatMap(({ events }) => events.map(({ summary }) => summary));
    },
  };
}

async function expectLines(explorer, expected) {
  await until(async () => (await explorer.liveLines()).length >= expected.length);
  expect(await explorer.liveLines()).toEqual(expected);
}

test('Live lists each entry once, over a dropped connection and a restart of the server', async () => {
  const { explorer, sockets, rename, summaries } = await withGame();
  await explorer.runTabs('Watch');

  await sockets[0].close({ code: 1001 });
  await rename('After the drop');
  await expectLines(explorer, await summaries());

  await runtime.stop();
  await explorer.live.getByText('Watch is reconnecting').waitFor();
  const failed = sockets.length + 2;
  await until(() => sockets.length >= failed);
  await start(Number(new URL(runtime.url).port));
  await rename('After the restart');

  await expectLines(explorer, await summaries());
  await explorer.live.getByText('Watch is running').waitFor();
});

test.each([
  ['no afterVersion', '$gameId: ID!', ''],
  ['afterVersion in a variable', '$gameId: ID!, $after: Int', 'afterVersion: $after'],
])('a subscription with %s and no versions resumes too', async (_how, variables, argument) => {
  const { explorer, sockets, rename, summaries } = await withGame();
  await explorer.openTab('Watch');
  await explorer.type(
    'query',
    `subscription Watch(${variables}) { news: gameUpdated(gameId: $gameId ${argument}) { entries { events { summary } } } }`,
  );
  const first = await explorer.run();
  expect(first).toEqual({ data: { news: { entries: [] } } });

  await sockets[0].close({ code: 1001 });
  const { game } = await rename('In the gap');

  await expectLines(explorer, [JSON.stringify(first.data), ...(await summaries(game.version - 1))]);
});

test('Live names its game, and says when there is a newer one', async () => {
  const { explorer, gameId } = await withGame();
  await explorer.runTabs('Watch');
  expect(await explorer.live.innerText()).not.toContain('newer game');

  const { id } = (await explorer.runTabs('Create')).data.createGame.game;
  expect(await explorer.live.innerText()).toMatch(
    new RegExp(`${gameId}\\s+You have created a newer`),
  );

  await explorer.runTabs('BenJoins', 'Watch');
  expect(await explorer.live.innerText()).toContain(id);
  expect(await explorer.live.innerText()).not.toMatch(new RegExp(`${gameId}|newer game`));
});
