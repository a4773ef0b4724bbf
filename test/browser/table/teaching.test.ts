import { play as playCards } from '../../support/take-backs.ts';
import { testInChromium } from '../browser.ts';
import { cardsIn, gone, play } from '../visitor.ts';
import { dealMission, playUntil, useWebTable } from './web-table.ts';

const { arrive, form, seat } = useWebTable();

test('a newcomer reads how to play, and one button takes them through a mission with bots', async () => {
  const ana = await arrive();
  await ana.field('Your name').waitFor();
  await ana.inspect('welcome');
  await ana.press('How to play');
  await ana.sees('Blue came first, so blue 7 wins.');
  await ana.inspect('how-to-play');
  await ana.press('Close');

  await ana.signUp('Ana', 'Play a first mission with bots');
  await ana.sees('Who commands');
  expect(await ana.front.innerText()).toMatch(
    /Mission 1[^]*must win the trick in which \w+ \d is played[^]*dealt rocket 4/,
  );
  await ana.inspect('briefing');

  await play([ana], async () => {
    expect(await ana.button('How to play').count()).toBe(1);
    await ana.inspect(`first-${await ana.phase()}`);
  });
  expect(await ana.page.locator('.ending h2').innerText()).toMatch(/^Mission (complete|failed)$/);
  await ana.inspect('first-ended');

  await ana.follow('Your games');
  await ana.sees('With the bots');
  await ana.sees('you need a code to get back in');
  expect(await ana.page.locator('.listing').count()).toBe(1);
  await ana.inspect('inbox');
});

test('tasks, order tokens, hints and the commander are labelled, and explain themselves on a tap', async () => {
  const crew = await form({ people: 3 });
  await crew.deal(['…', 'B9 B1 …', '…'], 'P1 G2 Y3', { tokens: ['ARROW_1', 'ARROW_2'] });
  await playUntil(crew, 'TRICKS');
  await crew.move(1, 'COMMUNICATE B9');
  const cleo = await seat(crew, 2);
  await cleo.sees('Some tasks carry a token');
  await cleo.sitDown();

  for (const [label, meaning] of [
    ['commander', 'Ana was dealt rocket 4'],
    [/^yellow 3 task$/, 'must win the trick in which yellow 3 is played'],
    [/^green 2 order token arrow 2/, 'must be done after the task with one arrow'],
    [/^blue 9 highest$/, 'Ben showed blue 9. It was their highest card of that colour'],
  ]) {
    await cleo.press(label);
    expect(await cleo.front.innerText()).toContain(meaning);
    await cleo.inspect('explanation');
    await cleo.page.keyboard.press('Escape');
    await gone(cleo.page.locator('dialog'));
  }
});

test('a role is labelled and explained, and the briefing can be read again', async () => {
  const crew = await form({ people: 3 });
  await dealMission(crew, 5, ['R4 …', '…', '…']);
  await playUntil(crew, 'TRICKS');
  const cleo = await (await seat(crew, 2)).sitDown();
  await cleo.inspect('role');

  await cleo.press('no tricks');
  await cleo.sees('Ben must not win any trick.');
  await cleo.press('Close');
  await cleo.press('Mission 5');
  expect(await cleo.front.innerText()).toMatch(/What is special\s+Ben must not win any trick/);
});

test('a win says who did which task, and an attempt that another player deals opens with that result', async () => {
  const crew = await form({ people: 3 });
  await dealMission(crew, 2, ['R4 G9 P1 …', 'G1 P9 …', 'G2 P2 …'], 'G2 P2');
  await crew.move(0, 'TAKE_TASK G2');
  const cleo = await (await seat(crew, 2)).sitDown();
  await playCards(crew, 'G9 G1 G2 P1 P9 P2');

  await cleo.sees('Mission complete');
  expect(await cleo.page.locator('.reasons').innerText()).toContain(
    'Ana won green 2 in trick 1. Ben won pink 2 in trick 2.',
  );
  expect(await cardsIn(cleo.page.locator('.trick'))).toEqual(['pink 1', 'pink 9', 'pink 2']);
  await cleo.inspect('won');

  await crew.start({ mission: 3 });
  await cleo.sees('Last attempt: mission complete.');
  await cleo.inspect('briefing-after-a-win');
});

testInChromium('cards move, unless the system asks for less motion', async () => {
  const crew = await form({ people: 3 });
  await dealMission(crew, 1, ['R4 G9 …', '…', '…'], 'Y1');
  await crew.move(0, 'PLAY_CARD G9');
  const { page } = await (await seat(crew, 1)).sitDown();
  const moving = () =>
    page.evaluate(`[...document.querySelectorAll('*')].map((each) => getComputedStyle(each))
      .filter((style) => style.animationName !== 'none' || style.transitionDuration !== '0s').length`);

  expect(await moving()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await moving()).toBe(0);
});
