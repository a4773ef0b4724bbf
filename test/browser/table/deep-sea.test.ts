import { gone, play } from '../visitor.ts';
import { DeepSeaCrew } from './deep-sea-crew.ts';
import { useWebTable } from './web-table.ts';

const table = useWebTable();
const { service, arrive } = table;

const OTHER_EDITIONS_WORDS = /rocket|commander|jarvis/i;

const form = (players, rules) => DeepSeaCrew.form(table, players, rules);
const tasksOf = ({ page }, name) => page.getByRole('list', { name: `Tasks of ${name}` });
const movesOn = ({ page }) => page.locator('.options button').allInnerTexts();
const spokenOn = ({ page }) => page.locator('main').ariaSnapshot();

test('two create a game with its own rules, and play with Tonoja in its own words', async () => {
  const ana = await (await arrive()).signUp('Ana');
  const rules = () => ana.front.locator('h3 ~ .switch').allInnerTexts();
  await ana.press('New game');
  await ana.unfold('More choices');
  await ana.front.getByRole('combobox', { name: 'Players' }).selectOption('2');
  expect((await rules()).join()).not.toContain('clock');
  await ana.set('Challenge deck', true);

  await ana.set('Edition', 'DEEP_SEA');
  await ana.set('against the clock', true);
  expect((await rules()).map((label) => label.trim())).toEqual([
    'Vote on the distress signal before play',
    'Play missions 14, 15, 16 and 26 against the clock',
    'Communicate also during a trick',
    'Play a submarine even when able to follow suit',
  ]);
  await ana.inspect('sea-new-game');
  await ana.press('Create the game');
  await ana.sees('Gather the crew for Deep Sea');
  const link = await ana.field('Invite link').inputValue();
  const ben = await (await arrive(link)).signUp('Ben', 'Take my seat');

  await ana.press('Other missions');
  await ana.press('Mission 14');
  await ana.sees('3:30 for all the tricks, with difficulty 6 and normal communication.');
  await ana.inspect('sea-dealing');
  await ana.press('Mission 33');
  await ana.sees('It adds nothing to the score.');
  await ana.press('Deal');
  await play([ana, ben], async (mover) => {
    if ((await mover.page.locator('.piles .playable').count()) === 0) return false;
    await mover.inspect('sea-tonoja', { mayScroll: true });

    for (const opener of ['Plan', 'How to play', 'Mission 33']) {
      await mover.press(opener);
      if (opener === 'Plan') await mover.unfold('If someone else leads');
      await mover.front
        .getByText(/submarine/)
        .first()
        .waitFor({ state: 'attached' });
      expect(await mover.front.textContent()).not.toMatch(OTHER_EDITIONS_WORDS);
      await mover.press('Close');
    }
    return true;
  });

  for (const visitor of [ana, ben]) {
    const spoken = await spokenOn(visitor);
    expect(spoken).not.toMatch(OTHER_EDITIONS_WORDS);
    expect(spoken).toContain('Tonoja’s piles');
    expect(spoken).toContain('captain');
  }
  await ana.follow('Your games');
  await ana.sees('Deep Sea, mission 33.');
});

test('tasks are drafted or skipped, and a hidden prediction stays hidden until the end', async () => {
  const crew = await form(3);
  const [ana, ben] = [await crew.visit(0), await crew.visit(1)];
  await crew.deal({}, ['predict-hidden', 'predict-open']);

  await ana.move('Take no task');
  await ben.choose(/in secret/);
  await ben.inspect('sea-draft');
  await ben.confirm();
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
});

test('players ask for tasks, volunteer or are named, and one of them gives the tasks out', async () => {
  const crew = await form(3);
  const [ana, ben] = [await crew.visit(0), await crew.visit(1)];

  await crew.deal({ assignment: 'FREE' }, ['no-pink', 'blue-4', 'more-than-captain']);
  await ben.move(/^Win no pink cards/);
  await ben.inspect('sea-wishes');
  await ben.move('Done: ask for no more tasks');
  await crew.move(2, 'SKIP');
  await ana.sitDown();
  const given = ana.page.locator('.at-stake');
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
  await ana.sitDown();
  const volunteers = ana.page.locator('.mate', { hasText: 'shares the tasks' });
  const { attempt, seats } = await crew.game();
  expect((await volunteers.locator('bdi').allInnerTexts()).sort()).toEqual(
    attempt.volunteers.toSorted().map((seat) => seats[seat].name),
  );
  const terrain = { NORMAL: 'as usual', CURRENTS: 'without a hint', RAPTURE: 'crew shares' };
  await ana.press('Mission 26');
  expect(await ana.front.innerText()).toContain(terrain[attempt.communication]);
});

test('one player may use all the shared communications, by hand or by a standing order', async () => {
  const crew = await form(4);
  const [ana, ben] = [await crew.visit(0), await crew.visit(1)];
  const hands = ['', 'P9 B9'];
  const shown = ana.page.locator('.mate', { hasText: 'Ben' }).locator('.said');

  await crew.deal({ communication: 'RAPTURE' }, ['green-6'], hands);
  await ben.sitDown();
  await ben.press('Communicate');
  await ben.move('pink 9');
  await ben.sees('You will show pink 9 at the next chance.');
  await crew.playUntil('TRICKS');
  await ben.sees('1 communication left');
  await ben.press('Communicate');
  await ben.move('blue 9');
  await ana.sitDown();
  await ana.sees('0 communications left');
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
  await ben.sitDown();
  await ben.sees('No communication');
  expect(await ben.button('Communicate').count()).toBe(0);
});

test('a task shows its progress in play, and as it stood at each trick in the review', async () => {
  const crew = await form(3);
  const ana = await crew.visit(0);
  const progress = () => tasksOf(ana, 'Ana').locator('.progress').allInnerTexts();
  const hands = ['P9 B9 G9', 'P1 B1 G1', 'P2 B2 G2'];
  await crew.deal({ assignment: 'FREE' }, ['first-trick', 'exactly-two-9s'], hands);
  await crew.playUntil('TRICKS');

  const seen = [];
  for (const colour of ['pink', 'blue', 'green']) {
    await ana.sees(`Lead trick ${seen.length + 1}.`);
    seen.push(await progress());
    await ana.move(`${colour} 9`);
    await crew.move(1, `PLAY_CARD ${colour[0].toUpperCase()}1`);
    await crew.move(2, `PLAY_CARD ${colour[0].toUpperCase()}2`);
  }
  await ana.sees('Mission failed');
  seen.push(await progress());
  expect(seen[1]).toEqual([expect.stringMatching(/^✓ Done/), '1 of exactly 2 nines']);
  expect(seen[3][1]).toBe('✕ Failed: 3 of exactly 2 nines');
  await ana.inspect('sea-lost');

  await ana.follow('Where did we lose it?');
  await ana.sees('Deep Sea, own mission.');
  for (const [trick, expected] of seen.entries()) {
    await ana.page.getByLabel('Cards played').fill(String(trick * 3));
    await tasksOf(ana, 'Ana').getByText(expected[1]).waitFor();
    expect(await progress()).toEqual(expected);
  }
  const spoken = await spokenOn(ana);
  expect(spoken).toContain('submarine 4');
  expect(spoken).not.toMatch(OTHER_EDITIONS_WORDS);
  await ana.inspect('sea-review');
});

test('after a loss the crew may keep its tasks, but not those of a chosen deal', async () => {
  const crew = await form(3);
  const ana = await crew.visit(0);

  await crew.deal(1, ['blue-4']);
  await crew.concede();
  await ana.sees('Mission failed');
  expect(await ana.button('With the same tasks').count()).toBe(0);

  await ana.deal(7);
  const lost = (await crew.game()).attempt.tasks;
  await crew.concede();
  await ana.press('Other missions');
  await ana.set('Keep the tasks', true);
  await ana.front.getByText(lost[0].description).first().waitFor();
  await ana.inspect('sea-keeping', { mayScroll: true });
  await ana.press('Close');
  await ana.press('With the same tasks');
  await gone(ana.page.locator('.ending'));

  const { attempt } = await crew.game();
  expect(attempt).toMatchObject({ number: 3, mission: { number: 7 } });
  expect(attempt.tasks.map(({ key }) => key)).toEqual(lost.map(({ key }) => key));
});

test('the countdown follows the server on a device whose clock is wrong, and the server ends it', async () => {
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
  await ana.move('pink 9');
  await reads(cleo, '0:15 left');
  await reads(ben, '0:15 left');

  await ben.page.clock.setFixedTime(serverTime() + 60_000);
  await reads(ben, '0:00 left');
  expect(await ben.page.locator('button.playable').count()).toBeGreaterThan(0);

  service.system.advance(600);
  await service.runtime.sweep();
  await ana.sees('The time ran out');
  expect(await ana.page.getByRole('timer').count()).toBe(0);
  await ana.inspect('sea-time-up');
});

test.each([3, 4, 5])(
  'with %i seats, the six tasks of a hard mission fit a phone',
  async (players) => {
    const crew = await form(players);
    const keys = ['no-pink', 'blue-4', 'exactly-two-9s', 'first-trick', 'predict-open', 'all-3s'];
    await crew.deal({}, keys, ['P9']);
    const ben = await (await crew.visit(1)).sitDown();
    await ben.inspect(`sea-${players}-draft`);

    await crew.playUntil('TRICKS');
    await crew.play('P9');
    await ben.sees('Play a card to trick 1.');
    await ben.inspect(`sea-${players}-tricks`);

    await ben.press(/^Win no pink cards/);
    await ben.inspect('sea-task');
  },
);
