import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join, posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { ROOT } from '../../harness/folders.ts';
import { PAGES } from '../../src/pages/catalog.ts';
import { rewrittenTags } from '../support/rewritten-tags.ts';
import { useService } from '../support/service.ts';

const service = useService({ socketPort: 0 });

const BROWSER = 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8';
const SCRIPT = '/assets/vendor/graphiql/graphiql.min.js';

/** Unlike fetch, this adds no header, tidies no path and unpacks no body. */
function get(path, headers = {}, method = 'GET') {
  return new Promise((resolve, reject) => {
    request(service.url, { path, headers, method }, async (response) => {
      const body = await buffer(response);
      resolve({ status: response.statusCode, headers: response.headers, body });
    })
      .on('error', reject)
      .end();
  });
}

const stored = (name) => readFileSync(join(ROOT, 'assets', name));

test.each(PAGES)('$path is served with a policy, and so is each of its files', async (page) => {
  const { status, headers, body } = await get(page.path, { accept: BROWSER });

  // Without an app's request in its query, the consent page explains what is missing.
  const expected = page.path === '/oauth/authorize' ? 400 : 200;
  expect([status, headers['content-type']]).toEqual([expected, 'text/html; charset=utf-8']);
  expect(String(body)).toBe(String(stored(page.html)).replace('<!-- inserted -->', page.inserted));
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);

  const types = {
    png: 'image/png',
    webmanifest: 'application/manifest+json',
    css: 'text/css',
    js: 'text/javascript',
    svg: 'image/svg+xml',
  };
  for (const name of page.files) {
    const file = await get(`/assets/${name}`);

    expect([name, file.status, file.body.equals(stored(name))]).toEqual([name, 200, true]);
    expect(file.headers['content-type']).toContain(types[name.split('.').at(-1)]);
  }
});

test.each(PAGES)('$path lists exactly the files that it loads', ({ html, files }) => {
  const linked = [...String(stored(html)).matchAll(/"\/assets\/([^"]+)"/g)].map(([, name]) => name);

  const loaded = new Set(linked);
  for (const name of loaded) {
    if (name.startsWith('vendor/')) continue;
    for (const [, imported] of String(stored(name)).matchAll(/ from '(\..+)';/g)) {
      loaded.add(posix.join(name, '..', imported));
    }
    for (const [, named] of String(stored(name)).matchAll(/"\/assets\/([\w/-]+\.(?:js|png))"/g)) {
      loaded.add(named);
    }
  }

  expect([...loaded].sort()).toEqual([...files].sort());
});

test.each([
  [BROWSER, '', true],
  [BROWSER, '?from=readme', true],
  ['TEXT/HTML', '', true],
  ['application/json;q=0.5, text/*', '', true],
  [BROWSER, '?query=%7B__typename%7D', false],
  [BROWSER, '?query=', false],
  ['*/*', '', false],
  ['application/json, text/html', '', false],
  ['application/graphql-response+json, text/html; q=0.9', '', false],
  ['text/html;q=0, */*', '', false],
  ['text/html;q=high', '', false],
  [undefined, '', false],
])('/graphql for Accept: %s and "%s" is the explorer: %s', async (accept, search, isExplorer) => {
  const { headers } = await get(`/graphql${search}`, accept && { accept });

  expect(headers['content-type'].startsWith('text/html')).toBe(isExplorer);
});

test.each(['/docs/', '/docs//', '/graphql/'])('%s is the page without the slash', async (path) => {
  const { status, body } = await get(path, { accept: BROWSER });
  const page = await get(path.replace(/\/+$/, ''), { accept: BROWSER });

  expect([status, String(body)]).toEqual([200, String(page.body)]);
});

test('no cache can give the explorer to a GraphQL client, or an answer to a browser', async () => {
  const page = await get('/graphql', { accept: BROWSER });
  const answer = await get('/graphql?query=%7B__typename%7D', {
    accept: BROWSER,
    'content-type': 'application/json',
  });

  expect(page.headers.vary.split(', ')).toContain('Accept');
  expect(JSON.parse(answer.body)).toEqual({ data: { __typename: 'Query' } });
  expect(answer.headers['cache-control']).toBe('no-store');
});

test.each(['/', '/graphql', '/docs', SCRIPT])('a POST to %s is not for a page', async (path) => {
  const { status, headers } = await get(path, { accept: BROWSER }, 'POST');

  expect(status).toBeGreaterThanOrEqual(400);
  expect(headers['content-type']).toContain('json');
});

test("the policy names the socket's own port", async () => {
  const { headers } = await get('/graphql', { accept: BROWSER });

  expect(headers['content-security-policy']).toContain(
    `; connect-src 'self' ${new URL(service.runtime.subscriptionUrl).origin};`,
  );
});

test.each([
  '/assets/',
  '/assets/explorer',
  '/assets/explorer/index.html',
  '/assets/../package.json',
  '/assets/%2e%2e/package.json',
  '/assets/explorer/../site.css',
  '/assets/site.css%00',
  '/assets/constructor',
])('%s is not on the list, and is not found', async (path) => {
  expect((await get(path)).status).toBe(404);
});

test.each([
  ['gzip, deflate, br', true],
  ['GZIP;q=0.1', true],
  ['*', true],
  ['gzip;q=0, *', false],
  ['br', false],
  ['', false],
])('Accept-Encoding: %s gets gzip: %s', async (encodings, compressed) => {
  const { headers, body } = await get(SCRIPT, { 'accept-encoding': encodings });

  expect(headers['content-encoding']).toBe(compressed ? 'gzip' : undefined);
  expect(headers.vary.split(', ')).toContain('Accept-Encoding');
  expect((compressed ? gunzipSync(body) : body).equals(stored(SCRIPT.slice(8)))).toBe(true);
});

test("a file that the browser holds is not sent again, and another file's ETag does not count", async () => {
  const { etag } = (await get('/docs')).headers;
  const other = (await get('/')).headers.etag;
  const statusFor = async (held) => (await get('/docs', { 'if-none-match': held })).status;

  const unchanged = await get('/docs', { 'if-none-match': etag });

  expect([unchanged.status, unchanged.body.length]).toEqual([304, 0]);
  expect(unchanged.headers).toMatchObject({
    etag,
    'cache-control': 'no-cache',
    'content-security-policy': expect.any(String),
  });
  expect(await statusFor(`${other}, ${etag.replace('W/', '')}`)).toBe(304);
  expect(await statusFor('*')).toBe(304);
  expect(await statusFor(other)).toBe(200);
});

test.each(['/', '/docs', SCRIPT])('%s knows its ETag as a proxy rewrites it', async (path) => {
  for (const tag of rewrittenTags((await get(path)).headers.etag)) {
    expect([tag, (await get(path, { 'if-none-match': tag })).status]).toEqual([tag, 304]);
  }
});

test('HEAD gives the headers of GET', async () => {
  const full = await get(SCRIPT, { 'accept-encoding': 'gzip' });
  const head = await get(SCRIPT, { 'accept-encoding': 'gzip' }, 'HEAD');

  expect(head.headers).toEqual({
    ...full.headers,
    date: expect.any(String),
    'x-request-id': expect.any(String),
  });
  expect(Number(head.headers['content-length'])).toBe(full.body.length);
  expect((await get('/healthz', {}, 'HEAD')).status).toBe(200);
});

test("the web table's service worker may serve the whole site, and can send nothing", async () => {
  expect((await get('/assets/built/service-worker.js')).headers).toMatchObject({
    'service-worker-allowed': '/',
    'content-security-policy': "default-src 'none'; img-src 'self'",
  });
});

test('the page that checks an export can reach only the service, and its worker nothing', async () => {
  const policyOf = async (path) => (await get(path)).headers['content-security-policy'];

  expect(await policyOf('/verify')).toContain("; connect-src 'self'; ");
  expect(await policyOf('/assets/built/verifier.js')).toBe("default-src 'none'");
});
