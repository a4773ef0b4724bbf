import { useService } from '../support/service.ts';
import { useChromium } from './chromium.ts';

const open = useChromium();
const service = useService();

const at = (path) => new URL(path, service.url);

/** Opens an operation, sends its example, and gives the answer that the page shows. */
async function tryOut(page, operationId) {
  const operation = page.locator(`.opblock[id$="-${operationId}"]`);
  await operation.locator('.opblock-summary-control').click();
  await operation.getByRole('button', { name: 'Execute' }).click();

  const answer = operation.locator('.live-responses-table .response');
  return {
    status: await answer.locator('.response-col_status').textContent(),
    body: JSON.parse(await answer.locator('.highlight-code pre').textContent()),
  };
}

test('the front page leads to the reference, which shows every operation and can send one with a token', async () => {
  const { paths } = await (await fetch(at('/openapi.json'))).json();
  const documented = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const { page, origins, complaints } = await open(at('/'));

  await page.getByRole('link', { name: 'REST reference' }).click();
  const registered = await tryOut(page, 'register');

  await page.getByRole('button', { name: 'Authorize', exact: true }).click();
  await page.locator('.modal-ux input').fill(registered.body.token);
  await page.getByRole('button', { name: 'Apply credentials' }).click();
  await page.locator('.modal-ux .btn-done').click();

  expect(await tryOut(page, 'getAccount')).toEqual({ status: '200', body: registered.body.player });

  const methods = await page.locator('.opblock-summary-method').allTextContents();
  const shown = await page
    .locator('.opblock-summary-path')
    .evaluateAll((nodes) => nodes.map((node) => node.dataset.path));
  expect(shown.map((path, index) => `${methods[index]} ${path}`).sort()).toEqual(documented.sort());
  expect([...origins]).toEqual([at('/').origin]);
  expect(complaints).toEqual([]);
});

test("a problem's type leads to the row of its code", async () => {
  const { type } = await (await fetch(at('/v1/me'))).json();
  const { page, complaints } = await open(at(type));
  const linked = page.locator('.linked');

  expect(await linked.innerText()).toMatch(/^UNAUTHENTICATED\s+401/);
  const { y } = await linked.boundingBox();
  expect(Math.abs(y - page.viewportSize().height / 2)).toBeLessThan(50);
  expect(page.url()).toBe(at(type).href);

  await page.goto(at('/docs#ILLEGAL_MOVE').href);
  await linked.getByText('ILLEGAL_MOVE').waitFor();

  expect(await linked.count()).toBe(1);
  expect(complaints).toEqual([]);
});

test('the explorer links to the reference, where a link to an operation opens it', async () => {
  const { page } = await open(service.url);
  const link = await page.getByRole('link', { name: 'REST reference' }).getAttribute('href');

  await page.goto(at(`${link}#/Accounts/register`).href);

  expect(await page.locator('.opblock.is-open').getAttribute('id')).toMatch(/-register$/);
});
