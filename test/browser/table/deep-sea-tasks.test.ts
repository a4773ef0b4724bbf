import { createClient } from '../../../src/client/index.ts';
import { DeepSeaCrew } from './deep-sea-crew.ts';
import { useWebTable } from './web-table.ts';

const table = useWebTable();

/** Enough that no deal is over the highest difficulty, and similar tasks, which clash, are apart. */
const DEALS = 12;

/** No task is ruled out by these. */
const HANDS = ['', 'R1', 'R2', 'R3'];

/** Runs in the page. */
function readCards(cards) {
  return cards.map((card) => {
    const picture = card.querySelector('.picture');
    const frame = card.getBoundingClientRect();
    const boxes = [...picture.querySelectorAll('*')].map((part) => part.getBoundingClientRect());
    return {
      text: card.querySelector('.demand').textContent,
      picture: picture.innerHTML,
      fits: boxes.every(({ left, right }) => left >= frame.left && right <= frame.right),
    };
  });
}

test('each of the 96 tasks has its words and a picture of its own, which fits on a phone', async () => {
  const deck = await createClient({ url: table.service.url }).taskDeck({ players: 4 });
  const crew = await DeepSeaCrew.form(table, 4);
  const ben = await crew.visit(1);
  const pictures = new Set();

  for (let deal = 0; deal < DEALS; deal++) {
    const tasks = deck.filter((_, index) => index % DEALS === deal);
    await crew.deal(
      { assignment: 'FREE' },
      tasks.map(({ key }) => key),
      HANDS,
    );
    await ben.page.locator('.pool').getByText(tasks[0].description).waitFor();
    await ben.sitDown();
    await ben.page.setViewportSize({ width: 360, height: 740 });

    const cards = await ben.page.locator('.pool .condition').evaluateAll(readCards);
    expect(cards).toEqual(
      tasks.map(({ description, difficulty }) => ({
        text: `${description} Difficulty ${difficulty}`,
        picture: expect.stringContaining('<span'),
        fits: true,
      })),
    );
    for (const { picture } of cards) pictures.add(picture);

    if (deal === 0 || process.env.CREW_SCREENSHOTS)
      await ben.inspect(`tasks-${deal}`, { mayScroll: true });
    await crew.concede();
  }

  expect(pictures.size).toBe(96);
});
