import { testPolicy } from '../../../harness/policy.ts';
import { PushReceiver } from '../../../harness/push-receiver.ts';
import { SmtpReceiver } from '../../../harness/smtp-receiver.ts';
import { FakeNetwork } from '../../../harness/network.ts';
import { until } from '../../../harness/waiting.ts';
import { dealGreens } from '../../support/bot-games.ts';
import { testInChromium } from '../browser.ts';
import { gone } from '../visitor.ts';
import { returnTo, useWebTable } from './web-table.ts';

const [network, pushService, smtp] = [new FakeNetwork(), new PushReceiver(), new SmtpReceiver()];
beforeAll(() => smtp.start());
afterAll(() => smtp.stop());

const { service, urlOf, arrive, visit, form, seat } = useWebTable(() => ({
  network,
  policy: testPolicy({ CREW_EMAIL_FROM: 'crew@crew.example' }),
  smtpUrl: smtp.url,
}));

const SWITCH = 'Notices on this device';

const channelsOf = (player) => player.ask('{ result: channels { type status mention } }');

/** A browser would subscribe at its maker's push service, so a stand-in takes that one step's place. */
async function withPushService() {
  network.reply = pushService.reply;
  const device = pushService.newBrowser(await service.anybody.ask('{ result: vapidPublicKey }'));
  const { endpoint, ...keys } = device.subscription;

  async function prepare(page) {
    await page.context().grantPermissions(['notifications']);
    await page.addInitScript(`if (isSecureContext && 'PushManager' in window) {
      const subscription = {
        endpoint: '${endpoint}',
        toJSON: () => (${JSON.stringify({ keys })}),
        unsubscribe: async () => localStorage.removeItem('subscribed'),
      };
      PushManager.prototype.getSubscription = async () => localStorage.subscribed ? subscription : null;
      PushManager.prototype.subscribe = async () => (localStorage.subscribed = 'yes', subscription);
    }`);
  }
  return { device, prepare };
}

test('notices are offered when a player first waits for a person, and one switch ends them', async () => {
  const { device, prepare } = await withPushService();
  const crew = await form({ people: 3, name: 'Fridays' });
  await dealGreens(crew);
  const ben = await (await seat(crew, 1, { prepare })).sitDown();
  await ben.inspect('notice-offer');

  await ben.press('Notify me');
  await ben.press('Turn on');
  await gone(ben.page.getByText('Notify me'));
  await crew.move(0, 'PLAY_CARD G9');
  await until(() => device.pushes.length > 0);
  expect(device.pushes).toMatchObject([{ title: 'Fridays', url: urlOf(`/#/game/${crew.id}`) }]);

  await ben.page.goto(urlOf('/#/account/notices'));
  await ben.page.reload();
  expect(await ben.field(SWITCH).isChecked()).toBe(true);
  await ben.inspect('notices');
  await ben.set(SWITCH, false);
  expect(await channelsOf(crew.players[1])).toEqual([]);

  await ben.set(SWITCH, true);
  expect(await channelsOf(crew.players[1])).toMatchObject([{ type: 'WEB_PUSH' }]);
});

test('a player who has declined notices is not asked again', async () => {
  const ben = await seat(await form({ people: 2, players: 3 }), 1);
  await ben.press('Do not ask about notices again');
  await ben.page.reload();
  await ben.sees('Gather the crew');
  expect(await ben.page.getByText('Get a notice').count()).toBe(0);
});

testInChromium('the service worker shows a push, and a tap on it opens the game', async () => {
  const { device, prepare } = await withPushService();
  const crew = await form({ people: 3, name: 'Fridays' });
  await dealGreens(crew);
  const ben = await visit(crew.players[1], 'account/notices', { prepare });
  const tools = await ben.page.context().newCDPSession(ben.page);
  const registrations = [];
  tools.on('ServiceWorker.workerRegistrationUpdated', (update) =>
    registrations.push(...update.registrations),
  );
  await tools.send('ServiceWorker.enable');
  await ben.set(SWITCH, true);

  await crew.move(0, 'PLAY_CARD G9');
  await until(() => device.pushes.length > 0 && registrations.length > 0);
  const [worker] = ben.page.context().serviceWorkers();
  // Chromium drops a notification that is asked for while it is still being shown.
  await worker.evaluate(`{
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (...all) => show(...all).then(() => (self.isShown = true));
  }`);
  await tools.send('ServiceWorker.deliverPushMessage', {
    origin: new URL(service.url).origin,
    registrationId: registrations[0].registrationId,
    data: JSON.stringify(device.pushes[0]),
  });

  await until(() => worker.evaluate('self.isShown'));
  const titles = 'registration.getNotifications().then((all) => all.map(({ title }) => title))';
  expect(await worker.evaluate(titles)).toEqual(['Fridays']);

  // Only the system can tap a notification, and an event that a script makes cannot be prolonged.
  await worker.evaluate(`registration.getNotifications().then(([notification]) => {
    const tap = new NotificationEvent('notificationclick', { notification });
    dispatchEvent(Object.assign(tap, { waitUntil: (work) => work.catch(() => {}) }));
  })`);
  await ben.page.waitForURL(urlOf(`/#/game/${crew.id}`));
});

testInChromium('the browser finds the table fit for the home screen', async () => {
  const { page } = await arrive();
  const tools = await page.context().newCDPSession(page);

  const { errors, manifest } = await tools.send('Page.getAppManifest');
  const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');

  expect([errors, manifest.name]).toEqual([[], 'Crew table']);
  // Each page of these tests has a private profile.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('a webhook that answers 404 did not arrive, with the cause, and looks unhealthy', async () => {
  network.reply = () => ({ status: 404 });
  const ana = await visit(await service.register('Ana'), 'account/notices');
  await ana.press('My own program');
  await ana.field('Webhook address').fill('https://hooks.example/ana');
  await ana.press('Add the webhook');
  await ana.sees('signed with this secret');

  await ana.press('Test hooks.example');

  await ana.sees(/That did not arrive\..*404/);
  await ana.sees(/Not working\..*404/);
  await ana.inspect('webhook-failing');
});

test('a chat is set up by its steps, and its kinds of notice are chosen', async () => {
  network.reply = () => ({ status: 200 });
  const player = await service.register('Ana');
  const ana = await visit(player, 'account/notices');
  await ana.press('Discord');
  await ana.inspect('discord-steps');
  await ana.field('Webhook address').fill(' https://discord.com/api/webhooks/1/secret ');
  await ana.field('Your user ID').fill('123456789012345678');
  await ana.press('Add the webhook');

  await ana.press('Test discord.com');
  await ana.sees('That arrived.');
  await ana.press('Options for discord.com');
  await ana.set('A table is full', false);

  const [webhook] = await player.ask('{ result: webhooks { format mention kinds } }');
  expect(webhook).toMatchObject({ format: 'DISCORD', mention: '123456789012345678' });
  expect(webhook.kinds).not.toContain('TABLE_FULL');
});

test('an address is confirmed by its mail, and a recovery says that it has ended and adds it again', async () => {
  const player = await service.register('Ana');
  const ana = await visit(player, 'account/notices');
  await ana.press('Add an address');
  await ana.field('Email address').fill('Ana <ana@mail.example>');
  await ana.press('Send the mail');
  await ana.sees('Open the mail that we sent');
  await until(() => smtp.mails.length > 0);
  await fetch(smtp.mails[0].confirmUrl, { method: 'POST' });
  await returnTo(ana);
  await ana.button('Test ana@mail.example').waitFor();

  const phone = await arrive();
  await phone.unfold('I have lost my device');
  await phone.field('Recovery code').fill(player.recoveryCode);
  await phone.press('Recover my account');
  await phone.sees('Recovering your account turned off your notices to ana@mail.example.');
  await phone.inspect('recovered');

  await phone.press('Mail ana@mail.example again');
  await phone.sees('Open the mail that we sent');
  expect(await phone.page.getByText('turned off your notices').count()).toBe(0);
});

test('a player who recovers their account at a game is told there that their notices have ended', async () => {
  const { prepare } = await withPushService();
  const crew = await form({ people: 3 });
  const ana = await visit(crew.players[0], 'account/notices', { prepare });
  await ana.set(SWITCH, true);

  const phone = await arrive(`/#/game/${crew.id}`);
  await phone.unfold('I have lost my device');
  await phone.field('Recovery code').fill(crew.players[0].recoveryCode);
  await phone.press('Recover my account');
  await phone.follow('Set them up');
  await phone.sees('Recovering your account turned off your notices to your devices.');

  await prepare(phone.page);
  await phone.page.reload();
  await phone.set(SWITCH, true);
  await gone(phone.page.getByText('turned off your notices'));
  expect(await phone.field(SWITCH).isChecked()).toBe(true);
});
