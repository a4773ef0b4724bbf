import { dealGreens } from '../../support/bot-games.ts';
import { inbox } from '../../support/slow-crew.ts';
import { play as playCards } from '../../support/take-backs.ts';
import { gone, play } from '../visitor.ts';
import { MARKUP, keepReplies, loseReplies, useWebTable } from './web-table.ts';

const { service, arrive, visit, form, seat } = useWebTable();

test('three people sign up on their phones, and play an attempt to its end', async () => {
  const ana = await (await arrive()).signUp('Ana');
  const link = await ana.createGame(3);
  const ben = await (await arrive(link)).signUp('Ben', 'Take my seat');
  await ana.sees('Ben');
  await ana.inspect('lobby');
  const cleo = await (await arrive(link)).signUp(MARKUP, 'Take my seat');
  const crew = [ana, ben, cleo];

  await ana.deal(3);
  await play(crew);

  const endings = await Promise.all(crew.map(({ page }) => page.locator('.reasons').innerText()));
  expect(endings).toEqual(crew.map(() => endings[0]));
  expect(await ana.page.locator('.mate h2').allInnerTexts()).toEqual(['Ben', MARKUP, 'Ana (you)']);
  expect(await ana.page.locator('main img').count()).toBe(0);
});

test('when the network is back, the error goes and the table catches up', async () => {
  const crew = await form({ people: 3 });
  await dealGreens(crew);
  await playCards(crew, 'G9');
  const cleo = await (await seat(crew, 2)).sitDown();
  await cleo.choose('green 2');

  await cleo.page.context().setOffline(true);
  await cleo.sees('You are offline');
  await cleo.press('Plan to play green 2');
  await cleo.sees('cannot be reached');
  await cleo.inspect('offline');
  await playCards(crew, 'G1');
  await cleo.page.context().setOffline(false);

  await gone(cleo.page.locator('.toast'));
  await cleo.button('Play green 2').waitFor();
  await cleo.sees('Since you last looked');
});

test('a read that keeps failing stops counting as offline once its dialog is closed', async () => {
  const ana = await (await arrive()).signUp('Ana');
  await ana.button('Show my code').waitFor();
  await loseReplies(ana, 'confirmRecoveryCode');
  await ana.press('Show my code');
  await ana.sees('You are offline');

  await ana.press('Close');
  await gone(ana.page.locator('.toast'));
  expect(await ana.page.getByText('You are offline').count()).toBe(0);
});

test.each([
  ['Create the game', 'createGame', 'Gather the crew'],
  ['Play a first mission with bots', 'addBot', 'Who commands'],
])('"%s", pressed again after a lost reply, makes one game', async (action, lost, arrival) => {
  const player = await service.register('Ana');
  const ana = await visit(player);
  await ana.button('Play a first mission with bots').waitFor();
  if (action === 'Create the game') await ana.press('New game');
  await ana.inspect(`before-${lost}`);

  await loseReplies(ana, lost);
  await ana.press(action);
  await ana.sees('cannot be reached');
  await keepReplies(ana);
  await ana.press(action);
  await ana.sees(arrival);

  await service.runtime.settled();
  expect((await inbox(player)).totalCount).toBe(1);
});
