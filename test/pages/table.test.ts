import { gzipSync } from 'node:zlib';
import { useService } from '../support/service.ts';

const service = useService();
const get = (path) => fetch(new URL(path, service.url));

test('the web table, with all that it loads, is under 100 KB gzipped', async () => {
  const html = await (await get('/')).text();
  const paths = [...html.matchAll(/(?:href|src)="(\/assets\/[^"]+)"/g)].map(([, path]) => path);
  const answers = await Promise.all(paths.map(get));
  const files = [html, ...(await Promise.all(answers.map((answer) => answer.arrayBuffer())))];

  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200]);
  expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThan(100_000);
});

test('its policy allows nothing inline, and no origin but the service and its socket', async () => {
  const policy = (await get('/')).headers.get('content-security-policy');
  const system = new Set(policy.split('; ').flatMap((directive) => directive.split(' ').slice(1)));

  expect(policy).toMatch(/^default-src 'none'/);
  expect([...system].sort()).toEqual([
    "'none'",
    "'self'",
    new URL(service.runtime.subscriptionUrl).origin,
  ]);
});
