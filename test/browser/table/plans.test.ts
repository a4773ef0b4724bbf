import { dealGreens } from '../../support/bot-games.ts';
import { ordersOf } from '../../support/slow-crew.ts';
import { play as playCards } from '../../support/take-backs.ts';
import { gone } from '../visitor.ts';
import { keepReplies, loseReplies, returnTo, useWebTable } from './web-table.ts';

const { form, seat } = useWebTable();

const FORCED = 'Play my card when only one is legal';

async function atTheLead(index) {
  const crew = await form({ people: 3 });
  await dealGreens(crew, {});
  return [crew, await (await seat(crew, index)).sitDown()];
}

test('a switch saves at once, and always shows what the server holds', async () => {
  const [crew, cleo] = await atTheLead(2);
  await cleo.press('Plan');

  await cleo.set(FORCED, true);
  expect((await ordersOf(crew, 2)).playForcedCards).toBe(true);
  expect(await cleo.front.getByRole('button', { name: /save|set/i }).count()).toBe(0);
  await cleo.inspect('plans');

  await crew.act(2, 'setStandingOrders', { playForcedCards: false });
  await returnTo(cleo);
  await cleo.field(FORCED).and(cleo.page.locator(':not(:checked)')).waitFor();

  await cleo.page.context().setOffline(true);
  await cleo.set(FORCED, true);
  await cleo.sees('cannot be reached');
  expect(await cleo.field(FORCED).isChecked()).toBe(false);
  await cleo.page.context().setOffline(false);

  await loseReplies(cleo, 'setStandingOrders');
  await cleo.set(FORCED, true);
  await cleo.field(FORCED).and(cleo.page.locator(':checked')).waitFor();
  await keepReplies(cleo);
});

test('a card that is chosen ahead is played in its turn', async () => {
  const [crew, cleo] = await atTheLead(2);

  await cleo.choose('green 2');
  await cleo.button('Plan to play green 2').waitFor();
  await cleo.confirm();
  await cleo.sees('You will play green 2 when your turn comes.');
  await playCards(crew, 'G9 G1');

  await cleo.hears('As planned: Cleo played green 2.');
  await gone(cleo.page.getByText('You will play'));
});

test.each([
  ['a green card was led, so you may not play pink 3', (crew) => playCards(crew, 'G9')],
  ['a crewmate communicated after you set it', (crew) => crew.move(1, 'COMMUNICATE G1')],
])('a plan says that it has lapsed because %s', async (reason, overtake) => {
  const [crew, cleo] = await atTheLead(2);
  await cleo.move('pink 3');

  await overtake(crew);

  await cleo.sees(`Your card for this trick has lapsed, because ${reason}.`);
  expect(await cleo.page.getByText('You will play').count()).toBe(0);
  await cleo.inspect('lapsed');

  await cleo.page.reload();
  await cleo.sitDown();
  await cleo.press('OK');
  await gone(cleo.page.getByText('has lapsed'));
});

test('a lead and an answer are planned for the next trick', async () => {
  const [crew, ana] = await atTheLead(0);
  const ben = await (await seat(crew, 1)).sitDown();
  await ana.move('green 9');

  await ana.press('Plan');
  await ana.set('If I win this trick, lead', 'green 8');
  await ben.press('Plan');
  await ben.unfold('If someone else leads');
  await ben.set('To green, play', 'pink 2');
  await ben.inspect('next-trick');
  await ben.press('Close');
  await ben.move('green 1');
  await playCards(crew, 'G2');

  await ben.hears('As planned: Ana played green 8.');
  await ben.hears('As planned: Ben played pink 2.');
});
