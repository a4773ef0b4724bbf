import { cpSync, lstatSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { ROOT, removeFolder, temporaryFolder } from '../../harness/folders.ts';
import { until } from '../../harness/waiting.ts';
import { PAGES } from '../../src/pages/catalog.ts';
import { noticeFor } from '../support/notices.ts';
import { NodeProcess } from '../support/processes.ts';
import { createProject, gitUrlIn, run, tarballIn } from './project.ts';

// Installing from git takes every development dependency, so this allows for a cold cache.
const INSTALL_TIMEOUT = 1_200_000;

const folder = temporaryFolder();
const FROM_TARBALL = join(folder, 'from-tarball');
const FROM_GIT = join(folder, 'from-git');

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

const MANUAL = readFileSync(join(ROOT, 'docs/sdk.md'), 'utf8');
const [[, EXAMPLE], [, BOTS_EXAMPLE]] = MANUAL.matchAll(/```js\n([^]*?)```/g);
const BOTS_OUTPUT = /^The bots (won|lost)\.\n$/;
const EXAMPLE_OUTPUT = /won trick 1 with[^]*\nThe attempt was (won|lost)\.\n$/;

const CLIENT_SCRIPT = `
  import { createClient } from 'crew-api/client';

  const url = process.env.CREW_URL;
  const { token } = await createClient({ url }).register({ name: 'Ana' });
  const client = createClient({ url, token });
  const { game } = await client.createGame({ players: 3 });

  for await (const update of client.gameUpdated({ gameId: game.id })) {
    console.log(JSON.stringify({ token, status: update.game.status }));
    break;
  }`;

const BOTS_SCRIPT = `
  import { createClient } from 'crew-api/client';

  const url = process.env.CREW_URL;
  const { token } = await createClient({ url }).register({ name: 'Ben' });
  const client = createClient({ url, token });
  const gameId = (await client.createGame({ players: 3 })).game.id;
  await client.addBot({ gameId });
  await client.addBot({ gameId });
  await client.startAttempt({ gameId });

  for await (const _ of client.gameUpdated({ gameId })) {
    const { attempt, legalMoves, mySeat, waitingFor } = await client.game({ id: gameId });
    if (attempt.outcome) break;
    if (waitingFor.includes(mySeat)) await client.makeMove({ gameId, move: legalMoves[0] });
  }`;

let gitUrl;

beforeAll(async () => {
  await createProject(FROM_TARBALL, await tarballIn(join(folder, 'packed')));
}, INSTALL_TIMEOUT);

beforeAll(async () => {
  gitUrl = await gitUrlIn(join(folder, 'repository'));
  await createProject(FROM_GIT, gitUrl);
}, INSTALL_TIMEOUT);

afterAll(() => removeFolder(folder));

describe.each([
  ['a tarball', FROM_TARBALL],
  ['a git URL', FROM_GIT],
])('installed from %s', (_, project) => {
  const bin = join(project, 'node_modules/.bin/crew');
  const evaluate = (script, env) =>
    new NodeProcess(['--input-type=module', '--eval', script], env, project).ended;

  let server;
  let url;

  beforeAll(async () => {
    server = new NodeProcess([bin, 'serve'], { PORT: '0' }, project);
    await until(() => /Data +\S/.test(server.stdout) || !server.isRunning);
    if (!server.isRunning) throw new Error(server.stderr);
    url = new URL(/http:\S+/.exec(server.stdout)[0]).origin;
  });

  afterAll(() => server?.kill('SIGKILL'));

  test('crew is a command, and knows its version', async () => {
    expect(await run(project, bin, '--version')).toBe(
      `${readJson(ROOT, 'package.json').version}\n`,
    );
  });

  test('the client plays against crew serve, and crew whoami knows its token', async () => {
    const played = await evaluate(CLIENT_SCRIPT, { CREW_URL: url });
    expect(played).toMatchObject({ status: 0, stderr: '' });
    const { token, status } = JSON.parse(played.stdout);

    const whoami = new NodeProcess([bin, 'whoami'], { CREW_URL: url, CREW_TOKEN: token }, project);

    expect(status).toBe('LOBBY');
    expect((await whoami.ended).stdout).toMatch(/^Name +Ana\n/);
    expect(readdirSync(project)).toContain('.crew-data');
    expect(server.stderr).toBe('');
  });

  test('crew smoke passes, with the parts of the bundle that load on first use', async () => {
    const smoke = new NodeProcess([bin, 'smoke'], { CREW_URL: url }, project);

    expect(await smoke.ended).toMatchObject({ status: 0, stderr: '' });
  });

  test('bots play an attempt to its end on their worker thread', async () => {
    expect(await evaluate(BOTS_SCRIPT, { CREW_URL: url })).toMatchObject({ status: 0, stderr: '' });
    // If the thread fails, the bots still move, and the service logs an error.
    expect(server.stderr).toBe('');
  });

  test('crew verify checks many files on its worker threads', async () => {
    const sample = (name) => join(ROOT, 'test/fixtures/exports', `format-1-continued${name}`);
    const files = [sample('.jsonl'), sample('-earlier.jsonl')];

    expect(await run(project, bin, 'verify', ...files, '--key', sample('-keys.json'))).toContain(
      'SOUND. 2 files: 2 sound',
    );
  });

  test('every page is served, with every file that it loads', async () => {
    const paths = PAGES.flatMap(({ path, files }) => [path, ...files.map((f) => `/assets/${f}`)]);

    for (const path of new Set([...paths, '/openapi.json'])) {
      const response = await fetch(url + path, { headers: { accept: 'text/html, */*;q=0.8' } });
      const isEmpty = (await response.text()) === '';
      // Without an app's request in its query, the consent page explains what is missing.
      const status = path === '/oauth/authorize' ? 400 : 200;
      expect([path, response.status, isEmpty]).toEqual([path, status, false]);
    }
  });

  test('the licence notices come with it', () => {
    const noticesIn = (...path) => readFileSync(join(...path, 'THIRD-PARTY-NOTICES.txt'), 'utf8');

    expect(noticesIn(project, 'node_modules/crew-api')).toBe(noticesIn(ROOT));
    expect(noticesIn(project, 'node_modules/crew-api/assets/vendor')).toBe(noticesIn(ROOT));
  });

  test('the command comes with the licences of the packages that are bundled into it', () => {
    const file = join(project, 'node_modules/crew-api/lib/bin/THIRD-PARTY-NOTICES.txt');
    const notices = readFileSync(file, 'utf8');

    expect(noticeFor(notices, '@aws-sdk/client-dynamodb')).toContain('Apache License');
    expect(noticeFor(notices, '@apollo/server')).toContain('Permission is hereby granted');
    expect(noticeFor(notices, 'dynalite')).toBe('');
  });

  test("the manual's example plays an attempt with the engine", async () => {
    expect(await evaluate(EXAMPLE)).toEqual({
      status: 0,
      stderr: '',
      stdout: expect.stringMatching(EXAMPLE_OUTPUT),
    });
  });

  test("the manual's example plays an attempt with the bots", async () => {
    expect(await evaluate(BOTS_EXAMPLE)).toEqual({
      status: 0,
      stderr: '',
      stdout: expect.stringMatching(BOTS_OUTPUT),
    });
  });

  test('the install has at most 40 packages and 35 MB', () => {
    const packages = Object.keys(readJson(project, 'package-lock.json').packages).filter(Boolean);
    const modules = join(project, 'node_modules');
    const bytes = readdirSync(modules, { recursive: true })
      .map((path) => lstatSync(join(modules, path)).size)
      .reduce((sum, size) => sum + size);

    expect(packages).toContain('node_modules/crew-api');
    expect(packages.length).toBeLessThanOrEqual(40);
    expect(bytes).toBeLessThanOrEqual(35_000_000);
  });
});

test('a tarball and a git URL install the same files, and no sources or tests', async () => {
  const [packed, cloned] = [FROM_TARBALL, FROM_GIT].map((p) => join(p, 'node_modules/crew-api'));

  // git exits with 1, and so this throws, at any difference.
  expect(await run(folder, 'git', 'diff', '--no-index', '--stat', packed, cloned)).toBe('');
  expect(readdirSync(packed).filter((name) => name !== 'node_modules')).toEqual([
    'README.md',
    'THIRD-PARTY-NOTICES.txt',
    'assets',
    'docs',
    'infra',
    'lib',
    'package.json',
    'schema.graphql',
  ]);
});

test(
  'packed from a git URL, as the manual says, it installs as a global command',
  async () => {
    const prefix = join(folder, 'global');

    const tarball = (await run(folder, 'npm', 'pack', '--silent', gitUrl)).trim();
    await run(folder, 'npm', 'install', '-g', '--prefix', prefix, `./${tarball}`);

    expect(await run(folder, join(prefix, 'bin/crew'), '--version')).toBe(
      `${readJson(ROOT, 'package.json').version}\n`,
    );
  },
  INSTALL_TIMEOUT,
);

test.each([
  ['Node', { module: 'NodeNext', lib: ['ES2022'], types: ['node'] }],
  ['a bundler', { module: 'ESNext', moduleResolution: 'bundler', lib: ['ES2022', 'DOM'] }],
])('under the resolution of %s, the types take right use and refuse wrong', async (_, options) => {
  const compilerOptions = {
    target: 'ES2022',
    strict: true,
    noEmit: true,
    skipLibCheck: false,
    skipDefaultLibCheck: true,
    types: [],
    typeRoots: [join(ROOT, 'node_modules/@types')],
    ...options,
  };
  const files = ['consumer.ts', 'example.ts'];
  writeFileSync(join(FROM_TARBALL, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  writeFileSync(join(FROM_TARBALL, 'example.ts'), EXAMPLE);
  cpSync(join(ROOT, 'test/package/consumer.ts'), join(FROM_TARBALL, 'consumer.ts'));

  const tsc = new NodeProcess([join(ROOT, 'node_modules/typescript/bin/tsc')], {}, FROM_TARBALL);

  expect(await tsc.ended).toEqual({ status: 0, stdout: '', stderr: '' });
});

test('the client and the engine bundle for a browser, and the engine needs nothing but the language', async () => {
  const bundle = (contents) =>
    build({ stdin: { contents, resolveDir: FROM_TARBALL }, bundle: true, write: false });
  let output = '';

  const client = await bundle("export * from 'crew-api/client';");
  const { outputFiles } = await bundle(EXAMPLE);
  runInNewContext(outputFiles[0].text, { console: { log: (line) => (output += `${line}\n`) } });

  expect(client.warnings).toEqual([]);
  expect(output).toMatch(EXAMPLE_OUTPUT);
});

test('the bots play in a bundle that has nothing of Node', async () => {
  const stdin = { contents: BOTS_EXAMPLE, resolveDir: FROM_TARBALL };
  const { outputFiles } = await build({ stdin, bundle: true, write: false });
  let output = '';
  runInNewContext(outputFiles[0].text, {
    atob,
    console: { log: (line) => (output += `${line}\n`) },
  });

  expect(output).toMatch(BOTS_OUTPUT);
});
