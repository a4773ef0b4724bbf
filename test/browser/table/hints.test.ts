import { story } from '../../support/slow-crew.ts';
import { useWebTable } from './web-table.ts';

const { service, form, seat } = useWebTable();

test('a hint chooses the move and says why, and the player confirms it', async () => {
  const crew = await form({ people: 3 });
  await crew.deal(['G9 …', 'G1 G2 G7 -G …', 'G3 -G …'], 'G2', { disruption: 9 });
  await crew.move(0, 'PLAY_CARD G9');
  const ben = await (await seat(crew, 1)).sitDown();
  const version = await crew.version();

  await ben.button('Hint').click();
  await ben.sees(/into a trick that its owner is winning\. Chance to win: over 95%\./);
  await ben.inspect('hint');
  expect(await story(crew, version)).toEqual(['PLAYER HintAsked 1']);

  await ben.button('Play green 2').click();
  await ben.sees('Waiting for Cleo');
  await crew.move(2, 'PLAY_CARD G3');
  await ben.sees(/It was played with 1 hint\./);
});

test('in a logbook that people share, no hint is offered', async () => {
  const crew = await form({ people: 3 });
  await crew.start({ mission: 2 });
  const commander = await (await seat(crew, (await crew.game()).waitingFor[0])).sitDown();

  await commander.button('Plan').waitFor();
  expect(await commander.button('Hint').count()).toBe(0);
});

test("the bots' routine hold on a lead is not told as news", async () => {
  const crew = await form({ people: 1, bots: 2 });
  await crew.deal(['G9 G8 Y9 …', 'G1 -G …', 'G2 -G …'], 'Y9');
  await service.runtime.settled();
  const ana = await (await seat(crew, 0)).sitDown();

  await ana.sees('Lead trick 1.');
  await ana.hears(/Attempt 1 began/);
  expect(await story(crew, 0)).toContain('BOT HoldPlaced 2');
  expect(await ana.page.locator('.journal').first().textContent()).not.toMatch(/hold|held|wait/i);
});
