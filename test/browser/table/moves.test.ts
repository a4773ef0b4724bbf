import { cards } from '../../../harness/cards.ts';
import { dealGreens } from '../../support/bot-games.ts';
import { story } from '../../support/slow-crew.ts';
import { play as playCards } from '../../support/take-backs.ts';
import { cardsIn, gone, nextToMove } from '../visitor.ts';
import { dealMission, useWebTable } from './web-table.ts';

const { service, form, seat } = useWebTable();

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};
const ownMoves = async (crew) =>
  (await story(crew, 0)).filter((line) => /^(PLAYER|STANDING_ORDER) Card/.test(line));

test('a double tap chooses a card, and a double tap on the button plays that one card', async () => {
  const crew = await form({ people: 1, bots: 2 });
  await dealGreens(crew);
  const ana = await (await seat(crew, 0)).sitDown();

  await ana.choice('green 9').dblclick({ position: { x: 10, y: 24 } });
  await ana.inspect('chosen');
  expect(await ownMoves(crew)).toEqual([]);

  // The bots answer between the two taps, however long that takes.
  const place = await centreOf(ana.button('Play green 9'));
  await ana.page.mouse.click(...place);
  await ana.sees('Lead trick 2.');
  await ana.page.mouse.move(0, 0);
  await ana.page.mouse.click(...place);

  await ana.move('green 8');
  await service.runtime.settled();
  expect(await ownMoves(crew)).toEqual([
    'PLAYER CardPlayed 0 GREEN_9',
    'PLAYER CardPlayed 0 GREEN_8',
  ]);
});

test('the second tap of a double tap does not press the button that has appeared under it', async () => {
  const crew = await form({ people: 1, bots: 1, players: 3 });
  const ana = await seat(crew, 0, { prepare: (page) => page.clock.setFixedTime(0) });
  await ana.page.evaluate(
    `addEventListener('click', () => (window.clicks = (window.clicks ?? 0) + 1))`,
  );

  const place = await centreOf(ana.button('Add a bot'));
  await ana.page.mouse.click(...place);
  await ana.button('Deal mission 1').waitFor();
  await ana.page.mouse.click(...place);

  expect(await ana.page.evaluate('clicks')).toBe(1);
});

test('a whole move can be made with the keyboard', async () => {
  const crew = await form({ people: 3 });
  await dealGreens(crew);
  const ana = await (await seat(crew, 0)).sitDown();
  const focused = () => ana.page.evaluate('document.activeElement.innerText');

  await ana.choice('green 9').press('Enter');
  for (let tabs = 0; tabs < 20 && (await focused()) !== 'Play green 9'; tabs++) {
    await ana.page.keyboard.press('Tab');
  }
  await ana.page.keyboard.press('Enter');

  await ana.page.locator('.prompt:focus').getByText('Waiting for Ben').waitFor();
});

test('where a bot leads, Communicate stays on offer, and takes effect at the next window', async () => {
  const crew = await form({ people: 1, bots: 2 });
  await dealMission(crew, 16, ['-R P1 P2 P3 B1 B2 B3 G1 G2 G3 Y1 Y2 Y3 Y4 Y5', 'R4 …', '…']);
  const ana = await (await seat(crew, 0)).sitDown();
  await nextToMove([ana]);
  const [led] = await cardsIn(ana.page.locator('.trick'));
  const colour = led.startsWith('pink') ? 'blue' : 'pink';

  await ana.press('Communicate');
  expect(await ana.choice(`${colour} 2`).count()).toBe(0);
  await ana.choose(`${colour} 3`);
  await ana.sees('at the next chance between tricks');
  await ana.inspect('communicating');
  await ana.confirm();
  await ana.sees(`You will show ${colour} 3 at the next chance.`);
  await ana.move();

  await ana.page
    .locator('.own')
    .getByRole('button', { name: `${colour} 3 highest` })
    .waitFor();
  expect(await ana.button('Communicate').count()).toBe(0);
});

test('a player holds the lead, and is then asked to communicate or skip', async () => {
  const crew = await form({ people: 3 });
  await dealGreens(crew, {});
  await playCards(crew, 'G9');
  const cleo = await (await seat(crew, 2)).sitDown();

  await cleo.press('Communicate');
  await cleo.move('Make the next lead wait for me');
  await playCards(crew, 'G1 G2');
  await cleo.sees('The lead waits for you');
  await cleo.inspect('holding');
  await cleo.move('Release the lead without communicating');

  await cleo.sees('Waiting for Ana to lead trick 2.');
});

test('the commander is told where each passed card goes, and the table keeps the signal in view', async () => {
  const crew = await form({ people: 2, rules: { distressSignal: true } });
  const deal = {
    hands: [
      'R4 P1 P2 P3 P4 P5 P6 P7 P8 P9 R1 R2 R3',
      'B1 B2 B3 B4 B5 B6 B7 B8 B9 G1 G2 G3 G4',
      'G5 G6 G7 G8 G9 Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9',
    ].map(cards),
    tasks: cards('P1'),
  };
  await crew.start({ mission: 1, deal });
  const ana = await seat(crew, 0);
  await ana.move('Pass left, to Ben');
  await crew.move(1, 'VOTE_DISTRESS ANY');

  await ana.sees(/pass to .?Ben.?, and one of JARVIS's to pass to you/);
  await ana.choose('yellow 9');
  await ana.sees('It goes to you.');
  await ana.inspect('jarvis-passing');
  await ana.confirm();
  await ana.choose('pink 2');
  await ana.sees('It goes to Ben.');
  await ana.confirm();
  await crew.move(1, 'PASS_CARD B1');
  await ana.move('pink 9');
  await ana.page.reload();
  await ana.sitDown();

  await ana.button('Distress signal: to the left').waitFor();
  expect(await cardsIn(ana.page.locator('.own .passed'))).toEqual(['pink 2', 'yellow 9']);
  expect(await cardsIn(ana.page.locator('.felt .passed'))).toEqual(['yellow 9', 'blue 1']);

  await playCards(crew, 'P2');
  await ana.choice('blue 1').waitFor();
  await ana.inspect('jarvis');
  await ana.move('blue 1');
  await ana.hears('JARVIS played blue 1.');
});

test('the steps of the special missions can be taken from the page', async () => {
  const crew = await form({ people: 1, bots: 4, rules: { distressSignal: true } });
  const ana = await seat(crew, 0);
  const phases = new Set();
  const commanding = ['R4 …', '…', '…', '…', '…'];

  for (const [mission, hands, tasks, last] of [
    [23, commanding, 'P1 B2 G3 Y4 P5', 'DISTRESS_PASS'],
    [27, commanding, 'P1 B2 G3', 'CHOICE'],
    [27, commanding.toReversed(), 'P1 B2 G3', 'QUESTION'],
    [25, commanding, 'P1 B2 G3 Y4 P5 B6', 'HANDOVER'],
  ]) {
    await dealMission(crew, mission, hands, tasks);
    await ana.sitDown();
    while (!phases.has(last)) {
      await service.runtime.settled();
      await ana.page.locator(`[data-version="${await crew.version()}"]`).waitFor();
      const phase = await ana.phase();
      phases.add(phase);
      await ana.inspect(`five-${phase}`);

      if ((await ana.field('Your choice').count()) === 0) {
        await ana.move(phase === 'DISTRESS_VOTE' ? /^Pass left/ : undefined);
      } else {
        await ana.field('Your choice').selectOption({ index: 1 });
        await ana.confirm();
      }
    }
    await service.runtime.settled();
    await crew.move(0, 'CONCEDE');
    await ana.page.locator('.ending').waitFor();
  }

  expect([...phases].sort().join(' ')).toBe(
    'CHOICE DISTRESS_PASS DISTRESS_VOTE DRAFT HANDOVER QUESTION TOKENS',
  );
});

test('a mission of your own is dealt, and tried again as it was', async () => {
  const crew = await form({ people: 1, bots: 2 });
  const ana = await seat(crew, 0);
  const mission = {
    number: null,
    taskCount: 3,
    tokens: ['ARROW_1', 'ARROW_2', 'LAST'],
    deadZone: true,
  };

  await ana.press('Other missions');
  await ana.button('Mission 50').waitFor();
  await ana.inspect('missions');
  await ana.unfold('Make a mission of your own');
  await ana.front.getByRole('combobox', { name: /^Tasks/ }).selectOption('3');
  await ana.set('Their order', '2 must keep their order');
  await ana.set('One task must come last', true);
  await ana.set('without their hint', true);
  await ana.inspect('custom-mission');
  await ana.press('Deal my mission');
  await ana.press('To the table');

  await service.runtime.settled();
  await ana.openMenu('Give up this attempt');
  await ana.press('Give up');
  await ana.press('Try again');
  await gone(ana.page.locator('.ending'));

  expect((await crew.game()).attempt).toMatchObject({ number: 2, mission });
});
