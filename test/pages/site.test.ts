import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { removeFolder, temporaryFolder } from '../../harness/folders.ts';
import { contentSecurityPolicy } from '../../src/pages/policy.ts';
import { Site } from '../../src/pages/site.ts';

let folder;
let site;

beforeEach(() => {
  folder = temporaryFolder();
  mkdirSync(join(folder, 'vendor'));
  writeFileSync(join(folder, 'table.html'), '<p>A table</p>');

  const page = { path: '/table', html: 'table.html', files: ['vendor/cards.js'] };
  site = new Site([page], pathToFileURL(`${folder}/`));
});
afterEach(() => removeFolder(folder));

function serve(path, method = 'GET') {
  return site.serve({ method, path, headers: {}, search: '', subscriptionUrl: 'ws://127.0.0.1' });
}

test('a page that lacks a vendor file says what to run, and works once the file is there', async () => {
  for (const path of ['/table', '/assets/vendor/cards.js']) {
    expect(await serve(path)).toMatchObject({
      status: 500,
      body: expect.stringMatching(/vendor\/cards.js is missing.*node --import tsx scripts\/assets/),
    });
  }

  writeFileSync(join(folder, 'vendor/cards.js'), '');

  expect(String((await serve('/table')).body)).toBe('<p>A table</p>');
});

test('a file is read once, and the answer to HEAD has no body', async () => {
  writeFileSync(join(folder, 'vendor/cards.js'), 'first');
  await serve('/assets/vendor/cards.js');
  writeFileSync(join(folder, 'vendor/cards.js'), 'second');

  expect(String((await serve('/assets/vendor/cards.js')).body)).toBe('first');
  expect(await serve('/assets/vendor/cards.js', 'HEAD')).toMatchObject({ status: 200, body: '' });
});

test.each([
  ['wss://socket.example/prod', "'self' wss://socket.example"],
  ['ws://127.0.0.1:4001/graphql', "'self' ws://127.0.0.1:4001"],
  ['ws://[::1]:4001/graphql', "'self' ws://*:4001"],
  ['ws://crew_api:4001/graphql', "'self' ws://*:4001"],
  ['ws://a;script-src:4001/graphql', "'self' ws://*:4001"],
  ['ws://a; script-src */graphql', "'self'"],
])('with the socket at %s a page may connect to %s', (url, sources) => {
  expect(contentSecurityPolicy({}, url).split('; ')).toContain(`connect-src ${sources}`);
});
