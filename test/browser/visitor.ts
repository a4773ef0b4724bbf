import { inspect } from './inspection.ts';

const MAX_MOVES = 300;

const DUE = '.console.due[aria-busy=false]';
const ENDED = '.ending';

/** A person at the web table, who does only what the page offers. */
export class Visitor {
  private readonly inspected = new Set();

  constructor({ page, origins, complaints }) {
    Object.assign(this, { page, origins, complaints });
  }

  /** The topmost sheet, or the page if none is open. */
  get front() {
    return this.page.locator('body > dialog:last-of-type, #app:not(:has(~ dialog))');
  }

  button(name) {
    return this.front.getByRole('button', { name, exact: true });
  }

  field(label) {
    return this.front.getByLabel(label);
  }

  /** Moves the pointer away first, so that the page never takes two clicks for a double one. */
  async tap(locator, options = {}) {
    await this.page.mouse.move(0, 0);
    await locator.click(options);
  }

  press(name) {
    return this.tap(this.button(name));
  }

  follow(name) {
    return this.tap(this.front.getByRole('link', { name }));
  }

  unfold(heading) {
    return this.tap(this.front.locator('summary', { hasText: heading }));
  }

  /** Changes a control that saves by itself, and waits for that. */
  async set(label, value) {
    const control = this.field(label);
    if (typeof value !== 'boolean') await control.selectOption(value);
    else if ((await control.isChecked()) !== value) await this.tap(control);
    await gone(this.page.locator('.saves[aria-busy=true]'));
  }

  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Waits for a line in the journal, which a phone does not show. */
  hears(text) {
    return this.page.locator('.journal').getByText(text).first().waitFor({ state: 'attached' });
  }

  async signUp(name, action = 'Play with friends') {
    await this.field('Your name').fill(name);
    await this.press(action);
    await gone(this.page.getByRole('button', { name: action }));
    return this;
  }

  /** Gives the code that it has seen. */
  async saveRecoveryCode() {
    const code = await this.front.locator('.code').innerText();
    await this.press('I have saved it');
    await gone(this.page.getByText(code));
    return code;
  }

  /** Gives the invite link. */
  async createGame(players, edition = 'PLANET_NINE') {
    await this.press('New game');
    await this.set('Edition', edition);
    await this.front.getByRole('combobox', { name: 'Players' }).selectOption(String(players));
    await this.press('Create the game');
    return this.field('Invite link').inputValue();
  }

  async deal(mission) {
    await this.press('Other missions');
    await this.press(`Mission ${mission}`);
    await this.press('Deal');
    await this.press('To the table');
  }

  /** Waits for a running attempt, and closes its briefing if that is open. */
  async sitDown() {
    await this.page.locator('.console:not(.ending)').waitFor();
    if ((await this.button('To the table').count()) > 0) await this.press('To the table');
    return this;
  }

  async openMenu(item) {
    await this.press('Menu');
    await this.press(item);
  }

  phase() {
    return this.page.locator('.table').getAttribute('data-phase');
  }

  /** The card, task or option of that name. */
  choice(name) {
    const named = this.page.getByRole('button', { name, exact: true });
    return this.page.locator('.choice').and(named);
  }

  /** Chooses by name, or else the first thing that is offered. A card is tapped on its free edge. */
  async choose(name) {
    const choice = name ? this.choice(name) : this.page.locator('.choice').first();
    await choice.waitFor();
    await this.sitDown();
    await this.tap(choice, { position: { x: 10, y: 24 } });
  }

  async confirm() {
    await this.tap(this.page.locator('.confirm[aria-disabled=false]'));
    await gone(this.page.locator('.console[aria-busy=true]'));
    expect(await this.page.locator('.refusal').allInnerTexts()).toEqual([]);
  }

  async move(name) {
    await this.choose(name);
    await this.confirm();
  }

  /** Checks a scene, the first time that it comes up. */
  async inspect(scene, options) {
    if (this.inspected.has(scene)) return;
    this.inspected.add(scene);
    await inspect(this.page, scene, options);
  }
}

export function gone(locator) {
  return locator.first().waitFor({ state: 'detached' });
}

export function cardsIn(locator) {
  return locator
    .locator('.card[role=img]:not(.place)')
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel));
}

/** Checks that a page called only its own service, and logged no error. */
export function expectWellBehaved({ origins, complaints }, service) {
  const own = [service.url, service.runtime.subscriptionUrl].map((url) => new URL(url).origin);
  expect([...origins].filter((origin) => !own.includes(origin))).toEqual([]);
  expect(complaints.filter((text) => !text.includes('ERR_INTERNET_DISCONNECTED'))).toEqual([]);
}

/** The first whose page offers a move, or null once all pages show the end. */
export async function nextToMove(visitors) {
  const waits = visitors.map(async (visitor) => {
    const shown = await visitor.page.locator(`${DUE}, ${ENDED}`).getAttribute('class');
    return shown.includes('due') ? visitor : null;
  });
  const mover = await Promise.race(waits);
  if (!mover) await Promise.all(visitors.map(({ page }) => page.locator(ENDED).waitFor()));
  return mover;
}

/** Plays until the attempt ends, or until `before` a move returns true. */
export async function play(visitors, before) {
  for (let moves = 0; moves < MAX_MOVES; moves++) {
    const visitor = await nextToMove(visitors);
    if (!visitor) return;
    await visitor.sitDown();
    if (await before?.(visitor)) return;
    await visitor.move();
  }
  throw new Error(`The attempt did not end in ${MAX_MOVES} moves.`);
}
