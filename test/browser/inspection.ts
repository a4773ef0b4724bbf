import { join } from 'node:path';
import axe from 'axe-core';
import { isFirefox } from './browser.ts';

export const PHONE = { width: 390, height: 660 };
export const DESKTOP = { width: 1280, height: 800 };

/** On a phone, each of these must be wholly in view without any scrolling. */
const ESSENTIALS = [
  '.strip',
  '.fact',
  '.table .mate',
  '.table .tasks > li',
  '.table .trick',
  '.prompt',
  '.options',
  '.hand .card',
  '.actions',
  '.table .ending h2',
  '.table .ending .buttons',
].join();

/** Runs in the page. Gives the elements that the window, or a part that scrolls, cuts off. */
function findCutOff(elements) {
  const isWithin = (inner, outer) =>
    ['top', 'left'].every((side) => inner[side] >= outer[side] - 1) &&
    ['bottom', 'right'].every((side) => inner[side] <= outer[side] + 1);

  function isCutOff(element) {
    const view = element.ownerDocument.defaultView;
    const box = element.getBoundingClientRect();
    for (let part = element.parentElement; part.id !== 'app'; part = part.parentElement) {
      const clips = view.getComputedStyle(part).overflowY !== 'visible';
      if (clips && !isWithin(box, part.getBoundingClientRect())) return true;
    }
    return !isWithin(box, { top: 0, left: 0, bottom: view.innerHeight, right: view.innerWidth });
  }
  return elements.filter(isCutOff).map(({ className, innerText }) => `${className}: ${innerText}`);
}

export function cutOff(page) {
  return page.locator('.game').locator(ESSENTIALS).evaluateAll(findCutOff);
}

/** All that axe finds, and a page that scrolls sideways. */
async function faultsOf(page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    'axe.run({ preload: false, resultTypes: ["violations"] })',
  );
  const isTooWide = await page.evaluate('document.documentElement.scrollWidth > innerWidth');

  return violations
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
    .concat(isTooWide ? ['scrolls sideways'] : []);
}

/**
 * Checks what the page shows: that it fits a phone, and that axe finds no fault. With
 * CREW_SCREENSHOTS it also pictures it in each size and scheme.
 */
export async function inspect(page, scene, { mayScroll = false } = {}) {
  const folder = process.env.CREW_SCREENSHOTS;
  const sizeBefore = page.viewportSize();
  const schemes = isFirefox ? ['dark'] : ['light', 'dark'];
  const looks = [PHONE, DESKTOP].flatMap((size) => schemes.map((scheme) => [size, scheme]));
  // axe is slow, so it gets one look in each browser: a light phone, or a dark desktop.
  const audited = isFirefox ? looks.at(-1) : looks[0];
  await page.locator('.centre[aria-busy=true]').waitFor({ state: 'detached' });

  for (const each of folder ? looks : new Set([looks[0], audited])) {
    const [size, colorScheme] = each;
    const look = `${scene}-${size.width}-${isFirefox ? 'firefox' : colorScheme}`;
    await page.setViewportSize(size);
    if (!isFirefox) await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });

    const isModal = (await page.locator('dialog').count()) > 0;
    if (folder)
      await page.screenshot({
        path: join(folder, `${look}.png`),
        fullPage: !isModal,
        caret: 'initial',
      });

    const faults = [
      ...(each === audited ? await faultsOf(page) : []),
      ...(size === PHONE && !mayScroll ? await cutOff(page) : []),
    ];
    expect({ look, faults }).toEqual({ look, faults: [] });
  }
  await page.setViewportSize(sizeBefore);
}
