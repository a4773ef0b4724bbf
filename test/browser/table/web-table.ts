import { cards, fillHands, handSizes } from '../../../harness/cards.ts';
import { Crew } from '../../../harness/crew.ts';
import { useService } from '../../support/service.ts';
import { useBrowser } from '../browser.ts';
import { PHONE } from '../inspection.ts';
import { Visitor, expectWellBehaved } from '../visitor.ts';

const NAMES = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli'];

export const MARKUP = '<img src=x onerror=alert(1)>';

/** A service, and phones that visit it. After each test it checks that every page behaved. */
export function useWebTable(options = () => ({})) {
  const visitors = [];
  const open = useBrowser();
  const service = useService(() => ({ withoutProjector: false, ...options() }));
  afterEach(() => visitors.splice(0).forEach((visitor) => expectWellBehaved(visitor, service)));

  const urlOf = (path) => String(new URL(path, service.url));

  /** A new browser, which is not signed in. */
  async function arrive(path = '/', pageOptions = {}) {
    const visitor = new Visitor(await open(urlOf(path), { viewport: PHONE, ...pageOptions }));
    visitors.push(visitor);
    return visitor;
  }

  /** A new browser that is signed in as this player. `prepare` gets its page before that loads. */
  async function visit({ token }, hash = '', { prepare, ...pageOptions } = {}) {
    const visitor = await arrive('/verify', pageOptions);
    await visitor.page.evaluate(`localStorage.setItem('crew-table.token', '${token}')`);
    await prepare?.(visitor.page);
    await visitor.page.goto(urlOf(`/#/${hash}`));
    return visitor;
  }

  /** People in the first seats, then bots, and then any free seats. They skip the distress vote. */
  async function form({ people, bots = 0, players = people + bots, rules = {}, ...input }) {
    const all = [];
    for (const name of NAMES.slice(0, people)) all.push(await service.register(name));

    const crew = await Crew.seat(all, { distressSignal: false, ...rules }, { players, ...input });
    for (let added = 0; added < bots; added++) await crew.act(0, 'addBot');
    return crew;
  }

  /** Opens the game in one seat's browser, and waits until it follows the game. */
  async function seat(crew, index, visitOptions) {
    const visitor = await visit(crew.players[index], `game/${crew.id}`, visitOptions);
    await visitor.hears(/./);
    return visitor;
  }

  return { service, urlOf, arrive, visit, form, seat };
}

/** Deals a mission of the logbook from hands that are written as in the rule tests. */
export function dealMission(crew, mission, hands, tasks = '') {
  const deal = { hands: fillHands(hands, handSizes(hands.length)), tasks: cards(tasks) };
  return crew.start({ mission, deal });
}

/** Makes the first legal move of whoever is awaited, until the phase begins. */
export async function playUntil(crew, phase) {
  for (let game = await crew.game(); game.attempt.phase !== phase; game = await crew.game()) {
    const [seat] = game.waitingFor;
    await crew.move(seat, (await crew.turn(seat)).legalMoves[0]);
  }
}

export async function concede(crew) {
  for (const seat of crew.players.keys()) await crew.move(seat, 'CONCEDE');
}

/** From now on, a request that holds this text reaches the service, and its reply is lost. */
export function loseReplies({ page }, text) {
  return page.evaluate(`void (window.realFetch ??= fetch, window.fetch = async (url, init) => {
    const response = await realFetch(url, init);
    if (init?.body?.includes(${JSON.stringify(text)})) throw new TypeError('Lost');
    return response;
  })`);
}

/** Gives a function that reads the bodies of the page's requests from now on, as one text. */
export async function recordRequests({ page }) {
  await page.evaluate(`void (window.sent = [], window.realFetch ??= fetch,
    window.fetch = (url, init) => (sent.push(init?.body), realFetch(url, init)))`);
  return () => page.evaluate('sent.join()');
}

export function keepReplies({ page }) {
  return page.evaluate('void (window.fetch = realFetch)');
}

/** As when the player comes back from another window. */
export function returnTo({ page }) {
  return page.evaluate('dispatchEvent(new Event("focus"))');
}
