import { readFileSync } from 'node:fs';
import { cards, fillHands, handSizes } from '../../harness/cards.ts';
import { createClient } from '../../src/client/index.ts';
import { useService } from '../support/service.ts';
import { useChromium } from './chromium.ts';
import { Visitor, expectWellBehaved, nextToMove, play } from './visitor.ts';

const open = useChromium();
const service = useService({ withoutProjector: false });

const LONG = 240_000;
const MARKUP = '<img src=x onerror=alert(1)>';

const arrive = async (url = new URL('/', service.url)) => new Visitor(await open(url));
const cardsIn = (locator) =>
  locator.locator('.card[role=img]').evaluateAll((cards) => cards.map((card) => card.ariaLabel));

async function hostWithBots(players) {
  const host = await (await arrive()).signUp('Ana');
  await host.createGame(players);
  for (let seated = 2; seated <= players; seated++) {
    await host.press('Add a bot');
    if (seated < players)
      await host.page
        .locator('.berths .taken')
        .nth(seated - 1)
        .waitFor();
  }
  return host;
}

/** The page deals only shuffled cards, so a chosen deal goes round it. Gives a way to end the attempt. */
async function dealChosen({ page }, mission, hands, tasks) {
  const token = await page.evaluate('localStorage.getItem("crew-table.token")');
  const client = createClient({ url: service.url, token, receipts: false });
  const gameId = page.url().split('/').at(-1);
  const deal = { hands: fillHands(hands, handSizes(hands.length)), tasks: cards(tasks) };

  await client.startAttempt({ gameId, mission, deal });
  await page.locator('.console').waitFor();
  return async () => {
    await service.runtime.settled();
    const { step } = await client.game({ id: gameId });
    await client.makeMove({ gameId, move: { type: 'CONCEDE' }, expectedStep: step });
    await page.locator('.ending').waitFor();
  };
}

test(
  'three browsers play an attempt to its end, and one that was offline catches up',
  async () => {
    const ana = await (await arrive()).signUp('Ana');
    const link = await ana.createGame(3);
    const ben = await (await arrive(link)).signUp('Ben');
    await ana.sees('Ben');
    await ana.inspect('lobby');
    const cleo = await (await arrive(link)).signUp(MARKUP);
    const crew = [ana, ben, cleo];

    await ana.deal(3);
    await play(crew, async (mover) => (await mover.phase()) === 'TRICKS');

    const leader = await nextToMove(crew);
    const absent = crew.find((visitor) => visitor !== leader);
    await absent.page.locator('[data-phase=TRICKS]').waitFor();
    await absent.page.context().setOffline(true);
    await absent.sees('You are offline');
    await leader.move();
    const [led] = await cardsIn(leader.page.locator('.trick'));
    expect(await cardsIn(absent.page.locator('.trick'))).not.toContain(led);

    await absent.page.context().setOffline(false);
    await absent.page.locator('.trick').getByRole('img', { name: led }).waitFor();
    await absent.page.getByText('You are offline').waitFor({ state: 'detached' });

    await play(crew);
    const endings = await Promise.all(crew.map(({ page }) => page.locator('.ending').innerText()));
    expect(endings).toEqual(crew.map(() => endings[0]));
    expect(await ana.page.locator('.mate h3').allInnerTexts()).toEqual([
      'Ana (you)',
      'Ben',
      MARKUP,
    ]);
    expect(await ana.page.locator('main img').count()).toBe(0);
    crew.forEach((visitor) => expectWellBehaved(visitor, service));
  },
  LONG,
);

test(
  'one person plays with bots',
  async () => {
    const ana = await hostWithBots(4);
    await ana.deal(22);
    await play([ana], async () => ana.inspect(await ana.phase()));

    expect(await ana.page.locator('.ending h2').innerText()).toMatch(/^Mission (complete|failed)$/);
    expect(await cardsIn(ana.page.locator('.trick'))).toHaveLength(4);
    await ana.inspect('ended');
    expectWellBehaved(ana, service);
  },
  LONG,
);

test(
  'a lost attempt can be stepped through to its losing card, and its export downloaded',
  async () => {
    const ana = await hostWithBots(3);
    // Ana leads her lowest card, which is her task. Pink 9 first would have drawn the other two.
    await dealChosen(ana, 1, ['R4 P1 P4 P5 P6 P7 P8 P9 …', 'P2 …', 'P3 …'], 'P1');
    const dealt = await cardsIn(ana.page.getByRole('list', { name: 'Your hand' }));
    await play([ana]);

    await ana.page.getByRole('link', { name: 'Where did we lose it?' }).click();
    const hand = ana.page.getByRole('list', { name: 'Hand of Ana' });
    await hand.waitFor();
    expect(await cardsIn(hand)).toEqual(dealt);
    expect(await cardsIn(ana.page.locator('.open-hands .hand'))).toHaveLength(40);

    await ana.press('Go to the losing card');
    expect(await ana.page.locator('.blamed').getAttribute('aria-label')).toBe('pink 1');
    expect(await cardsIn(hand)).toEqual(dealt.filter((card) => card !== 'pink 1'));
    await ana.unfold('How it could have been won');
    await ana.inspect('review');

    const downloading = ana.page.waitForEvent('download');
    await ana.press('Download the export');
    expect(readFileSync(await (await downloading).path(), 'utf8')).toContain('"AddBot"');
    expectWellBehaved(ana, service);
  },
  LONG,
);

test(
  'a result stays in view when the next attempt is dealt, and a move keeps the name of its maker',
  async () => {
    const ana = await hostWithBots(3);
    const hands = ['R4 …', '…', '…'];
    const concede = await dealChosen(ana, 1, hands, 'P1');
    await concede();
    await dealChosen(ana, 1, hands, 'P1');
    await ana.sees('Last mission failed');

    const ben = await (await arrive()).signUp('Ben');
    await ana.unfold('Crew and settings');
    await ben.page.goto(await ana.page.getByLabel('Invite link').inputValue());
    await ben.press('Take my seat');
    await ana.sees('Waiting for a seat');
    ana.page.once('dialog', (dialog) => dialog.accept());
    await ana.press('Remove: Bot Vega');
    await ana.sees('Ben took a seat.');

    const journal = await ana.page.locator('.journal').innerText();
    expect(journal.match(/^.*(?= agreed to give up)/gm).sort()).toEqual([
      'Ana',
      'Bot Deneb',
      'Bot Vega',
    ]);
    await ben.page.goto(`${ana.page.url()}/1`);
    await ben.page.locator('.open-hands').waitFor();
    expect(await ben.page.locator('.open-hands h2').allInnerTexts()).toEqual([
      'Ana',
      'Bot Vega',
      'Bot Deneb',
    ]);
  },
  LONG,
);

test(
  'two play with JARVIS, whose cards the commander picks from the piles',
  async () => {
    const ana = await (await arrive()).signUp('Ana');
    const ben = await (await arrive(await ana.createGame(2))).signUp('Ben');
    await ana.deal(2);

    const helpers = new Set();
    await play([ana, ben], async (mover) => {
      if ((await mover.page.locator('.piles .playable').count()) === 0) return;
      helpers.add(
        await mover.page.locator('.mate', { hasText: 'commander' }).locator('h3').innerText(),
      );
      await mover.inspect('jarvis');
    });

    expect([...helpers]).toEqual([expect.stringContaining('(you)')]);
    [ana, ben].forEach((visitor) => expectWellBehaved(visitor, service));
  },
  LONG,
);

test(
  'a player sets quiet hours and orders, is refused in plain words, and pairs a second device',
  async () => {
    const ana = await hostWithBots(3);
    await ana.unfold('Standing orders');
    await ana.page.getByLabel('Play my card when only one is legal').check();
    await ana.press('Save for this game');
    await ana.sees('Saved.');
    await ana.unfold('Logbook');
    await ana.unfold('Crew and settings');
    await ana.inspect('panels');

    await ana.page.getByRole('link', { name: 'Account' }).click();
    await ana.page.getByLabel('Keep quiet hours').check();
    await ana.press('Save quiet hours');
    await ana.sees('Saved.');
    await ana.page.getByLabel('Time zone').fill('Mars/Olympus');
    await ana.press('Save');
    expect(await ana.page.locator('.refusal').innerText()).toMatch(/time ?zone/i);
    await ana.press('Pair a device');
    const code = await ana.page.locator('[role=status] .code').innerText();
    await ana.inspect('account');

    const phone = await arrive();
    await phone.unfold('I play on another device');
    await phone.inspect('welcome');
    await phone.page.getByLabel('Pairing code').fill(code);
    await phone.press('Sign in');
    await phone.unfold('New game');
    await phone.inspect('inbox');

    await phone.page.context().setOffline(true);
    await phone.sees('You are offline');
    const failed = phone.page.waitForEvent('requestfailed');
    await phone.page.locator('.listing').click();
    await failed;
    await phone.page.context().setOffline(false);
    await phone.unfold('Standing orders');
    expect(await phone.page.getByLabel('Play my card when only one').isChecked()).toBe(true);
    await phone.page.getByRole('link', { name: 'Account' }).click();
    expect(await phone.page.getByLabel('Keep quiet hours').isChecked()).toBe(true);
    [ana, phone].forEach((visitor) => expectWellBehaved(visitor, service));
  },
  LONG,
);

test(
  'the steps of the special missions can be taken from the page',
  async () => {
    const ana = await hostWithBots(5);
    const phases = new Set();
    const commanding = ['R4 …', '…', '…', '…', '…'];

    for (const [mission, hands, tasks, last] of [
      [23, commanding, 'P1 B2 G3 Y4 P5', 'DISTRESS_PASS'],
      [27, commanding, 'P1 B2 G3', 'CHOICE'],
      [27, commanding.toReversed(), 'P1 B2 G3', 'QUESTION'],
      [25, commanding, 'P1 B2 G3 Y4 P5 B6', 'HANDOVER'],
    ]) {
      const concede = await dealChosen(ana, mission, hands, tasks);
      while (!phases.has(last)) {
        await nextToMove([ana]);
        const phase = await ana.phase();
        phases.add(phase);
        await ana.inspect(`five-${phase}`);
        await ana.move(phase === 'DISTRESS_VOTE' && 'Vote to pass left');
      }
      await concede();
    }

    expect([...phases].sort().join(' ')).toBe(
      'CHOICE DISTRESS_PASS DISTRESS_VOTE DRAFT HANDOVER QUESTION TOKENS',
    );
    expectWellBehaved(ana, service);
  },
  LONG,
);
