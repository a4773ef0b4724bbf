import { play as playCards } from '../../support/take-backs.ts';
import { until } from '../../../harness/waiting.ts';
import { dealGreens } from '../../support/bot-games.ts';
import { cardsIn, gone } from '../visitor.ts';
import { dealMission, playUntil, useWebTable } from './web-table.ts';

const { form, seat } = useWebTable();

const TEN_TASKS = 'P1 P2 P3 B1 B2 B3 G1 G2 Y1 Y2';

test.each([3, 4, 5])(
  'with %i seats, ten tasks and every communication, a phone shows all that matters',
  async (people) => {
    const crew = await form({ people, rules: { distressSignal: true } });
    const hands = ['R4 G9 G8 P9', 'G3 P8', 'G4 P7', 'G5 P6', 'G6 P5'].slice(0, people);
    await crew.players[1].mutate('updateAccount', { name: 'Bartholomew Featherstonehaugh' });
    await dealMission(crew, 47, hands, TEN_TASKS);
    const ana = await (await seat(crew, 0)).sitDown();
    await ana.inspect(`crowded-${people}-draft`);

    await playUntil(crew, 'DISTRESS_VOTE');
    await ana.choice('Pass no cards').waitFor();
    await ana.inspect(`crowded-${people}-vote`);
    for (const index of crew.players.keys()) await crew.move(index, 'VOTE_DISTRESS NO');

    for (const index of crew.players.keys()) {
      const { legalMoves } = await crew.turn(index);
      await crew.move(
        index,
        legalMoves.find(({ type }) => type === 'COMMUNICATE'),
      );
    }
    await playCards(crew, `${['G9', 'G3', 'G4', 'G5', 'G6'].slice(0, people).join(' ')} P9`);
    await ana.sees(/Waiting for .* to play to trick 2/);
    await ana.inspect(`crowded-${people}-tricks`);

    const last = await (await seat(crew, people - 1)).sitDown();
    await last.inspect(`crowded-${people}-guest`);
  },
);

test('what happened since the last look is in view, and is played back trick by trick', async () => {
  const crew = await form({ people: 3 });
  await dealGreens(crew);
  await crew.act(2, 'markSeen', { version: await crew.version() });
  await crew.move(1, 'COMMUNICATE G1');
  await playCards(crew, 'G9 G1');
  await crew.act(2, 'setStandingOrders', { preselection: { card: 'GREEN_2' } });
  await crew.act(2, 'setStandingOrders', { preselection: { card: 'PINK_3' } });
  await playCards(crew, 'G8 P1');
  await until(async () => (await crew.turn()).waitingFor[0] === 0);
  await playCards(crew, 'G7 P2');

  const cleo = await seat(crew, 2);
  const news = cleo.page.getByRole('region', { name: 'Since you last looked' });
  expect(await news.innerText()).toMatch(/Ben.* green 1[^]*Ana won trick 2/);
  await cleo.inspect('news');

  await cleo.press('Play back');
  const played = [];
  for (let step = 0; step < 3; step++) {
    if (step > 0) await cleo.press('Next');
    await cleo.front.locator('figcaption', { hasText: new RegExp(`rick ${step + 1}`) }).waitFor();
    played.push((await cardsIn(cleo.front.locator('.trick'))).join(', '));
    await cleo.inspect('playback');
  }
  expect(played).toEqual([
    'green 9, green 1, green 2',
    'green 8, pink 1, pink 3',
    'green 7, pink 2',
  ]);

  await cleo.press('Back to the table');
  await gone(news);
});

test('moves that are made while the page is hidden are news when the player returns', async () => {
  const crew = await form({ people: 3 });
  await dealGreens(crew);
  const cleo = await (await seat(crew, 2)).sitDown();
  const setHidden = (isHidden) =>
    cleo.page
      .evaluate(`Object.defineProperty(document, 'hidden', { value: ${isHidden}, configurable: true }),
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))`);

  await playCards(crew, 'G9');
  await cleo.hears('Ana played green 9.');
  expect(await cleo.page.locator('.news').count()).toBe(0);

  await setHidden(true);
  await playCards(crew, 'G1');
  await cleo.hears('Ben played green 1.');
  expect((await crew.game(2)).seenVersion).toBeLessThan(await crew.version());
  await setHidden(false);

  expect(await cleo.page.locator('.news p').innerText()).toBe(
    'Since you last looked: Ben played green 1.',
  );
});
