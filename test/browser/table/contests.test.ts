import { readFileSync } from 'node:fs';
import { Contest, lose, substitute, win } from '../../support/contests.ts';
import { testInChromium } from '../browser.ts';
import { MARKUP, returnTo, useWebTable } from './web-table.ts';

const { service, arrive, visit, seat } = useWebTable();

const hashOf = (link) => `/${new URL(link).hash}`;

test('an organiser makes a contest, a crew enters by its link, and the organiser closes it', async () => {
  const olga = await visit(await service.register('Olga'));
  await olga.press('Organise a contest');
  await olga.field('Name of the contest').fill(MARKUP);
  await olga.front.getByRole('combobox', { name: 'Players' }).selectOption('2');
  await olga.press('Create the contest');
  await olga.sees('Choose at least one mission.');
  await olga.press('Mission 7');
  await olga.press('Mission 2');
  await olga.field('Closing time').fill('2030-03-01T18:00');
  await olga.inspect('new contest');
  await olga.press('Create the contest');
  const link = await olga.field('Link for crew 2').inputValue();
  await olga.sees(/at missions 2 and 7\. A crew has 3 attempts at each\./);
  await olga.sees('All 4 unused links, as a list');
  await olga.inspect('organising');

  const ana = await arrive(hashOf(link));
  await ana.sees('You can play for only one crew.');
  await ana.inspect('entering');
  await ana.signUp('Ana', 'Enter my crew');
  const invite = await ana.field('Invite link').inputValue();
  await ana.sees(/This crew plays in the contest/);
  await ana.inspect('lobby');
  expect(await ana.button('Add a bot').count()).toBe(0);

  const ben = await arrive(hashOf(link));
  await ben.sees('This link has been used');
  await ben.page.goto(invite);
  await ben.sees(/This crew plays in/);
  await ben.signUp('Ben', 'Take my seat');
  await ana.press('Deal mission 2');
  await ana.sitDown();

  await service.runtime.settled();
  await returnTo(olga);
  await olga.sees('Entry links: 1 of 4 used');
  await olga.press('Close the contest');
  await olga.sees(/One crew has not finished/);
  await olga.press('Close it for good');
  await olga.sees('Final standings');

  await ana.sees('The contest has closed.');
  await ana.follow('Standings');
  await ana.unfold('Ana and Ben');
  await ana.sees('Mission 2: cut short');
  await ana.sees('Open your game');

  await olga.page.goto(new URL('/#/', link).href);
  await olga.sees('Contests that you organise');
});

testInChromium('anyone with the link downloads a closed contest', async () => {
  const contest = await Contest.organise(service);
  await lose(await contest.enter(2));
  await contest.close();
  const visitor = await arrive(`/#/contest/${contest.id}`);

  const download = visitor.page.waitForEvent('download');
  await visitor.press('Download the whole contest');

  const file = readFileSync(await (await download).path(), 'utf8');
  expect(file.trimEnd().split('\n')).toEqual(await contest.export());
});

test('anyone with the link sees the standings, with no account and no codes', async () => {
  const contest = await Contest.organise(service);
  const [owls, larks] = [await contest.enter(1, { name: MARKUP }), await contest.enter(2)];
  await lose(owls);
  await substitute(owls, 1, await service.register('Newcomer'));
  await lose(owls);
  await service.runtime.settled();

  const visitor = await arrive(`/#/contest/${contest.id}.`);
  await visitor.sees('Seat changed');
  await win(service, larks);
  await service.runtime.settled();
  await returnTo(visitor);

  await visitor.sees('1 mission won, score 1, 1 attempt');
  await visitor.unfold(MARKUP);
  await visitor.sees('Mission 1: lost, lost (seat changed)');
  expect(await visitor.page.locator('.rank').allInnerTexts()).toEqual(['1', '2']);
  expect(await visitor.page.getByText('Entry links').count()).toBe(0);
  await visitor.inspect('standings');
});

test("a crew is offered only the contest's missions, and only the settings that it may change", async () => {
  const contest = await Contest.organise(service, {
    missions: [5, 9],
    attemptLimit: 2,
    pace: { turnMinutes: 60, onExpiry: 'OPEN_SEAT' },
  });
  const crew = await contest.enter(1);
  await lose(crew);
  const host = await seat(crew, 0);

  await host.button('Deal mission 5, 1 attempt left').waitFor();
  await host.inspect('between attempts');
  await host.openMenu('Settings');
  await host.sees('The contest has set that.');
  expect(await host.front.getByRole('switch').count()).toBe(1);
  await host.press('Close');
  await host.press('Other missions');
  await host.press('Deal mission 9');
  await host.sitDown();

  for (const index of [0, 1, 2]) await crew.move(index, 'CONCEDE');
  for (let left = 0; left < 2; left++) await lose(crew);
  await host.sees('Your crew has finished.');
});

test('a substitute is told why an earlier attempt is hidden, and can deal', async () => {
  const crew = await (await Contest.organise(service)).enter(1);
  await lose(crew);
  await substitute(crew, 1, await service.register('Newcomer'));

  const newcomer = await visit(crew.players[1], `game/${crew.id}/1`);
  await newcomer.sees(/stays hidden until the contest closes/);
  await newcomer.follow('Back to the table');
  await newcomer.press('Deal mission 1');
  await newcomer.sitDown();
});

test('a pasted entry link opens, and a late one says so', async () => {
  const contest = await Contest.organise(service);
  await contest.close();
  const ana = await visit(await service.register('Ana'));

  await ana.press('Join with a link');
  const {
    entryLinks,
    contest: { url },
  } = contest.made;
  await ana.field('Paste the link').fill(`Standings: ${url} Your link: ${entryLinks[0]}`);
  await ana.press('Open the link');

  await ana.sees('This contest has closed');
});
