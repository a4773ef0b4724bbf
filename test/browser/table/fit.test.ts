import { play as playCards } from '../../support/take-backs.ts';
import { until } from '../../../harness/waiting.ts';
import { dealGreens } from '../../support/bot-games.ts';
import { cutOff } from '../inspection.ts';
import { cardsIn, gone } from '../visitor.ts';
import { dealMission, playUntil, recordRequests, useWebTable } from './web-table.ts';

const { form, seat } = useWebTable();

const inWords = (card) => card.toLowerCase().replace('_', ' ');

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
  await dealGreens(crew, {});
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
  const prepare = (page) => page.clock.install();
  const cleo = await (await seat(crew, 2, { prepare })).sitDown();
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
  const sent = await recordRequests(cleo);
  await cleo.page.clock.runFor(2000);
  expect(await sent()).not.toContain('markSeen');
  await setHidden(false);

  expect(await cleo.page.locator('.news p').innerText()).toBe(
    'Since you last looked: Ben played green 1.',
  );
});

test('after a reload, the playback still has every trick of the attempt, each with its leader first', async () => {
  const crew = await form({ people: 3 });
  await dealMission(crew, 2, ['G9 G8 G7 G6 G5 G4 G3 G2 G1 R4 …', '…', '…'], 'Y1 Y2');
  await playUntil(crew, 'TRICKS');
  for (let played = 0; played < 25; played++) {
    const [mover] = (await crew.turn()).waitingFor;
    const cards = (await crew.turn(mover)).legalMoves.filter(({ type }) => type === 'PLAY_CARD');
    const isOf = (suit) => cards.find(({ card }) => card.startsWith(suit));
    await crew.move(mover, isOf('GREEN') ?? isOf('PINK') ?? isOf('BLUE') ?? cards.at(-1));
  }
  await crew.act(0, 'markSeen', { version: await crew.version() });

  const ana = await (await seat(crew, 0)).sitDown();
  await ana.openMenu('What happened');
  const { tricks } = (await crew.game()).attempt;
  expect(tricks).toHaveLength(8);
  for (const { number, plays } of tricks.toReversed()) {
    await ana.press('Earlier');
    await ana.front.locator('figcaption', { hasText: `won trick ${number}` }).waitFor();
    expect(await cardsIn(ana.front.locator('.trick'))).toEqual(
      plays.map(({ card }) => inWords(card)),
    );
  }
});

test('mission 12 says that cards will move, and then shows the one that went and the one that came', async () => {
  const crew = await form({ people: 3 });
  await dealMission(crew, 12, ['R4 G9 …', 'G1 …', 'G2 …'], 'Y1 Y2 Y3 Y4');
  const ana = await seat(crew, 0);
  await ana.sees('What is special');
  expect(await ana.front.innerText()).toMatch(/What is special[^]*random card/);
  await ana.sitDown();
  await playUntil(crew, 'TRICKS');

  const before = (await crew.game()).attempt.hand.filter((card) => card !== 'GREEN_9');
  await playCards(crew, 'G9 G1 G2');
  const after = (await crew.game()).attempt.hand;
  const nameOfOnlyIn = (cards, others) => inWords(cards.find((card) => !others.includes(card)));

  await ana.button(`${nameOfOnlyIn(before, after)} lost`).waitFor();
  await ana.button(`${nameOfOnlyIn(after, before)} drew`).waitFor();
  await ana.inspect('drawn');
});

test('a phone on its side shows all that matters too', async () => {
  const crew = await form({ people: 4 });
  await dealMission(crew, 2, ['R4 G9 …', 'G1 …', '…', '…'], 'Y1 Y2');
  await playUntil(crew, 'TRICKS');
  await playCards(crew, 'G9');
  const ben = await (await seat(crew, 1, { viewport: { width: 740, height: 340 } })).sitDown();
  await ben.choose('green 1');

  expect(await cutOff(ben.page)).toEqual([]);
});

test('two players see every task and all of JARVIS, also with long and right-to-left names', async () => {
  const crew = await form({ people: 2 });
  await crew.players[0].mutate('updateAccount', { name: 'Bartholomew Featherstonehaugh' });
  await crew.players[1].mutate('updateAccount', { name: 'نور' });
  await crew.start({ mission: 10 });
  await playUntil(crew, 'TRICKS');

  for (const index of [0, 1]) {
    const visitor = await (await seat(crew, index)).sitDown();
    await visitor.inspect(`two-players-${index}`);
    expect(await visitor.page.locator('h1').textContent()).toContain('\u2068نور\u2069');
  }
});
