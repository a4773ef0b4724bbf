import { createServer } from 'node:http';
import { join } from 'node:path';
import { build } from 'esbuild';
import { range } from '../../harness/waiting.ts';
import { parsePolicy } from '../../src/lambda/policy.ts';
import { LOOPBACK, close, listen } from '../../src/local/endpoints/listening.ts';
import { useService } from '../support/service.ts';
import { useBrowser } from './browser.ts';
import { playOffline } from './third-party-app.ts';

const open = useBrowser();

const HTML = '<!doctype html><link rel="icon" href="data:," /><script src="/app.js"></script>';
const servers = [];
const sites = {};

beforeAll(async () => {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, 'third-party-app.ts')],
    bundle: true,
    platform: 'browser',
    globalName: 'app',
    write: false,
  });

  for (const name of ['friend', 'stranger']) {
    const server = createServer(({ url }, response) => {
      const isScript = url === '/app.js';
      response.setHeader('content-type', `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`);
      response.end(isScript ? outputFiles[0].text : HTML);
    });
    servers.push(server);
    sites[name] = `http://${LOOPBACK}:${await listen(server, LOOPBACK, 0)}`;
  }
});
afterAll(() => Promise.all(servers.map(close)));

/** Calls one of the app's functions within the page. */
function call(page, name, ...args) {
  return page.evaluate(([name, args]) => globalThis.app[name](...args), [name, args]);
}

describe('a page on any origin', () => {
  const service = useService({ socketPort: 0 });

  test('plays a whole attempt with the SDK, led by its updates', async () => {
    const { page, origins, complaints } = await open(sites.stranger);

    const seats = await call(page, 'playOnline', service.url);

    // The SDK adds entropy of its own, so this holds for any deal.
    for (const { versions, lastVersion, outcome } of seats) {
      expect(versions).toEqual(range(1, lastVersion));
      expect(outcome).toEqual({ ...seats[0].outcome, won: expect.any(Boolean) });
    }
    expect(origins).toContain(new URL(service.runtime.subscriptionUrl).origin);
    expect(complaints).toEqual([]);
  });

  test('reads ETags and problems over REST, and sends conditions and keys', async () => {
    const { page } = await open(sites.stranger);
    const { token } = await service.register();
    const rest = (method, path, headers, body) => {
      const url = new URL(path, service.url).href;
      return call(
        page,
        'rest',
        url,
        method,
        { authorization: `Bearer ${token}`, ...headers },
        body,
      );
    };
    const create = () => rest('POST', '/v1/games', { 'idempotency-key': 'once' }, { players: 3 });

    const { id } = (await create()).body.game;
    const { etag } = await rest('GET', `/v1/games/${id}`);
    const rename = (name) => rest('PUT', `/v1/games/${id}/name`, { 'if-match': etag }, { name });

    expect((await create()).body.game.id).toBe(id);
    expect((await rest('GET', `/v1/games/${id}`, { 'if-none-match': etag })).status).toBe(304);
    expect((await rename('First')).body.game.name).toBe('First');
    expect(await rename('Second')).toMatchObject({
      status: 412,
      body: { code: 'VERSION_CONFLICT' },
    });
  });

  test('plays offline with the engine, exactly as Node does', async () => {
    const { page, origins } = await open(sites.stranger);

    const attempt = await call(page, 'playOffline', 7);

    expect(attempt.tricks.length).toBeGreaterThan(0);
    expect(attempt).toEqual(playOffline(7));
    expect([...origins]).toEqual([sites.stranger]);
  });
});

describe('with a list of origins', () => {
  const options = {};
  beforeAll(() => {
    options.policy = parsePolicy({ CREW_CORS_ORIGINS: sites.friend });
  });
  const service = useService(options);

  test('a listed page is served, and another is shut out', async () => {
    const friend = await open(sites.friend);
    const stranger = await open(sites.stranger);

    expect(await call(friend.page, 'register', service.url, 'Ana')).toMatch(/^crew_/);
    await expect(call(stranger.page, 'register', service.url, 'Ben')).rejects.toThrow('CrewError');

    const missions = new URL('/v1/missions', service.url).href;
    expect((await call(friend.page, 'rest', missions, 'GET')).status).toBe(200);
    await expect(call(stranger.page, 'rest', missions, 'GET')).rejects.toThrow('Failed to fetch');

    expect(friend.complaints).toEqual([]);
    expect(stranger.complaints).toContainEqual(expect.stringContaining('blocked by CORS policy'));
  });
});
