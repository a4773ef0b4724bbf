import { gone } from '../visitor.ts';
import { useWebTable } from './web-table.ts';

const { service, urlOf, visit, form } = useWebTable();

test('the games that "Show more" has added stay while a game changes', async () => {
  const player = await service.register('Ana');
  const ids = [];
  for (let count = 0; count < 22; count++) {
    ids.push((await player.mutate('createGame', { players: 3 })).game.id);
  }
  await service.runtime.settled();
  const ana = await visit(player);
  const listings = ana.page.locator('.listing');

  await ana.press('Show more');
  await listings.nth(21).waitFor();
  await player.mutate('renameGame', { gameId: ids[0], name: 'Renamed' });

  await ana.sees('Renamed');
  expect(await listings.count()).toBe(22);
});

test('a player who was removed while away is told in their list of games', async () => {
  const crew = await form({ people: 3, name: 'Fridays' });
  await service.runtime.settled();
  const ben = await visit(crew.players[1]);
  await ben.sees('Fridays');
  await ben.follow('Account');

  await crew.act(0, 'removePlayer', { playerId: crew.players[1].id });
  await service.runtime.settled();
  await ben.follow('Games');

  await ben.sees(/Fridays: The host removed you/);
  await ben.press('OK');
  await gone(ben.page.getByText('Fridays'));
});

test('a link can be pasted, with the words around it', async () => {
  const crew = await form({ people: 1, players: 3 });
  const link = urlOf(`/#/join/${(await crew.game()).inviteCode}`);
  const ben = await visit(await service.register('Ben'));

  await ben.press('Join with a link');
  await ben.field('Paste the link').fill(`Come and play! ${link}.`);
  await ben.press('Open the link');
  await ben.press('Take my seat');

  await ben.page.waitForURL(urlOf(`/#/game/${crew.id}`));
});
