import { readFileSync } from 'node:fs';
import { cards } from '../../../harness/cards.ts';
import { play as playCards } from '../../support/take-backs.ts';
import { testInChromium } from '../browser.ts';
import { cardsIn, play } from '../visitor.ts';
import { concede, dealMission, playUntil, useWebTable } from './web-table.ts';

const { service, urlOf, form, seat, visit } = useWebTable();

const goToCard = (visitor, count) => visitor.field('Cards played').fill(String(count));

test('a lost attempt can be stepped through to its losing card', async () => {
  const crew = await form({ people: 1, bots: 2 });
  // Ana leads her lowest card, which is her task. Pink 9 first would have drawn the other two.
  await dealMission(crew, 1, ['R4 P1 P4 P5 P6 P7 P8 P9 …', 'P2 …', 'P3 …'], 'P1');
  const ana = await (await seat(crew, 0)).sitDown();
  const dealt = await cardsIn(ana.page.getByRole('list', { name: 'Your hand' }));
  await play([ana]);
  await ana.inspect('lost');

  await ana.follow('Where did we lose it?');
  const hand = ana.page.getByRole('list', { name: 'Hand of Ana' });
  await hand.waitFor();
  expect(await cardsIn(hand)).toEqual(dealt);
  expect(await cardsIn(ana.page.locator('.spread'))).toHaveLength(40);

  await ana.press('The losing card');
  expect(await ana.page.locator('.blamed').getAttribute('aria-label')).toBe('pink 1');
  expect(await cardsIn(hand)).toEqual(dealt.filter((card) => card !== 'pink 1'));
  await ana.inspect('review');

  const back = await ana.page.getByRole('link', { name: 'Back to the table' }).boundingBox();
  expect(back.width).toBeGreaterThan(3 * back.height);
});

// Firefox saves the file too, but does not tell its remote control.
testInChromium("a game's export is downloaded from its logbook", async () => {
  const crew = await form({ people: 1, bots: 2 });
  await crew.start();
  const ana = await (await seat(crew, 0)).sitDown();
  await ana.openMenu('Logbook');

  const downloading = ana.page.waitForEvent('download');
  await ana.press('Download the export');
  expect(readFileSync(await (await downloading).path(), 'utf8')).toContain('"AddBot"');
});

test("a review has the mission, the roles, each communication in its time, and JARVIS's piles", async () => {
  const crew = await form({ people: 2 });
  const hands = [
    'R4 P1 P2 P3 P4 P5 P6 P7 P8 P9 R1 R2 R3',
    'B1 B2 B3 B4 B5 B6 B7 B8 B9 G1 G2 G3 G4',
    'G5 G6 G7 G8 G9 Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9',
  ].map(cards);
  await crew.start({ mission: 5, deal: { hands } });
  await playUntil(crew, 'TRICKS');
  await playCards(crew, 'P9 B1 Y3');
  await crew.move(1, 'COMMUNICATE B9');
  await playCards(crew, 'P8');
  await concede(crew);

  const ben = await visit(crew.players[1], `game/${crew.id}/1`);
  const piles = ben.page.getByRole('list', { name: 'JARVIS’s piles' });
  await ben.sees('mission 5.');
  await ben.button('no tricks').waitFor();
  await ben.button('commander').waitFor();
  expect(await cardsIn(piles.locator('li').first())).toEqual(['yellow 3', 'green 5']);
  expect(await cardsIn(piles.locator('.below'))).toHaveLength(7);

  await goToCard(ben, 3);
  await ben.button('blue 9 highest').waitFor();
  expect(await cardsIn(piles.locator('li').first())).toEqual(['green 5']);
  expect(await cardsIn(piles.locator('.below'))).toHaveLength(6);
  await ben.inspect('review-jarvis');

  await goToCard(ben, 2);
  expect(await ben.button('blue 9 highest').count()).toBe(0);
});

test('a link to an attempt that does not exist, or has not ended, says so', async () => {
  const crew = await form({ people: 3 });
  await crew.start();
  const ana = await visit(crew.players[0], `game/${crew.id}/1`);
  await ana.sees('This attempt has not ended');

  for (const number of [0, 2, 99999999999]) {
    await ana.page.goto(urlOf('/#/account'));
    await ana.sees('When you are away');
    await ana.page.goto(urlOf(`/#/game/${crew.id}/${number}`));
    await ana.sees('This game has had 1 attempt.');
    expect(await ana.page.locator('.refusal').count()).toBe(0);
  }
  await ana.inspect('no-such-attempt');

  const stranger = await visit(await service.register(), `game/${crew.id}/1`);
  await stranger.sees('You are not in this game');
});

test('a review keeps the names of those who played, after their seats have changed hands', async () => {
  const crew = await form({ people: 1, bots: 2 });
  await dealMission(crew, 1, ['R4 …', '…', '…'], 'P1');
  await service.runtime.settled();
  await concede(crew);
  await service.runtime.settled();
  const ben = await service.register('Ben');
  await ben.mutate('joinGame', { inviteCode: (await crew.game()).inviteCode });

  const { page } = await visit(ben, `game/${crew.id}/1`);

  await page.locator('.open-hands').waitFor();
  expect(await page.locator('.open-hands h2').allInnerTexts()).toEqual([
    'Ana',
    'Bot Vega',
    'Bot Deneb',
  ]);
});
