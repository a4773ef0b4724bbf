import { auditServer } from 'graphql-http';
import { useService } from '../support/service.ts';

const service = useService();

const JSON_TYPE = 'application/json';
const GRAPHQL_TYPE = 'application/graphql-response+json';

async function post(body, headers = {}) {
  const response = await fetch(service.url, {
    method: 'POST',
    headers: { 'content-type': JSON_TYPE, ...headers },
    body,
  });
  return { status: response.status, headers: response.headers, ...(await response.json()) };
}

test('every MUST and SHOULD of the GraphQL-over-HTTP audit passes', async () => {
  const results = await auditServer({ url: service.url });
  const required = results.filter(({ name }) => /^(MUST|SHOULD)/.test(name));

  expect(required.length).toBeGreaterThan(30);
  expect(
    required.filter(({ status }) => status !== 'ok').map(({ name, reason }) => [name, reason]),
  ).toEqual([]);
});

test.each([
  ['{ not json', {}, 'The body is not JSON'],
  ['', {}, 'The body is not JSON'],
  ['{}', {}, 'JSON object has no keys'],
  ['null', {}, 'POST body missing'],
  ['[{ "query": "{ me { id } }" }]', {}, 'batching disabled'],
  ['{ "variables": {} }', {}, 'non-empty `query`'],
  ['{ "query": 7 }', {}, 'must be strings'],
  [
    '{ "query": "{ me { id } }" }',
    { 'content-type': 'text/plain' },
    'Content-Type: application/json',
  ],
  [Buffer.from('{ "query": "{ me { id } } # é" }', 'latin1'), {}, 'not UTF-8'],
])('a body that is no GraphQL request gets 400: %s', async (body, headers, cause) => {
  expect(await post(body, headers)).toMatchObject({
    status: 400,
    errors: [{ message: expect.stringContaining(cause), extensions: { code: 'BAD_USER_INPUT' } }],
  });
});

test('a byte-order mark, CRLF and a charset parameter change nothing', async () => {
  const body = '\ufeff{\r\n"query": "{ __typename }"\r\n}\r\n';

  expect(await post(body, { 'content-type': 'Application/JSON; charset=UTF-8' })).toMatchObject({
    status: 200,
    data: { __typename: 'Query' },
  });
});

test.each([
  ['{ you }', undefined, 400],
  ['{ me { id } }', 'Bearer crew_unknown', 401],
  ['{ me { id } }', 'Basic abc', 401],
])(
  '%s with the authorization %s gets 200, or %i if the client asks for that',
  async (query, authorization, status) => {
    const send = (accept) =>
      post(JSON.stringify({ query }), { accept, ...(authorization && { authorization }) });

    expect((await send(JSON_TYPE)).status).toBe(200);
    expect((await send(GRAPHQL_TYPE)).status).toBe(status);
  },
);

test('the scheme of a token may be in any letter case, and no cache may keep an answer', async () => {
  const { token, id } = await service.register();

  const answer = await post('{ "query": "{ me { id } }" }', { authorization: `bearer   ${token}` });

  expect(answer.data.me.id).toBe(id);
  expect(answer.headers.get('cache-control')).toBe('no-store');
});

test('a mutation is not run from a GET', async () => {
  const query = 'mutation { register(input: { name: "A" }) { token } }';

  expect((await fetch(`${service.url}?${new URLSearchParams({ query })}`)).status).toBe(405);
});

test('/healthz answers 200, and another path says where the API is', async () => {
  const missing = await fetch(new URL('/api', service.url));

  expect((await fetch(new URL('/healthz', service.url))).status).toBe(200);
  expect([missing.status, (await missing.json()).detail]).toEqual([
    404,
    'No route has this path. GraphQL is at /graphql, and /docs lists the routes under /v1.',
  ]);
});

test("a body over Lambda's 6 MB is refused by the gateway", async () => {
  expect((await post(' '.repeat(6 * 1024 * 1024 + 1))).status).toBe(413);
});
