import { refusalOf } from '../../../harness/player.ts';
import { STATE_TABLE } from '../../../src/local/tables.ts';
import { gone } from '../visitor.ts';
import { concede, keepReplies, loseReplies, returnTo, useWebTable } from './web-table.ts';

const { service, arrive, visit, form, seat } = useWebTable();

const accountOf = (player) =>
  player.ask(
    '{ result: me { name timeZone recoveryCodeUnsaved quietHours { from until timeZone } holiday { until } } }',
  );
const recover = (recoveryCode) => service.anybody.mutate('recoverAccount', { recoveryCode });

async function chooseZone(visitor, search, city) {
  await visitor.press('Change the time zone');
  await visitor.field('Search for').fill(search);
  await visitor.inspect('time-zones');
  await visitor.press(new RegExp(`^${city}`));
  await gone(visitor.page.locator('dialog'));
}

describe('a recovery code', () => {
  async function withCodeShown() {
    const ana = await (await arrive()).signUp('Ana');
    await ana.press('Show my code');
    return [ana, await ana.front.locator('.code').innerText()];
  }

  test('is shown after a recovery, and works', async () => {
    const { recoveryCode, id } = await service.register();
    const ana = await arrive();
    await ana.unfold('I have lost my device');
    await ana.field('Recovery code').fill(`My code: ${recoveryCode}.`);
    await ana.press('Recover my account');

    await ana.press('Show my code');
    await ana.front.locator('.code').waitFor();
    await ana.inspect('recovery-code');
    const code = await ana.saveRecoveryCode();

    expect(await ana.page.locator('.note').count()).toBe(0);
    expect((await recover(code)).player.id).toBe(id);
  });

  test('that was never saved is warned of before signing out', async () => {
    const [ana] = await withCodeShown();
    await ana.press('Close');
    await ana.follow('Account');
    await ana.follow('Devices and recovery');
    await ana.press('Sign out');

    expect(await ana.front.innerText()).toContain('You have not saved your recovery code');
  });

  test('is taken off the screen when another device replaces it', async () => {
    const [ana, code] = await withCodeShown();

    await service.anybody
      .mutate('recoverAccount', { recoveryCode: code, keepOtherTokens: true })
      .then(({ token }) => service.transport({ query: '{ me { id } }' }, token));
    await returnTo(ana);

    await ana.sees('has been replaced');
    expect(await ana.page.getByText(code).count()).toBe(0);
    await ana.press('Get a recovery code');
    await ana.press('Show my code');
    expect((await recover(await ana.saveRecoveryCode())).player.name).toBe('Ana');
  });

  test.each([
    ['arrives', false],
    ['is lost', true],
  ])('is not shown again after a renewal whose reply %s', async (_, isLost) => {
    const [ana, code] = await withCodeShown();
    await ana.press('Close');
    await ana.follow('Account');
    await ana.follow('Devices and recovery');

    if (isLost) await loseReplies(ana, 'renewRecoveryCode');
    await ana.press('New recovery code');
    await ana.press('Make a new code');
    await gone(ana.page.locator('button[aria-busy=true]'));
    if (isLost) await keepReplies(ana);
    await ana.press('Show my code');

    await (isLost ? ana.sees('has been replaced') : ana.front.locator('.code').waitFor());
    expect(await ana.page.getByText(code).count()).toBe(0);
  });
});

test('a time zone is found in a list, and saving it leaves a name from another device alone', async () => {
  const player = await service.register('Ana');
  const ana = await visit(player, 'account');
  await ana.field('Your name').waitFor();
  await player.mutate('updateAccount', { name: 'Anastasia' });

  await chooseZone(ana, 'são paulo', 'Sao Paulo');
  expect(await accountOf(player)).toMatchObject({
    name: 'Anastasia',
    timeZone: 'America/Sao_Paulo',
  });
  expect(await ana.field('Your name').inputValue()).toBe('Anastasia');

  await player.mutate('updateAccount', { timeZone: 'Asia/Tokyo' });
  await ana.field('Your name').fill('Ana');
  await ana.page.keyboard.press('Enter');
  await ana.sees('Time zone: Tokyo');
  expect(await accountOf(player)).toMatchObject({ name: 'Ana', timeZone: 'Asia/Tokyo' });

  await chooseZone(ana, 'Kolkata', 'Kolkata');
  await ana.sees('Time zone: Kolkata');
});

test("quiet hours save at once, and they and a holiday follow the account's zone", async () => {
  const player = await service.register('Ana');
  await player.mutate('updateAccount', { timeZone: 'Asia/Tokyo' });
  const ana = await visit(player, 'account', { timezoneId: 'America/Los_Angeles' });

  await ana.set('Keep quiet hours', true);
  await ana.set('From (Tokyo time)', '09:00');
  await ana.set('Until', '17:00');
  await ana.unfold('Take a holiday');
  await ana.field('Back on (Tokyo time)').fill('2030-01-10');
  await ana.inspect('account');
  await ana.press('Start my holiday');
  await ana.sees(/You have a holiday until .*10.*, Tokyo time/);

  expect(await accountOf(player)).toMatchObject({
    quietHours: { from: '09:00', until: '17:00', timeZone: 'Asia/Tokyo' },
    holiday: { until: '2030-01-09T15:00:00.000Z' },
  });

  await ana.set('Keep quiet hours', false);
  expect(await ana.field('Until').count()).toBe(0);
  expect((await accountOf(player)).quietHours).toBeNull();
});

test('a player whose stored time zone is ambiguous is asked for it again', async () => {
  const player = await service.register();
  const account = (await service.tables.rows(`PLAYER#${player.id}`)).find(
    ({ sk }) => sk === 'ACCOUNT',
  );
  await service.tables.put(STATE_TABLE, { ...account, timeZone: 'BST' });
  const ana = await visit(player);

  await ana.follow('Choose your time zone again.');

  await ana.sees('BST, which could mean several places');
});

test('a second device is paired, and disconnected again', async () => {
  const ana = await visit(await service.register('Ana'), 'account/devices');
  await ana.press('Pair a device');
  const code = await ana.front.locator('.code').innerText();
  await ana.inspect('devices');

  const phone = await arrive();
  await phone.unfold('I play on another device');
  await phone.field('Pairing code').fill(code);
  await phone.press('Sign in');
  await phone.sees('Your games');

  await returnTo(ana);
  await ana.press('Disconnect');
  await ana.press('Disconnect it');
  await phone.sees('You have been signed out.');
});

test("a player's statistics and their crew's say how attempts ended", async () => {
  const crew = await form({ people: 3 });
  await crew.start();
  await concede(crew);
  await service.runtime.settled();
  const ana = await seat(crew, 0);

  await ana.openMenu('Logbook');
  await ana.unfold('Statistics of this crew');
  await ana.sees('0 of 1 attempt won.');
  await ana.inspect('logbook');

  const ben = await visit(crew.players[1], 'account/statistics');
  await ben.page.getByRole('row', { name: 'The crew gave up 1' }).waitFor();
  await ben.inspect('statistics');
});

test('an account is deleted only after a warning', async () => {
  const player = await service.register('Ana');
  const ana = await visit(player, 'account/deletion');
  await ana.button('Delete my account').waitFor();
  await ana.inspect('deletion');

  await ana.press('Delete my account');
  await ana.press('Cancel');
  expect((await accountOf(player)).name).toBe('Ana');

  await ana.press('Delete my account');
  await ana.press('Delete it for good');
  await ana.field('Your name').waitFor();
  expect((await refusalOf(accountOf(player))).code).toBe('UNAUTHENTICATED');
});

test('a device with fewer rights is not offered what it would be refused', async () => {
  const ana = await visit(await (await service.register('Ana')).withToken('PLAY'), 'account');

  await ana.sees('When you are away');

  expect(await ana.field('Your name').count()).toBe(0);
  expect(await ana.page.locator('.menu a').allInnerTexts()).not.toContain('Delete the account');
});
