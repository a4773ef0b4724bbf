import { createServer } from 'node:http';
import { refusalOf } from '../../harness/player.ts';
import { testPolicy } from '../../harness/policy.ts';
import { LOOPBACK, close, listen } from '../../src/local/endpoints/listening.ts';
import { OAuthApp, playerWith } from '../support/oauth-app.ts';
import { useService } from '../support/service.ts';
import { useBrowser } from './browser.ts';
import { Visitor } from './visitor.ts';

const open = useBrowser();
const service = useService();
const closed = useService({ policy: testPolicy({ CREW_REGISTRATION: 'closed' }) });

/** The app's own site. With `?frame=URL` it tries to frame that page. */
const site = createServer((request, response) => {
  const framed = new URL(request.url, redirect).searchParams.get('frame');
  response.writeHead(200, { 'content-type': 'text/html', connection: 'close' });
  response.end(framed ? `<iframe src="${framed}"></iframe>` : 'Back at the app');
});
let redirect;
beforeAll(async () => {
  redirect = `http://${LOOPBACK}:${await listen(site, LOOPBACK, 0)}/done`;
});
afterAll(() => close(site));

async function consentUrl(changes = {}, at = service) {
  const app = OAuthApp.at(at);
  return `${app.origin}/oauth/authorize?${await app.query({ redirect_uri: redirect, ...changes })}`;
}

async function arrive(player, changes, at) {
  const visitor = new Visitor(await open(await consentUrl(changes, at)));
  if (player) {
    await visitor.page.evaluate(`localStorage.setItem("crew-table.token", "${player.token}")`);
    await visitor.page.reload();
  }
  return visitor;
}

async function answer(visitor, button) {
  await visitor.press(button);
  await visitor.sees('Back at the app');
  return OAuthApp.at(service).redeem(visitor.page.url(), { redirect });
}

test('someone new signs up, keeps their recovery code, and allows the app', async () => {
  const visitor = await arrive();
  await visitor.sees('An unverified app on this device wants to use your account');
  await visitor.sees('First, sign in');
  await visitor.inspect('consent-newcomer');

  await visitor.signUp('<b>Ada</b>', 'Sign up');
  await visitor.saveRecoveryCode();
  await visitor.sees('You are <b>Ada</b>');
  expect([...visitor.origins]).toEqual([new URL(service.url).origin]);
  const tokens = await answer(visitor, 'Allow');

  expect((await playerWith(service, tokens).me()).name).toBe('<b>Ada</b>');
  expect(visitor.complaints).toEqual([]);
});

test('a player signs in with a pairing code, and limits the app to one game', async () => {
  const player = await service.register('Ben');
  const create = async (name) => (await player.mutate('createGame', { players: 3, name })).game.id;
  const [chosen, other] = [await create('Tuesdays'), await create('Family')];
  const { pairingCode } = await player.mutate('createPairingCode', { scopes: ['MANAGE'] });
  const visitor = await arrive();
  await visitor.unfold('I play on another device');
  await visitor.page.getByLabel('Pairing code').fill(pairingCode);
  await visitor.press('Sign in');

  await visitor.page.getByLabel('Only those that I choose').check();
  await visitor.press('Allow');
  await visitor.sees('Choose 1 to 50 games');
  await visitor.page.getByLabel('Tuesdays').check();
  await visitor.inspect('consent-games');
  const tokens = await answer(visitor, 'Allow');

  expect(tokens.game_ids).toEqual([chosen]);
  expect((await refusalOf(playerWith(service, tokens).game(other))).code).toBe('NOT_FOUND');
});

test('a game on a later page can be chosen, and so can one that the player watches', async () => {
  const [player, host] = [await service.register(), await service.register()];
  for (let count = 0; count < 21; count++) await player.mutate('createGame', { players: 3 });
  const { id: gameId } = (await host.mutate('createGame', { players: 3, name: 'Final' })).game;
  const { game } = await host.mutate('allowSpectators', { gameId, allowed: true });
  await player.mutate('spectateGame', { spectatorCode: game.spectatorCode });
  const visitor = await arrive(player);

  await visitor.page.getByLabel('Only those that I choose').check();
  await visitor.press('Show more');
  await visitor.page.getByRole('checkbox').nth(21).waitFor();
  await visitor.page.getByLabel('Final').check();

  expect((await answer(visitor, 'Allow')).game_ids).toEqual([gameId]);
});

test('the page names an HTTPS app by its host alone, and says what it asks for', async () => {
  const visitor = await arrive(await service.register(), {
    redirect_uri: 'https://crew.example.a-very-long-name-that-hides-its-end.example/done',
    client_id: 'The official app',
    scope: 'PLAY',
  });
  await visitor.sees('every game that you play');
  await visitor.inspect('consent-host');

  const { page } = visitor;
  expect(await page.locator('h1').innerText()).toMatch(
    /^crew\.example\.a-very.*-end\.example wants/,
  );
  expect(await page.locator('.powers li').count()).toBe(3);
  expect(await page.locator('body').innerText()).not.toContain('official');
});

test('a denial goes back to the app', async () => {
  const visitor = await arrive(await service.register());

  await expect(answer(visitor, 'Deny')).rejects.toMatchObject({ error: 'access_denied' });
});

test('a faulty request is explained, and goes back only at a click', async () => {
  const visitor = await arrive(null, { scope: 'MANAGE' });
  await visitor.sees('No app is given MANAGE');
  await visitor.inspect('consent-fault');
  expect([...visitor.origins]).toEqual([new URL(service.url).origin]);

  await expect(answer(visitor, 'Return to the app on this device')).rejects.toMatchObject({
    error: 'invalid_scope',
  });
});

test('a redirect that is not allowed has no button at all', async () => {
  const visitor = await arrive(null, { redirect_uri: 'javascript:alert(1)' });
  await visitor.sees('redirect_uri must use https');

  expect(await visitor.page.locator('button, a').count()).toBe(0);
});

test('where registration is closed, only a code signs in', async () => {
  const visitor = await arrive(null, {}, closed);
  await visitor.sees('takes no new players');

  expect(await visitor.page.getByLabel('Your name').count()).toBe(0);
  expect(await visitor.page.getByLabel('Pairing code').isVisible()).toBe(true);
});

test('a browser whose token is revoked, or lacks MANAGE, is asked to sign in', async () => {
  const revoked = await arrive({ token: 'crew_gone' });
  const weak = await arrive(await (await service.register()).withToken('PLAY'));

  await revoked.sees('First, sign in');
  await weak.sees('may not allow apps');
  expect(await weak.page.getByRole('button', { name: 'Allow' }).count()).toBe(0);
});

test('Allow does nothing until the page has been in front for a moment', async () => {
  const { page } = await arrive(await service.register());
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
  const allow = page.getByRole('button', { name: 'Allow' });
  await page.clock.resume();
  await allow.click({ trial: true });
  await page.clock.pauseAt(1_200_000);

  await page.evaluate('dispatchEvent(new Event("focus"))');

  await page.locator('button.primary:disabled').waitFor();
  await page.clock.runFor(599);
  expect(await allow.isDisabled()).toBe(true);
  await page.clock.runFor(1);
  await page.locator('button.primary:enabled').waitFor();
});

test('another site cannot frame the page', async () => {
  const { page, complaints } = await open(
    `${redirect}?frame=${encodeURIComponent(await consentUrl())}`,
  );

  expect(await page.frameLocator('iframe').locator('#app').count()).toBe(0);
  expect(complaints.join()).toContain('frame-ancestors');
});

test('an app in a browser can read the metadata and the tokens, but not the consent', async () => {
  const app = OAuthApp.at(service);
  const { refresh_token } = await app.signIn(await service.register());
  const { page } = await open(redirect);
  const statusOf = (path, form) =>
    page.evaluate(
      `fetch("${app.origin}${path}", ${form ? `{ method: "POST", body: new URLSearchParams("${form}") }` : '{}'})
        .then(({ status }) => status, () => "blocked")`,
    );

  expect([
    await statusOf('/.well-known/oauth-authorization-server'),
    await statusOf('/oauth/token', `grant_type=refresh_token&refresh_token=${refresh_token}`),
    await statusOf('/oauth/revoke', `token=${refresh_token}`),
    await statusOf('/oauth/consent'),
  ]).toEqual([200, 200, 200, 'blocked']);
});

test('the account page tells apps apart, and revokes one after asking', async () => {
  const player = await service.register();
  const { game } = await player.mutate('createGame', { players: 3, name: 'Tuesdays' });
  const first = await OAuthApp.at(service).signIn(player);
  const native = new OAuthApp(new URL(service.url).origin, fetch, { client_id: '<b>Pocket</b>' });
  const second = await native.signIn(player, { gameIds: [game.id], redirect_uri: redirect });
  const visitor = await arrive(player);
  await visitor.page.goto(new URL('/#/account/apps', service.url).href);

  await visitor.sees('Can play in all your games.');
  await visitor.sees('1 of your games (Tuesdays). It calls itself “<b>Pocket</b>”');
  await visitor.inspect('account-apps');
  await visitor.press('Revoke Unverified app');
  await visitor.press('Cancel');
  await visitor.press('Revoke app.example');
  await visitor.press('Revoke it');

  await visitor.sees('app.example can no longer use your account.');
  expect((await refusalOf(playerWith(service, first).me())).code).toBe('UNAUTHENTICATED');
  expect((await playerWith(service, second).me()).id).toBe(player.id);
});

test('the games to choose from say where they stand', async () => {
  const player = await service.register('Zoe');
  const create = async () => (await player.mutate('createGame', { players: 3 })).game.id;
  await create();
  await player.mutate('closeGame', { gameId: await create() });
  const visitor = await arrive(player);

  await visitor.page.getByLabel('Only those that I choose').check();

  expect(await visitor.page.locator('.games label').allInnerTexts()).toEqual([
    expect.stringMatching(/^Zoe\sWaiting since \w/),
    expect.stringMatching(/^Zoe\sClosed$/),
  ]);
});
