import { useService } from '../support/service.ts';
import { useBrowser } from './browser.ts';

const open = useBrowser();
const service = useService({ withoutProjector: false });

const at = (path) => new URL(path, service.url);

async function authorize(page, token) {
  await page.getByRole('button', { name: 'Authorize', exact: true }).click();
  await page.locator('.modal-ux input').fill(token);
  await page.getByRole('button', { name: 'Apply credentials' }).click();
  await page.locator('.modal-ux .btn-done').click();
}

/** Opens an operation, and sends what the page has filled in. */
async function execute(page, operationId) {
  const operation = page.locator(`.opblock[id$="-${operationId}"]`);
  const summary = operation.locator('.opblock-summary-control');
  if ((await summary.getAttribute('aria-expanded')) === 'false') await summary.click();

  await operation.locator('button.execute').click();
  return operation;
}

/** Gives the answer that the page shows. */
async function tryOut(page, operationId) {
  const [operation] = await Promise.all([
    execute(page, operationId),
    page.waitForResponse('**/v1/**'),
  ]);
  await operation.locator('.loading-container').waitFor({ state: 'detached' });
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

  await authorize(page, registered.body.token);

  expect(await tryOut(page, 'getAccount')).toEqual({ status: '200', body: registered.body.player });

  const methods = await page.locator('.opblock-summary-method').allTextContents();
  const shown = await page
    .locator('.opblock-summary-path')
    .evaluateAll((nodes) => nodes.map((node) => node.dataset.path));
  expect(shown.map((path, index) => `${methods[index]} ${path}`).sort()).toEqual(documented.sort());
  expect([...origins]).toEqual([at('/').origin]);
  expect(complaints).toEqual([]);
});

test('"A first game" works with what the page fills in, move after move', async () => {
  const { page, complaints } = await open(at('/docs'));
  const { paths } = await (await fetch(at('/openapi.json'))).json();
  await page.locator('.info ol').waitFor();
  const routes = await page.locator('.info ol li > code:first-child').allTextContents();
  const [register, create, seatBot, deal, look, move] = routes.map((route) => {
    const [method, path] = route.split(' ');
    return paths[path][method.toLowerCase()].operationId;
  });

  await authorize(page, (await tryOut(page, register)).body.token);
  for (const step of [create, seatBot, seatBot, deal]) {
    expect([step, (await tryOut(page, step)).body.detail]).toEqual([step, undefined]);
  }

  // The first move is filled in before its form is opened, and the second after.
  for (let moves = 0; moves < 2; moves++) {
    await service.runtime.settled(); // The bots have moved.
    const { waitingFor, mySeat } = (await tryOut(page, look)).body;
    expect(waitingFor).toContain(mySeat);
    expect(await tryOut(page, move)).toMatchObject({ status: '200' });
  }
  expect(complaints).toEqual([]);
});

test("a problem's links lead to its code and its reason, with the next step", async () => {
  const { type, helpUrl } = await (await fetch(at('/v1/nowhere'))).json();

  for (const [link, name] of [
    [at(type).href, 'NOT_FOUND'],
    [helpUrl, 'NO_SUCH_ROUTE'],
  ]) {
    const { page, complaints } = await open(link);
    await page.locator('.opblock').first().waitFor();
    const linked = page.locator(':target');

    expect(await linked.innerText()).toMatch(new RegExp(`^${name}[^]+Look the path up`));
    const { y } = await linked.boundingBox();
    expect(y).toBeGreaterThan(-1);
    expect(y).toBeLessThan(page.viewportSize().height / 2);
    expect([page.url(), complaints]).toEqual([link, []]);
  }
});

test('a token, even one pasted with the word Bearer, lasts over a reload until Logout', async () => {
  const { token, id } = await service.register();
  const { page } = await open(at('/docs/'));
  await authorize(page, `Bearer ${token}`);

  await page.reload();
  expect(await tryOut(page, 'getAccount')).toMatchObject({ status: '200', body: { id } });

  await page.getByRole('button', { name: 'Authorize', exact: true }).click();
  await page.getByRole('button', { name: 'Remove authorization' }).click();
  await page.reload();
  expect((await tryOut(page, 'getAccount')).status).toBe('401');
});

test('a token with curly quotes gets a message that names them', async () => {
  const { page } = await open(at('/docs'));
  await authorize(page, '“crew_x”');

  const operation = await execute(page, 'getAccount');

  expect(await operation.locator('.live-responses-table').innerText()).toContain(
    'the header Authorization has a curly quote',
  );
});

test('the explorer links to the reference, where a link to an operation opens it', async () => {
  const { page } = await open(service.url);
  const link = await page.getByRole('link', { name: 'REST reference' }).getAttribute('href');

  await page.goto(at(`${link}#/Accounts/register`).href);

  expect(await page.locator('.opblock.is-open').getAttribute('id')).toMatch(/-register$/);
});
