import { useService } from '../support/service.ts';
import { useChromium } from './chromium.ts';
import { DeepSeaCrew } from './deep-sea-crew.ts';
import { Visitor, expectWellBehaved, play } from './visitor.ts';

const open = useChromium();
const service = useService({ withoutProjector: false });

const LONG = 240_000;
const OTHER_EDITIONS_WORDS = /rocket|commander|jarvis/i;

const form = (players, rules) => DeepSeaCrew.form(service, open, players, rules);
const tasksOf = ({ page }, name) => page.getByRole('list', { name: `Tasks of ${name}` });
const movesOn = ({ page }) => page.locator('.moves > button').allInnerTexts();
const spokenOn = ({ page }) => page.locator('main').ariaSnapshot();

test(
  'two create a game with its own rules, and play with Tonoja in its own words',
  async () => {
    const arrive = async (url) => new Visitor(await open(url));
    const ana = await (await arrive(new URL('/', service.url))).signUp('Ana');
    const rules = () => ana.page.locator('form details .tick').allInnerTexts();
    await ana.unfold('Rules');
    expect((await rules()).join()).not.toContain('clock');
    await ana.page.getByLabel('Challenge deck').check();

    await ana.page.getByLabel('Edition').selectOption('Deep Sea');
    await ana.page.getByLabel('against the clock').check();
    expect((await rules()).map((label) => label.trim())).toEqual([
      'Vote on the distress signal before play',
      'Play missions 14, 15, 16 and 26 against the clock',
      'Communicate also during a trick',
      'Play a submarine even when able to follow suit',
    ]);
    await ana.inspect('sea-new-game');
    const link = await ana.createGame(2, 'Deep Sea');
    await ana.sees('Gather the crew for Deep Sea');
    const ben = await (await arrive(link)).signUp('Ben');

    const picker = ana.page.getByLabel('Next attempt');
    await picker.selectOption('Mission 33, unscored');
    await picker.selectOption('Mission 14, timed');
    await ana.sees('3:30 for all the tricks, with difficulty 6 and normal communication.');
    await ana.inspect('sea-dealing');
    await ana.deal(33);
    await play([ana, ben], async (mover) => {
      if ((await mover.page.locator('.piles .playable').count()) === 0) return false;
      await mover.unfold('Standing orders');
      await mover.sees('When my turn comes');
      await mover.unfold('Logbook');
      await mover.sees('* Adds nothing to the score.');
      await mover.inspect('sea-tonoja');
      return true;
    });

    for (const visitor of [ana, ben]) {
      const spoken = await spokenOn(visitor);
      expect(spoken).not.toMatch(OTHER_EDITIONS_WORDS);
      expect(spoken).toContain('Tonoja’s piles');
      expect(spoken).toContain('captain');
    }
    await ana.page.getByRole('link', { name: 'Games' }).click();
    await ana.sees('Deep Sea, mission 33.');
    [ana, ben].forEach((visitor) => expectWellBehaved(visitor, service));
  },
  LONG,
);

test(
  'tasks are drafted or skipped, and a hidden prediction stays hidden until the end',
  async () => {
    const crew = await form(3);
    const [ana, ben] = [await crew.visit(0), await crew.visit(1)];
    await crew.deal({}, ['predict-hidden', 'predict-open']);

    await ana.move('Take no task');
    await ben.page.locator('.condition button').first().waitFor();
    await ben.inspect('sea-draft');
    await ben.move(/^Take the task .*in secret/);
    await ben.sees('Secret prediction for you');
    expect(await tasksOf(ben, 'Ben').innerText()).toContain('No prediction yet');
    await ben.inspect('sea-prediction');
    await ben.move('Predict 7 tricks in secret');
    await crew.move(2, 'PREDICT', { taskKey: 'predict-open', prediction: 1 });

    await tasksOf(ana, 'Cleo').getByText('Predicted: 1 trick').waitFor();
    await tasksOf(ben, 'Ben').getByText('Predicted in secret: 7 tricks').waitFor();
    const hidden = await tasksOf(ana, 'Ben').innerText();
    expect(hidden).toContain('Prediction: hidden');
    expect(hidden).not.toContain('7');

    await crew.concede();
    await tasksOf(ana, 'Ben').getByText('Predicted in secret: 7 tricks').waitFor();
    [ana, ben].forEach((visitor) => expectWellBehaved(visitor, service));
  },
  LONG,
);

test(
  'players ask for tasks, volunteer or are named, and one of them gives the tasks out',
  async () => {
    const crew = await form(3);
    const [ana, ben] = [await crew.visit(0), await crew.visit(1)];

    await crew.deal({ assignment: 'FREE' }, ['no-pink', 'blue-4', 'more-than-captain']);
    await ben.move('Ask for the task "Win no pink cards"');
    await ben.inspect('sea-wishes');
    await ben.move('Done: ask for no more tasks');
    await crew.move(2, 'SKIP');
    const given = ana.page.locator('.condition', { hasText: 'Being given out' });
    expect(await given.innerText()).toMatch(/Win no pink cards[^]*Wanted by Ben/);
    expect(await movesOn(ana)).toEqual(['Take it yourself', 'Give it to Ben', 'Give it to Cleo']);
    await ana.inspect('sea-sharing');
    await ana.move('Give it to Ben');
    await ana.move('Take it yourself');
    expect(await movesOn(ana)).toEqual(['Give it to Ben', 'Give it to Cleo']);
    expect(await tasksOf(ana, 'Ben').innerText()).toContain('Win no pink cards.');
    expect(await tasksOf(ana, 'Ana').innerText()).toContain('Win blue 4.');
    await crew.concede();

    await crew.deal(6, ['no-pink', 'blue-4', 'green-6', 'yellow-1']);
    await ben.page.locator('[data-phase=QUESTION]').getByText('Win yellow 1.').waitFor();
    await ben.move('Answer "yes"');
    await crew.move(2, 'ANSWER NO');
    await ana.move(/^Give all the tasks to .?Ben/);
    expect(await tasksOf(ana, 'Ben').getByRole('listitem').count()).toBe(4);
    await ana.inspect('sea-one-seat');
    await crew.concede();

    await crew.start({ mission: 26 });
    await crew.playUntil('WISHES');
    await ana.page.locator('[data-phase=WISHES]').waitFor();
    const volunteers = ana.page.locator('.mate', { hasText: 'shares the tasks' });
    const { attempt, seats } = await crew.game();
    expect(
      (await volunteers.locator('h3').allInnerTexts()).map((name) => name.split(' ')[0]),
    ).toEqual(attempt.volunteers.toSorted().map((seat) => seats[seat].name));
    const terrain = { NORMAL: 'normal', CURRENTS: 'currents', RAPTURE: 'rapture' };
    await ana.sees(`This time: ${terrain[attempt.communication]}`);
    [ana, ben].forEach((visitor) => expectWellBehaved(visitor, service));
  },
  LONG,
);

test(
  'one player may use all the shared communications, by hand or by a standing order',
  async () => {
    const crew = await form(4);
    const [ana, ben] = [await crew.visit(0), await crew.visit(1)];
    const hands = ['', 'P9 B9'];
    const shown = ana.page.locator('.mate', { hasText: 'Ben' }).locator('.said');

    await crew.deal({ communication: 'RAPTURE' }, ['green-6'], hands);
    await ben.unfold('Standing orders');
    await ben.page.getByLabel('At the next chance').selectOption('pink 9');
    await ben.press('Queue it');
    await ben.sees('Queued: pink 9.');
    await crew.playUntil('TRICKS');
    await ben.sees('The crew has 1 communication left.');
    await ben.unfold('Communicate');
    await ben.move(/blue 9/);
    await ana.sees('The crew has 0 communications left.');
    expect(
      await shown.getByRole('img').evaluateAll((all) => all.map((card) => card.ariaLabel)),
    ).toEqual(['pink 9', 'blue 9']);
    await ana.inspect('sea-rapture');
    await crew.concede();

    await crew.deal({ communication: 'CURRENTS' }, ['green-6'], hands);
    await crew.playUntil('TRICKS');
    await crew.move(1, 'COMMUNICATE P9');
    await shown.getByText(/^shown/).waitFor();
    await crew.concede();

    await crew.deal({ communication: 'NONE' }, ['blue-4'], hands);
    await crew.playUntil('TRICKS');
    await ben.page.locator('[data-phase=TRICKS]').getByText('Win blue 4.').waitFor();
    expect(await ben.page.locator('.moves summary').allInnerTexts()).toEqual(['More']);
    expect(await ben.page.getByLabel('At the next chance').count()).toBe(0);
    [ana, ben].forEach((visitor) => expectWellBehaved(visitor, service));
  },
  LONG,
);

test(
  'a task shows its progress in play, and as it stood at each trick in the review',
  async () => {
    const crew = await form(3);
    const ana = await crew.visit(0);
    const progress = () => tasksOf(ana, 'Ana').locator('.progress').allInnerTexts();
    const hands = ['P9 B9 G9', 'P1 B1 G1', 'P2 B2 G2'];
    await crew.deal({ assignment: 'FREE' }, ['first-trick', 'exactly-two-9s'], hands);
    await crew.playUntil('TRICKS');

    const seen = [];
    for (const colour of ['pink', 'blue', 'green']) {
      await ana.page.getByRole('button', { name: `Play ${colour} 9` }).waitFor();
      seen.push(await progress());
      await ana.move(`Play ${colour} 9`);
      await crew.move(1, `PLAY_CARD ${colour[0].toUpperCase()}1`);
      await crew.move(2, `PLAY_CARD ${colour[0].toUpperCase()}2`);
    }
    await ana.sees('Mission failed');
    seen.push(await progress());
    expect(seen[1]).toEqual([expect.stringMatching(/^✓ Done/), '1 of exactly 2 nines']);
    expect(seen[3][1]).toBe('✕ Failed: 3 of exactly 2 nines');
    await ana.inspect('sea-lost');

    await ana.page.getByRole('link', { name: 'Where did we lose it?' }).click();
    await ana.sees('Deep Sea.');
    for (const [trick, expected] of seen.entries()) {
      await ana.page.getByLabel('Cards played').fill(String(trick * 3));
      await tasksOf(ana, 'Ana').getByText(expected[1]).waitFor();
      expect(await progress()).toEqual(expected);
    }
    const spoken = await spokenOn(ana);
    expect(spoken).toContain('submarine 4');
    expect(spoken).not.toMatch(OTHER_EDITIONS_WORDS);
    await ana.inspect('sea-review');
    expectWellBehaved(ana, service);
  },
  LONG,
);

test(
  'after a loss the crew may keep its tasks, but not those of a chosen deal',
  async () => {
    const crew = await form(3);
    const ana = await crew.visit(0);
    const keeping = ana.page.getByLabel('Keep the tasks');

    await crew.deal(1, ['blue-4']);
    await crew.concede();
    await ana.sees('Mission failed');
    expect(await keeping.count()).toBe(0);

    await ana.deal(7);
    const lost = (await crew.game()).attempt.tasks;
    await crew.concede();
    await keeping.check();
    await ana.page
      .getByRole('list', { name: 'The tasks to keep' })
      .getByText(lost[0].description)
      .first()
      .waitFor();
    await ana.inspect('sea-keeping');
    await ana.press('Deal');
    await ana.page.locator('.console').waitFor();

    const { attempt } = await crew.game();
    expect(attempt).toMatchObject({ number: 3, mission: { number: 7 } });
    expect(attempt.tasks.map(({ key }) => key)).toEqual(lost.map(({ key }) => key));
    expectWellBehaved(ana, service);
  },
  LONG,
);

test(
  'the countdown follows the server on a device whose clock is wrong, and the server ends it',
  async () => {
    const crew = await form(3, { realTime: true });
    const serverTime = () => service.system.now().getTime();
    const hourFast = () => serverTime() + 3_600_000;
    const reads = ({ page }, text) =>
      page.getByRole('timer').getByText(text, { exact: true }).waitFor();

    const ana = await crew.visit(0, hourFast());
    await crew.deal(16, ['all-3s', 'blue-4', 'green-6', 'yellow-1'], ['P9']);
    await crew.playUntil('TRICKS');
    await reads(ana, '2:30 left');

    service.system.advance(125);
    await ana.page.clock.setFixedTime(hourFast());
    await reads(ana, '0:25 left');
    await ana.page.getByRole('status').getByText('At most 30 seconds').waitFor();
    await ana.inspect('sea-countdown');

    // A new page adds its randomness to the next deal, and reads the time from that entry.
    const [ben, cleo] = [await crew.visit(1, serverTime()), await crew.visit(2, hourFast())];
    await Promise.all([ben, cleo].map((visitor) => reads(visitor, '0:25 left')));

    // After a reload it has only old entries to go by, until the next move.
    service.system.advance(10);
    await ben.page.clock.setFixedTime(serverTime());
    await Promise.all([ben, cleo].map(({ page }) => page.reload()));
    await reads(ben, 'About 0:15 left');
    await reads(cleo, 'About 0:25 left');
    await ana.move('Play pink 9');
    await reads(cleo, '0:15 left');
    await reads(ben, '0:15 left');

    await ben.page.clock.setFixedTime(serverTime() + 60_000);
    await reads(ben, '0:00 left');
    expect(await ben.page.locator('button.playable').count()).toBeGreaterThan(0);

    service.system.advance(600);
    await service.runtime.sweep();
    await ana.sees('Mission failed: time ran out');
    expect(await ana.page.getByRole('timer').count()).toBe(0);
    await ana.inspect('sea-time-up');
    [ana, ben, cleo].forEach((visitor) => expectWellBehaved(visitor, service));
  },
  LONG,
);
