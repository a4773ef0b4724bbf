import { gate, until } from '../../harness/waiting.ts';
import { useService } from '../support/service.ts';
import { useBrowser } from './browser.ts';
import { ExplorerPage } from './explorer-page.ts';

const open = useBrowser();

const TO_THE_DEAL = ['Register', 'Create', 'BenJoins', 'CleoJoins', 'Deal'];
const THE_TRICK = ['Ana', 'Ben', 'Cleo'].flatMap((name) => [`${name}Looks`, `${name}Plays`]);
const TITLES = [...TO_THE_DEAL, 'Watch', ...THE_TRICK];
const WON = 'The crew completed the mission in trick 1.';

async function explore(service) {
  const visit = await open(service.url);
  return { ...visit, explorer: new ExplorerPage(visit.page) };
}

describe.each([
  ['on the same port', {}],
  ['on a port of its own', { socketPort: 0 }],
])('with the socket %s', (_where, options) => {
  const service = useService(options);

  test('a newcomer who only presses run and next wins a trick, and sees it arrive', async () => {
    const { explorer, origins, complaints } = await explore(service);
    expect(await explorer.titles()).toEqual(TITLES);

    let answer = await explorer.run();
    for (const title of TITLES.slice(1)) {
      expect(answer.errors).toBeUndefined();
      await explorer.press(`Next: ${title}`);
      answer = await explorer.run();
    }
    await explorer.live.getByText(WON).waitFor();

    expect(answer.data.makeMove.game.attempt.outcome).toEqual({ won: true, summary: WON });
    expect(await explorer.liveLines()).toEqual(
      expect.arrayContaining(['Ben played pink 4.', 'Ana won trick 1 with pink 9.']),
    );
    expect([...origins]).toEqual(
      [service.url, service.runtime.subscriptionUrl].map((url) => new URL(url).origin),
    );
    expect(complaints).toEqual([]);
  });
});

describe('the explorer', () => {
  const service = useService();

  test('sends what its editors show, and nothing while a blank is left', async () => {
    const { page, explorer } = await explore(service);
    const sent = [];
    page.on('request', (request) => {
      const body = request.postDataJSON();
      if (body?.operationName === 'BenJoins') sent.push({ ...body, headers: request.headers() });
    });

    await explorer.openTab('BenJoins');
    expect((await explorer.run()).errors).toEqual([
      {
        message:
          "Not sent: <Ben's token> is still blank. Run the tabs up to Register first, in order.",
      },
    ]);
    const { data } = await explorer.runTabs('Register');
    await explorer.runTabs('Create', 'BenJoins');

    const authorization = `Bearer ${data.ben.token}`;
    expect(JSON.parse(await explorer.text('headers'))).toEqual({ Authorization: authorization });
    expect(sent).toEqual([
      {
        operationName: 'BenJoins',
        query: await explorer.text('query'),
        variables: JSON.parse(await explorer.text('variables')),
        headers: expect.objectContaining({ authorization }),
      },
    ]);
  });

  test('uses the newest tokens, even late ones, over a reload and until it starts again', async () => {
    const { page, explorer } = await explore(service);
    await explorer.runTabs('Register', 'Create');

    const slow = gate();
    await page.route('**/graphql', (route) => slow.opened.then(() => route.continue()), {
      times: 1,
    });
    await explorer.openTab('Register');
    await explorer.press(/^Execute query/);
    await explorer.openTab('Create');
    const answered = page.waitForResponse('**/graphql');
    slow.open();
    const { token } = (await (await answered).json()).data.ana;
    await until(async () => (await explorer.text('headers')).includes(token));

    await page.reload();
    expect(await explorer.titles()).toEqual(TITLES);
    await explorer.runTabs('Create');
    expect(await explorer.text('headers')).toContain(token);
    expect(JSON.stringify(await page.context().storageState())).not.toContain(token);

    await Promise.all([page.waitForEvent('load'), explorer.press('Start again')]);
    await explorer.openTab('Create');
    expect(await explorer.text('headers')).toContain("<Ana's token>");
  });

  test('ends a subscription with either stop button, and shows why one is refused', async () => {
    const { page, explorer } = await explore(service);
    await explorer.runTabs('Register', 'Create', 'BenJoins');

    for (const stop of [/^Stop query/, /^Stop$/]) {
      const opened = page.waitForEvent('websocket');
      await explorer.runTabs('Watch');
      await Promise.all([(await opened).waitForEvent('close'), explorer.press(stop)]);
      await explorer.live.getByText('Watch has ended').waitFor();
    }

    await explorer.type('headers', '{ "authorization": "Bearer crew_unknown" }');
    const { errors } = await explorer.run();

    expect(errors[0].extensions.code).toBe('UNAUTHENTICATED');
    expect(await explorer.liveLines()).toEqual([errors[0].message]);
  });

  test.each([
    ['MUST_FOLLOW_SUIT', 'Play a card of that suit.'],
    ['RATE_LIMITED', 'You have reached a rate limit.'],
    ['TABLE_FULL', 'Ask the host to free a seat'],
    ['TASK_WON_BY_OTHER', 'A value of OutcomeReason.'],
  ])('finds %s with its search, and explains it', async (name, explanation) => {
    const { page, explorer } = await explore(service);
    await explorer.press('Show Documentation Explorer');
    await page.getByText('A backend for the cooperative trick-taking game').waitFor();

    await page.locator('.graphiql-doc-explorer-search-input').click();
    await page.keyboard.type(name);
    await page.getByRole('option', { name }).click();

    expect(await page.locator('.graphiql-doc-explorer-content').innerText()).toContain(explanation);
  });

  test.each([
    ['headers', '{ "Authorization": "Bearer “crew_x”" }', 'header Authorization has a curly quote'],
    ['headers', '{ “Authorization”: “Bearer crew_x” }', 'Headers has a curly quote (“)'],
    ['variables', '{ “name”: 1 }', 'Variables has a curly quote (“)'],
    ['headers', '{ "Authorization": "Bearer crew_x…" }', 'has … (U+2026)'],
    ['headers', '{ "Authorization:": "Bearer crew_x" }', 'name "Authorization:" has : (U+003A)'],
    ['headers', '{ "Authorization": { "Bearer": "crew_x" } }', 'must be text'],
  ])('names what is wrong with the %s %s', async (editor, text, cause) => {
    const { explorer } = await explore(service);
    await explorer.type(editor, text);

    await explorer.press(/^Execute query/);
    await until(async () => (await explorer.text('response')).startsWith('{'));

    expect(await explorer.answer()).toEqual({
      errors: [{ message: expect.stringContaining(cause) }],
    });
  });

  test("shows the schema and the settings within its policy, which stops another origin's call", async () => {
    const { page, explorer, complaints } = await explore(service);

    await explorer.press('Show Documentation Explorer');
    await page.getByText('A backend for the cooperative trick-taking game').waitFor();
    await explorer.press('Open settings dialog');
    await page.getByRole('dialog').waitFor();
    expect(complaints).toEqual([]);

    // The same service, under a name that makes it another origin.
    const elsewhere = service.url.replace('127.0.0.1', 'localhost');
    await expect(
      page.evaluate((url) => fetch(url, { mode: 'no-cors' }), elsewhere),
    ).rejects.toThrow();
    await until(() => complaints.some((text) => text.includes('Content Security Policy')));
  });
});
