import { dealGreens } from '../../support/bot-games.ts';
import { gone } from '../visitor.ts';
import { MARKUP, concede, recordRequests, useWebTable } from './web-table.ts';

const { service, urlOf, arrive, form, seat } = useWebTable();

const WEEK_SECONDS = 7 * 24 * 3600;

const linkTo = async (crew) => `/#/join/${(await crew.game()).inviteCode}`;
const buttonsOf = (visitor) => visitor.front.locator('.sheet-body button').allInnerTexts();

test('an invite link names the game, its host and its pace before anyone signs up', async () => {
  const pace = { turnMinutes: 1440, onExpiry: 'MAKE_MOVE' };
  const crew = await form({ people: 1, players: 3, name: MARKUP, edition: 'DEEP_SEA', pace });

  const ben = await arrive(await linkTo(crew));

  await ben.sees('Ana has a seat for you');
  expect((await ben.page.locator('.hero').innerText()).replace(/\s+/g, ' ')).toContain(
    `${MARKUP} is a cooperative card game, Deep Sea, for 3 players, hosted by Ana. Room for 2 more players. A turn may take a day, and then a bot moves for you.`,
  );
  await ben.inspect('invite');
});

test.each([
  [
    'Every seat is taken',
    async (crew) =>
      (await service.register()).mutate('joinGame', { inviteCode: (await crew.game()).inviteCode }),
  ],
  ['This game has been closed', (crew) => crew.act(0, 'closeGame')],
  ['This link has been replaced', (crew) => crew.act(0, 'renewInviteCode')],
])('an invite link says "%s" in place of the sign-up', async (title, spoil) => {
  const crew = await form({ people: 1, players: 2 });
  const link = await linkTo(crew);
  await spoil(crew);

  const ben = await arrive(link);

  await ben.sees(title);
  expect(await ben.field('Your name').count()).toBe(0);
  await ben.inspect('invite-refused');
});

test('a link that was cut short says so', async () => {
  await (await arrive('/#/join/g_123')).sees('This link leads to no game');
});

test('the crew stays in view when the last seat is filled', async () => {
  const crew = await form({ people: 2, players: 4 });
  const ana = await seat(crew, 0);

  await ana.press('Fill with bots');
  await ana.button('Deal mission 1').waitFor();

  expect(await ana.page.locator('.berths bdi').allInnerTexts()).toEqual([
    'Ana',
    'Ben',
    expect.stringMatching(/^Bot /),
    expect.stringMatching(/^Bot /),
  ]);
  await ana.inspect('lobby-full');
});

test('a host who removes a player gets the new link, and the player is told what happened', async () => {
  const crew = await form({ people: 3 });
  const [ana, ben] = [await seat(crew, 0), await seat(crew, 1)];
  await ana.press('Menu');
  await ana.inspect('menu');
  await ana.press('Crew');
  await ana.inspect('crew');

  await ana.press('Remove: Ben');
  await ana.sees('links will be replaced');
  await ana.inspect('question');
  await ana.press('Remove them');

  await ana.sees('This link is new. The old one no longer works.');
  expect(await ana.field('Invite link').inputValue()).toBe(urlOf(await linkTo(crew)));
  await ben.sees('The host removed you from this game.');
  expect(await ben.page.locator('.refusal').count()).toBe(0);
  await ben.inspect('removed');

  await ben.page.reload();
  await ben.sees('The host removed you from this game.');
});

test('a guest is offered only what they may do, which is more once the host has vanished', async () => {
  const crew = await form({ people: 3 });
  await dealGreens(crew);
  const ben = await (await seat(crew, 1)).sitDown();

  await ben.openMenu('Settings');
  await ben.sees('Only the host can change these.');
  expect(await ben.front.locator('input, select').count()).toBe(0);
  expect(await buttonsOf(ben)).toEqual(['Leave the game']);
  await ben.inspect('guest-settings');
  await ben.press('Close');
  await ben.openMenu('Crew');
  expect(await ben.button('Vote to remove: Cleo').count()).toBe(1);
  expect(await ben.button('Vote to remove: Ana').count()).toBe(0);

  service.system.advance(WEEK_SECONDS);
  await ben.page.reload();
  await ben.sitDown();
  await ben.openMenu('Crew');
  expect(await ben.button('Vote to remove: Ana').count()).toBe(1);
  await ben.press('Close');
  await ben.openMenu('Settings');
  await ben.press('Set that deadline');
  await ben.sees('A turn may take a day, and then a bot moves for you.');
});

test('the host renames the game, and each setting is sent alone', async () => {
  const crew = await form({ people: 3 });
  const ana = await seat(crew, 0);
  await ana.openMenu('Settings');

  await ana.field('Name of the game').fill('Fridays');
  await ana.sees('not saved yet');
  await ana.press('Save');
  await gone(ana.page.getByText('not saved yet'));
  await ana.set('Time for a turn', 'A day');
  const sent = await recordRequests(ana);
  await ana.set('Deal the next attempt at once', true);
  expect(await sent()).toContain('"autoDeal":true');
  expect(await sent()).not.toContain('"turnMinutes":');
  await ana.inspect('host-settings');

  expect(await crew.game()).toMatchObject({
    name: 'Fridays',
    pace: { turnMinutes: 1440, autoDeal: true },
  });
});

test('leaving a closed game comes with a warning, and can be cancelled', async () => {
  const crew = await form({ people: 3 });
  await crew.act(0, 'closeGame');
  const ben = await seat(crew, 1);

  await ben.openMenu('Settings');
  await ben.press('Leave the game');
  await ben.sees('This cannot be undone, because nobody can join a closed game.');
  await ben.press('Cancel');
  expect((await crew.game(1)).mySeat).toBe(1);

  await ben.press('Leave the game');
  await ben.press('Leave');
  await ben.sees('Your games');
  expect((await crew.game()).seats[1].player).toBeNull();
});

test('a friend watches by a link, sees no hand, and is told when the host ends that', async () => {
  const crew = await form({ people: 3, name: 'Fridays' });
  await dealGreens(crew);
  const ana = await (await seat(crew, 0)).sitDown();
  await ana.openMenu('Crew');
  await ana.set('Let others watch', true);

  const dev = await arrive(await ana.field('Link for watching').inputValue());
  await dev.signUp('Dev', 'Watch the game');
  await dev.sitDown();
  expect(await dev.page.locator('.hand, .choice').count()).toBe(0);
  await dev.inspect('watching');
  await ana.front.getByRole('list', { name: 'Watching' }).getByText('Dev').waitFor();

  await service.runtime.settled();
  await dev.follow('Your games');
  await dev.follow(/Fridays/);
  await dev.hears(/./);
  await ana.set('Let others watch', false);
  await dev.sees('the host has sent you away');
});

test('a newcomer waits without a hand, and is then seated beside a namesake', async () => {
  const crew = await form({ people: 1, bots: 2 });
  await dealGreens(crew);
  const visitor = await (await arrive(await linkTo(crew))).signUp('Ana', 'Take my seat');

  await visitor.sitDown();
  await visitor.sees('will get a seat when this attempt ends');
  await visitor.inspect('waiting');
  expect(await visitor.page.locator('.hand').count()).toBe(0);

  await concede(crew);
  await visitor.sees('Ana (2) (you)');
});

test('a player nudges the crewmate for whom the table waits', async () => {
  const crew = await form({ people: 3 });
  await dealGreens(crew);
  const ben = await (await seat(crew, 1)).sitDown();

  await ben.press('Nudge Ana');

  await gone(ben.button('Nudge Ana'));
  await ben.hears(/Ben nudged Ana/);
});

test('a link to a game asks a browser that is signed out to sign in', async () => {
  const crew = await form({ people: 3 });
  const { pairingCode } = await crew.players[1].mutate('createPairingCode', { scopes: ['MANAGE'] });
  const ben = await arrive(`/#/game/${crew.id}`);

  await ben.sees('Sign in to open this page');
  await ben.field('Pairing code').fill(pairingCode);
  await ben.press('Sign in');

  await ben.sees('The crew for Planet Nine');
});
