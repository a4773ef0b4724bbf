import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../../harness/folders.ts';
import { until } from '../../harness/waiting.ts';
import { reportAsJson } from '../../src/audit/report.ts';
import { MAX_RECEIPTS } from '../../src/web/keeping/receipt-store.ts';
import { dealGreens } from '../support/bot-games.ts';
import { exportOf, resigned, verdictOn } from '../support/exports.ts';
import { crewCommand } from '../support/processes.ts';
import { useService } from '../support/service.ts';
import { OPERATORS_KEY, signAnew } from '../support/signature-forgeries.ts';
import { addReceipts, answerAfter, downloaded, withoutFiles } from './checking.ts';
import { useBrowser } from './browser.ts';
import { Visitor, expectWellBehaved } from './visitor.ts';

const open = useBrowser();
const service = useService({ withoutProjector: false });

const urlOf = (hash) => String(new URL(`/#/${hash}`, service.url));
const linesOf = (crew) => exportOf(crew.players[1], crew.id);
const signaturesIn = async (crew) => reportAsJson(await verdictOn(await linesOf(crew))).signatures;

/** Seat 0 is to lead. */
async function atTheLead() {
  const crew = await service.crew(3, { distressSignal: false });
  await dealGreens(crew, {});
  return crew;
}

async function signIn({ page }, { token }, hash) {
  await page.evaluate(`localStorage.setItem("crew-table.token", "${token}")`);
  await page.goto('about:blank');
  await page.goto(urlOf(hash));
}

/** A new browser, at the table in seat 0. `prepare` runs before each of its pages. */
async function deviceAt(crew, prepare) {
  const visitor = new Visitor(await open(urlOf('')));
  if (prepare) await visitor.page.addInitScript(prepare);
  await signIn(visitor, crew.players[0], `game/${crew.id}`);
  return visitor;
}

async function finishTrick(crew, second, third) {
  await crew.move(1, `PLAY_CARD ${second}`);
  await crew.move(2, `PLAY_CARD ${third}`);
}

async function concede(crew) {
  for (const seat of [0, 1, 2]) await crew.move(seat, 'CONCEDE');
}

async function keyOf({ page }) {
  await page.goto(urlOf('account/receipts'));
  return page.getByText('This browser signs').locator('.code').innerText();
}

async function receiptsOf(visitor) {
  await visitor.page.goto(urlOf('account/receipts'));
  return downloaded(visitor, 'Download my receipts');
}

const parsed = ({ bytes }) =>
  String(bytes)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function checked(visitor, crew) {
  await visitor.page.goto(urlOf('account/receipts'));
  await visitor.sees('Key and receipts');
  await visitor.page.goto(urlOf(`game/${crew.id}/1`));
  return answerAfter(visitor, () => visitor.press('Check this attempt'));
}

const requestsWith = (page, text, handle) =>
  page.route('**/graphql', (route) =>
    route.request().postData().includes(text) ? handle(route) : route.fallback(),
  );

function serveAsExport({ page }, lines) {
  const json = { data: { gameExport: { lines, next: null } } };
  return requestsWith(page, 'gameExport', (route) => route.fulfill({ json }));
}

function rewritten(lines, change) {
  const secret = readFileSync(join(service.dataDir, 'signing-secret'), 'utf8').trim();
  return resigned(lines, secret, change);
}

/** What a store of the page's database holds, as `read` sees it in the page. */
function stored({ page }, name, read) {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open('crew-table').onsuccess = ({ target: { result } }) => {
      result.transaction('${name}').objectStore('${name}').getAll().onsuccess = ({ target }) =>
        resolve(target.result.map(${read}));
    };
  })`);
}

test('moves and orders are signed by one key across a reload, and the page and the command agree', async () => {
  const crew = await atTheLead();
  const ana = await deviceAt(crew);
  const loaded = [];
  ana.page.on('request', (request) => loaded.push(request.url()));

  await ana.move('green 9');
  await ana.page.reload();
  await finishTrick(crew, 'G1', 'G2');
  await ana.move('green 8');
  await ana.page.reload();
  await ana.sitDown();
  await ana.press('Communicate');
  await ana.move('green 3');
  await finishTrick(crew, 'P1', 'P3');
  await service.runtime.settled();
  for (const seat of [1, 2]) await crew.move(seat, 'CONCEDE');
  await ana.openMenu('Give up this attempt');
  await ana.press('Give up');
  await ana.page.locator('.ending').waitFor();

  const publicKey = await keyOf(ana);
  await ana.inspect('account-receipts');
  const [{ keys, unsigned }] = await signaturesIn(crew);
  expect([
    keys.map((key) => [key.publicKey, key.moves.length, key.orders.length]),
    unsigned,
  ]).toEqual([[[publicKey, 3, 1]], []]);
  expect(await stored(ana, 'keys', '(key) => key.privateKey.extractable')).toEqual([false]);
  expect(loaded.filter((url) => url.includes('verifier'))).toEqual([]);

  const { status, headline, words, report } = await checked(ana, crew);
  expect([status, headline]).toEqual(['SOUND', 'This attempt followed the rules']);
  expect(words).toContain('Player 0 (you) made 4 moves, signed by your own device.');
  expect(words).toContain('That Player 1 made 3 moves with no signature.');
  expect(words).toContain('has not rewritten this attempt');
  await ana.sees('does not trust this page');
  await ana.inspect('check-sound');

  const file = await downloaded(ana, 'Download the export');
  const receipts = await downloaded(ana, 'Download my receipts');
  const command = crewCommand(
    ['verify', file.path, '--key', service.url, '--receipts', receipts.path],
    { XDG_CONFIG_HOME: service.dataDir },
  );
  const { status: exitStatus, stdout } = await command.ended;
  expect([exitStatus, withoutFiles(stdout)]).toEqual([0, withoutFiles(`${report}\n`)]);
  expectWellBehaved(ana, service);
});

test('an ended attempt is checked while the next is sealed, and its deal is proved fair', async () => {
  const crew = await service.crew(3, { distressSignal: false });
  const ana = await deviceAt(crew);
  await ana.deal(1);
  await concede(crew);
  await ana.page.locator('.ending').waitFor();
  await dealGreens(crew);
  await ana.move('green 9');

  const { status, words } = await checked(ana, crew);

  expect(status).toBe('SOUND');
  expect(words).toContain('Nobody chose the cards of this attempt');
  expect(words).toContain('The deal and the play of attempt 2, which had not ended.');
  expect(words).not.toContain('signed by your own device');
});

test('two tabs that start at once share one key, and another account gets its own', async () => {
  const crew = await atTheLead();
  const first = new Visitor(await open(urlOf('')));
  const [popup] = await Promise.all([
    first.page.waitForEvent('popup'),
    first.page.evaluate('void open("/")'),
  ]);
  const second = new Visitor({ page: popup });
  // Each tab learns whose it is only once both have asked.
  const held = [];
  await requestsWith(first.page.context(), '{me{id}}', async (route) => {
    held.push(route);
    await until(() => held.length >= 2);
    await route.continue();
  });
  await second.field('Your name').waitFor();

  await signIn(first, crew.players[0], '');
  const [one, other] = await Promise.all([keyOf(first), keyOf(second)]);
  expect(one).toBe(other);

  await signIn(first, crew.players[1], '');
  expect(await keyOf(first)).not.toBe(one);
});

test('the receipt that names the key is fetched on the next visit if the page closed first', async () => {
  const crew = await atTheLead();
  const ana = await deviceAt(crew);
  await requestsWith(ana.page, 'receipt(', () => undefined);
  await ana.move('green 9');
  expect(await stored(ana, 'receipts', '(row) => Boolean(row.receipt)')).toEqual([false]);
  await ana.page.goto('about:blank');
  await ana.page.unrouteAll({ behavior: 'ignoreErrors' });

  await ana.page.goto(urlOf(''));
  await until(async () => (await stored(ana, 'receipts', '(row) => row.receipt')).some(Boolean));

  const [{ signer }] = parsed(await receiptsOf(ana));
  expect(signer).toEqual({ publicKey: await keyOf(ana), seat: 0 });
});

test.each([
  ['IndexedDB is missing', 'delete window.indexedDB'],
  ['IndexedDB never answers', 'indexedDB.open = () => ({})'],
  ['storage is full', 'IDBObjectStore.prototype.put = function () { this.transaction.abort(); }'],
  ['WebCrypto is missing', 'delete Crypto.prototype.subtle'],
])('if %s, play goes on unsigned, and an attempt can still be checked', async (_, prepare) => {
  const crew = await atTheLead();
  const ana = await deviceAt(crew, prepare);

  await ana.move('green 9');
  await concede(crew);
  await ana.page.locator('.ending').waitFor();
  await ana.page.goto(urlOf('account/receipts'));
  await ana.sees('your moves here are not signed');
  const { status, words } = await checked(ana, crew);

  expect((await signaturesIn(crew))[0].keys).toEqual([]);
  expect([status, words]).toEqual(['SOUND', expect.stringContaining('has not rewritten')]);
  expectWellBehaved(ana, service);
});

test('if storage fills up later, moves are still signed, and the receipts can be saved', async () => {
  const crew = await atTheLead();
  const ana = await deviceAt(crew);
  const publicKey = await keyOf(ana);
  await ana.page.evaluate(
    'void (IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); })',
  );

  await ana.page.goto(urlOf(`game/${crew.id}`));
  await ana.move('green 9');

  expect(parsed(await receiptsOf(ana))).toContainEqual(
    expect.objectContaining({ signer: { publicKey, seat: 0 } }),
  );
  await ana.sees('Some could not be stored');
});

test('a second device is explained, and settled by its receipts or by accepting its key', async () => {
  const crew = await atTheLead();
  const [phone, laptop] = [await deviceAt(crew), await deviceAt(crew)];
  await phone.move('green 9');
  await finishTrick(crew, 'G1', 'G2');
  await laptop.move('green 8');
  await concede(crew);

  const { status, headline, words } = await checked(phone, crew);
  expect([status, headline]).toEqual(['UNTRUSTED', 'Did you also play on another device?']);
  expect(words).toContain(await keyOf(laptop));
  expect(words).not.toMatch(/forge|altered/i);
  await phone.inspect('check-second-device');

  const accepted = await answerAfter(phone, () => phone.press('Accept this key'));
  expect(accepted.status).toBe('SOUND');
  expect(accepted.words).toContain('A key that you accepted signed 1 move for Player 0 (you).');

  const undone = await answerAfter(phone, () => phone.press('Check without what I added'));
  expect(undone.status).toBe('UNTRUSTED');

  const added = await addReceipts(phone, (await receiptsOf(laptop)).bytes);
  expect(added.status).toBe('SOUND');
  expect(added.words).toContain('made 2 moves, signed by your own device');
});

test("an operator's added key, rewrite or other game shows against the page's own receipts", async () => {
  const crew = await atTheLead();
  const ana = await deviceAt(crew);
  await ana.move('green 9');
  await until(async () =>
    (await stored(ana, 'receipts', '(row) => row.receipt?.entropy')).some(Boolean),
  );
  await receiptsOf(ana);
  for (const seat of [2, 1, 0]) await crew.move(seat, 'CONCEDE');
  const lines = await linesOf(crew);
  await serveAsExport(
    ana,
    rewritten(lines, (entries) => signAnew(entries, entries.length, OPERATORS_KEY)),
  );

  const added = await checked(ana, crew);
  expect(added.status).toBe('UNTRUSTED');
  expect(added.words).toContain(OPERATORS_KEY.publicKey);
  expect(added.words).toContain('someone else made those moves');

  // At the table, the page sees the attempt's end, and keeps its receipt.
  await ana.page.goto(urlOf(`game/${crew.id}`));
  await ana.page.locator('.ending').waitFor();
  await until(async () =>
    (await stored(ana, 'receipts', '(row) => row.receipt?.body')).some((body) =>
      body?.includes('AttemptEnded'),
    ),
  );
  expect(await checked(ana, crew)).toMatchObject({
    status: 'ALTERED',
    headline: 'This record contradicts a receipt',
  });

  await serveAsExport(ana, await linesOf(await atTheLead()));
  expect(await checked(ana, crew)).toMatchObject({
    status: 'UNREADABLE',
    words: expect.stringContaining('another game'),
  });
});

test('an export that stops before the attempt has ended is not passed off as its proof', async () => {
  const crew = await atTheLead();
  const early = await linesOf(crew);
  await concede(crew);
  const ana = new Visitor(await open(urlOf('')));
  await signIn(ana, crew.players[0], '');
  await serveAsExport(ana, early);

  expect((await checked(ana, crew)).headline).toBe('This attempt could not be checked');
});

test.each([
  ['Sign out', 1, 'Sign me out'],
  ['Erase and sign out', 0, 'Erase them'],
])('"%s" leaves %i key, and as many receipts that name it', async (button, count, agreement) => {
  const crew = await atTheLead();
  const ana = await deviceAt(crew);
  await ana.move('green 9');
  await keyOf(ana);

  await ana.page.goto(urlOf('account/devices'));
  await ana.press(button);
  await ana.press(agreement);
  await ana.sees('Your name');

  const signers = await stored(ana, 'receipts', '(row) => row.receipt?.signer');
  expect(await stored(ana, 'keys', '() => "key"')).toHaveLength(count);
  expect(signers.filter(Boolean)).toHaveLength(count);
});

test('a player is signed out, and told, if nothing can be erased', async () => {
  const ana = await deviceAt(await atTheLead(), 'delete window.indexedDB');
  await ana.page.goto(urlOf('account/devices'));

  await ana.press('Erase and sign out');
  await ana.press('Erase them');

  await ana.field('Your name').waitFor();
  await ana.sees('Nothing could be erased');
});

test("over the limit the oldest receipt goes, but not one that names a key, or another account's", async () => {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'src/web/keeping/receipt-store.ts')],
    bundle: true,
    globalName: 'store',
    write: false,
  });
  const { page } = await open(new URL('/healthz', service.url));
  await page.evaluate(`${outputFiles[0].text}; window.store = store`);

  const kept = await page.evaluate(async (limit) => {
    const { keepReceipt, loadReceipts } = window.store;
    const receipt = (signature, more) => ({ body: '{"gameId":"g"}', signature, ...more });
    let now = 0;
    Date.now = () => now++;

    await keepReceipt('ben', receipt('of Ben'));
    await keepReceipt('ana', receipt('names key', { signer: { publicKey: 'k', seat: 0 } }));
    await keepReceipt('ana', receipt('oldest'));
    await new Promise((resolve) => {
      indexedDB.open('crew-table').onsuccess = ({ target: { result } }) => {
        const transaction = result.transaction('receipts', 'readwrite');
        for (let id = 2; id < limit; id++) {
          const row = { playerId: 'ana', id: `${id}`, worth: 0, keptAt: now++ };
          transaction.objectStore('receipts').put({ ...row, receipt: receipt('filler') });
        }
        transaction.oncomplete = resolve;
      };
    });
    await keepReceipt('ana', receipt('newest'));
    await keepReceipt('ana', receipt('newest'));

    const all = await Promise.all(['ana', 'ben'].map(loadReceipts));
    return all.map(({ receipts }) => receipts.map(({ signature }) => signature));
  }, MAX_RECEIPTS);

  expect(kept[0]).toHaveLength(MAX_RECEIPTS);
  expect(kept.flat().filter((name) => name !== 'filler')).toEqual([
    'names key',
    'newest',
    'of Ben',
  ]);
});
