import { gone } from '../visitor.ts';
import { DeepSeaCrew } from './deep-sea-crew.ts';
import { MARKUP, useWebTable } from './web-table.ts';

const table = useWebTable();

const HANDS = ['P9 P1 B9 …', 'P2 P5 B2 …', 'P3 P6 B3 …'];

const form = (rules) => DeepSeaCrew.form(table, 3, rules);

test('a request is withdrawn, declined and granted, and the review shows only the play that stands', async () => {
  const crew = await form();
  await crew.deal({}, ['exactly-two-9s'], HANDS);
  await crew.playUntil('TRICKS');
  const [ana, ben] = [await crew.visit(0), await crew.visit(1)];
  const request = ({ page }) => page.getByRole('region', { name: 'A request to the crew' });
  await Promise.all([ana.sitDown(), ben.sitDown()]);
  await crew.play('P9 P2 P3');

  await ana.openMenu('Ask to take back my move');
  await ben.sees('Ana asks to take back pink 9 from trick 1.');
  await ben.sees('Waiting for you and Cleo.');
  await ben.inspect('request');
  expect(await ben.page.title()).toMatch(/^Your answer is needed/);
  expect(await ana.button('Agree').count()).toBe(0);
  await ana.press('Withdraw');
  await gone(request(ben));

  await ana.openMenu('Ask to take back my move');
  await ben.press('Decline');
  await ana.hears('Ben declined the request.');
  await gone(request(ana));

  await ana.openMenu('Ask to take back my move');
  await ben.press('Agree');
  await ana.sees('Waiting for Cleo.');
  await crew.call(2, 'answerTakeBack', { agree: true });
  await ana.choice('pink 9').waitFor();

  // Ana now wins a nine in the second trick, and no longer in the first.
  await crew.play('P1 P2 P3, P6 P9 P5, B9 B2 B3');
  await crew.concede();

  await ana.follow('Where did we lose it?');
  const tasks = ana.page.getByRole('list', { name: 'Tasks of Ana' });
  for (const [trick, nines] of [
    [2, 1],
    [1, 0],
    [3, 2],
  ]) {
    await ana.page.getByLabel('Cards played').fill(String(trick * 3));
    await tasks.getByText(`${nines} of exactly 2`).waitFor();
  }
  expect(await ana.page.getByLabel('Cards played').getAttribute('max')).toBe('9');
});

test('a player changes a vote and a card to pass, and withdraws a concession', async () => {
  const crew = await form({ distressSignal: true });
  await crew.deal(1, ['blue-4'], HANDS);
  await crew.playUntil('DISTRESS_VOTE');
  const ana = await crew.visit(0);

  await ana.move('Pass left, to Ben');
  await ana.sees('You can change your mind until everyone has chosen.');
  await ana.move('Pass right, to Cleo');
  for (const seat of [1, 2]) await crew.move(seat, 'VOTE_DISTRESS ANY');

  await ana.move('pink 9');
  await ana.button('pink 9 gives').waitFor();
  await ana.move('pink 1');
  await ana.button('pink 1 gives').waitFor();

  await ana.openMenu('Give up this attempt');
  await ana.press('Give up');
  await ana.sees('You have agreed to give up.');
  await gone(ana.page.locator('dialog'));
  await ana.inspect('changes');
  await ana.press('Play on after all');
  await gone(ana.page.getByText('would give up'));

  await crew.move(1, 'PASS_CARD B2');
  await crew.move(2, 'PASS_CARD B3');
  expect((await crew.game(2)).attempt.hand).toContain('PINK_1');
});

test('a called-off attempt is not shown as lost in the ending, the logbook or the review', async () => {
  const crew = await form();
  await crew.start({ mission: 3 });
  const ana = await crew.visit(0);

  await ana.sitDown();
  await ana.openMenu('Ask to call off the attempt');
  await ana.press('Ask the crew');
  await ana.sees('Ana asks to call off this attempt.');
  for (const seat of [1, 2]) await crew.call(seat, 'answerTakeBack', { agree: true });
  await ana.sees('It counts as an attempt only if you deal this mission next.');
  expect(await ana.page.locator('.ending h2').innerText()).toBe('Mission called off');
  expect(await ana.page.locator('.lost').count()).toBe(0);

  await ana.openMenu('Logbook');
  await ana.sees('(1 called off)');
  expect(await ana.page.getByRole('cell').allInnerTexts()).toEqual([
    '3',
    '0 (1 called off)',
    'no',
    'not yet',
  ]);

  await ana.press('Close');
  await ana.follow('See the hands');
  await ana.page.locator('.open-hands').waitFor();
  expect(await ana.page.locator('.ending p').innerText()).toBe(
    'The crew called off the attempt before the first lead.',
  );
  expect(await ana.page.locator('.lost').count()).toBe(0);
});

test('the crew talks, in phrases during an attempt until a new host allows more', async () => {
  const crew = await form();
  await crew.call(2, 'sendMessage', { text: 'Before you came' });
  const [ana, ben] = [await crew.visit(0), await crew.visit(1)];
  const said = ({ page }) => page.getByRole('log', { name: 'Messages' }).locator('span');

  await ana.press('Talk (1 new)');
  await ana.page.getByLabel('Your message').fill(MARKUP);
  await ana.press('Send');
  await ben.press('Talk (2 new)');
  await gone(ben.page.locator('.count'));
  await said(ben).nth(1).waitFor();
  expect(await said(ben).allInnerTexts()).toEqual(['Before you came', MARKUP]);
  expect(await ben.page.locator('dialog img').count()).toBe(0);

  await crew.start({ mission: 1 });
  for (const visitor of [ana, ben]) await visitor.press('To the table');
  await ben.press('good luck');
  await said(ana).getByText('good luck').waitFor();
  await gone(ana.page.getByLabel('Your message'));
  await ana.inspect('talk', { mayScroll: true });

  for (const visitor of [ana, ben]) await visitor.press('Close');
  await ana.openMenu('Crew');
  await ana.press('Make host: Ben');
  await ana.press('Hand over');
  await ben.openMenu('Settings');
  await ben.set('Allow free talk', true);
  await ben.set('may agree to take back', false);

  await ana.press('Close');
  await ana.press('Menu');
  await gone(ana.button('Ask to call off the attempt'));
  await ana.press('Close');
  await ana.press('Talk');
  await ana.field('Your message').waitFor();
});

test('a closed game is carried on at a new table, which one player joins and one declines', async () => {
  const crew = await form();
  await crew.start({ mission: 3 });
  await crew.call(0, 'closeGame');
  const [ana, ben, cleo] = [await crew.visit(0), await crew.visit(1), await crew.visit(2)];
  for (const visitor of [ben, cleo]) {
    await visitor.follow('Your games');
    await visitor.button('New game').waitFor();
  }

  await ana.sees('Mission cut short');
  await ana.inspect('closed', { mayScroll: true });
  await ana.press('Carry on at a new table');
  await ana.set('Players', '4');
  await ana.press('Create the new table');
  await ana.sees('Gather the crew for Deep Sea');
  await ana.openMenu('Logbook');
  await ana.page.getByRole('cell', { name: 'not yet' }).waitFor();

  await ben.sees('invites you to carry on');
  await ben.inspect('invitation');
  await ben.press('Join');
  await ben.page.waitForURL(ana.page.url());
  await ana.page.locator('.berths').getByText('Ben').waitFor();
  expect(await ana.page.locator('.berths li').count()).toBe(4);

  await cleo.press('Decline');
  await gone(cleo.page.getByRole('list', { name: 'Invitations' }));
  expect(await crew.invitations(2)).toEqual([]);
});
