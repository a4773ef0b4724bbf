import { gate, until } from '../../harness/waiting.ts';
import { useService } from '../support/service.ts';
import { useBrowser } from './browser.ts';
import { ExplorerPage } from './explorer-page.ts';

const open = useBrowser();
const service = useService();

async function explore() {
  const visit = await open(service.url);
  const explorer = new ExplorerPage(visit.page);
  await explorer.titles();
  return { ...visit, explorer };
}

test('Ctrl-Enter runs the open tab once, wherever the focus is', async () => {
  const { page, explorer } = await explore();
  const sent = [];
  page.on('request', (request) => sent.push(request.postDataJSON()?.operationName));
  await explorer.run();

  for (const moveOn of [
    () => explorer.press('Next: Create'),
    () => explorer.openTab('BenJoins'),
    () => explorer.openTab('CleoJoins').then(() => page.locator('.graphiql-query-editor').click()),
  ]) {
    await moveOn();
    await page.keyboard.press('Control+Enter');
    expect((await explorer.answer()).errors).toBeUndefined();
  }

  expect(sent.slice(-4)).toEqual(['Register', 'Create', 'BenJoins', 'CleoJoins']);
});

test.each([
  ['another', (explorer) => explorer.openTab('AnaLooks')],
  ['a new', (explorer) => explorer.press('New tab')],
])('an answer goes to the tab that asked, though %s tab is open', async (_which, leave) => {
  const { page, explorer } = await explore();
  const slow = gate();
  await page.route('**/graphql', async (route) => {
    if (route.request().postDataJSON().operationName === 'Register') await slow.opened;
    await route.continue();
  });

  await explorer.press(/^Execute query/);
  await leave(explorer);
  slow.open();
  await until(() => page.evaluate(() => sessionStorage['crew-explorer:blanks']));

  expect(await explorer.text('response')).toBe('');
  expect(await page.locator('.graphiql-spinner').count()).toBe(0);
  await explorer.openTab('Register');
  expect((await explorer.answer()).data.ana.token).toMatch(/^crew_/);
});

test('the guide opens a closed example again, filled in', async () => {
  const { explorer, complaints } = await explore();
  await explorer.closeTab('Register');
  await explorer.closeTab('BenJoins');

  await explorer.press(/^Back$/);
  await explorer.run();
  await explorer.press('Next: Create');
  await explorer.run();
  await explorer.press('Next: BenJoins');

  expect((await explorer.run()).data.joinGame.game.mySeat).toBe(1);
  await explorer.press('Next: CleoJoins');
  expect((await explorer.run()).data.joinGame.game.status).toBe('ACTIVE');
  expect(complaints).toEqual([]);
});

test('closing another tab leaves the open one open, and a tab of your own leads back', async () => {
  const { explorer } = await explore();
  await explorer.openTab('Deal');

  for (const title of ['AnaLooks', 'Create']) {
    await explorer.closeTab(title);
    await until(async () => !(await explorer.titles()).includes(title));
    expect(await explorer.openTitle()).toBe('Deal');
  }

  await explorer.press('New tab');
  await explorer.press('Back to the guide');
  expect(await explorer.openTitle()).toBe('Deal');
});
