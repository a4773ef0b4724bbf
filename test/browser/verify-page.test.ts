import { readFileSync, readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../harness/folders.ts';
import { longCampaign } from '../../harness/long-campaign.ts';
import { World } from '../../harness/world.ts';
import { reportAsText } from '../../src/audit/report.ts';
import { jwkOf, keyPairOf } from '../../src/audit/signing/signatures.ts';
import { MAX_EXPORT_BYTES } from '../../src/web/verify/messages.ts';
import { exportOf, resigned, verdictOn } from '../support/exports.ts';
import { crewCommand } from '../support/processes.ts';
import { useService } from '../support/service.ts';
import { OPERATORS_KEY, SIGNATURE_FORGERIES, signAnew } from '../support/signature-forgeries.ts';
import { everyKindSigned } from '../support/signed-games.ts';
import { addReceipts, answerAfter, chooseExport, receiptLines, withoutFiles } from './checking.ts';
import { useBrowser } from './browser.ts';
import { Visitor, expectWellBehaved } from './visitor.ts';

const open = useBrowser();
const service = useService();

const FROZEN = join(ROOT, 'test/fixtures/exports');
const MARKUP = '<img src=x onerror=alert(1)>';

let world, game, lines, keys;

beforeAll(async () => {
  world = await new World().start();
  game = await everyKindSigned(world);
  lines = await game.lines();
  keys = [keyPairOf(world.signingSecret).publicKey];
});
afterAll(() => world.stop());

const forged = (change) => resigned(lines, world.signingSecret, change);
const reportOn = async (file, receipts) =>
  reportAsText(await verdictOn(file, { keys, receipts })).join('\n');

/** The page of a service that publishes these keys. */
async function arrive(keySet = JSON.stringify({ keys: keys.map(jwkOf) })) {
  const visitor = new Visitor(await open(new URL('/verify', service.url)));
  await visitor.page.route('**/crew-keys.json', (route) => route.fulfill({ body: keySet }));
  return visitor;
}

test.each(readdirSync(FROZEN).flatMap((name) => /^(.*)-keys\.json$/.exec(name)?.[1] ?? []))(
  'the frozen export %s gets the very report that the command prints',
  async (name) => {
    const [file, keySet, receipts] = ['.jsonl', '-keys.json', '-receipts.jsonl'].map((ending) =>
      join(FROZEN, name + ending),
    );
    const command = crewCommand(['verify', file, '--key', keySet, '--receipts', receipts], {
      XDG_CONFIG_HOME: service.dataDir,
    });
    const visitor = await arrive(readFileSync(keySet, 'utf8'));

    await chooseExport(visitor, readFileSync(file));
    const { status, report, words } = await addReceipts(visitor, readFileSync(receipts));

    expect([status, withoutFiles(`${report}\n`)]).toEqual([
      'SOUND',
      withoutFiles((await command.ended).stdout),
    ]);
    expect(words).not.toMatch(/seat \d|entr(y|ies)|entropy|undefined|null/i);
    expectWellBehaved(visitor, service);
  },
);

test("each forged signature is ALTERED, with the command's report", async () => {
  const visitor = await arrive();

  for (const { what, apply } of SIGNATURE_FORGERIES) {
    const file = forged((entries) => apply(entries, game.at));
    const { status, report } = await chooseExport(visitor, file);

    expect([what, status, report]).toEqual([what, 'ALTERED', await reportOn(file)]);
  }
  await visitor.sees('This record has been changed or damaged');
  await visitor.inspect('verify-altered');
});

test("an operator's added key shows once the player's receipts are added", async () => {
  const file = forged((entries) => {
    for (let version = game.at.afterTakeBack; version <= entries.length; version++)
      signAnew(entries, version, OPERATORS_KEY);
  });
  const all = await game.receiptsOf(0);
  const namingKey = all.filter(({ signer }) => signer);
  const visitor = await arrive();

  expect((await chooseExport(visitor, file)).status).toBe('SOUND');
  const strange = await addReceipts(visitor, receiptLines(namingKey));
  expect([strange.status, withoutFiles(strange.report)]).toEqual([
    'UNTRUSTED',
    await reportOn(file, namingKey),
  ]);
  expect(strange.words).toContain('This key signed 2 moves for Player 0, in attempt 1');

  const { status, headline } = await addReceipts(visitor, receiptLines(await game.receiptsOf(2)));
  expect([status, headline]).toEqual(['ALTERED', 'This record contradicts a receipt']);
});

test('a signature that the operator has stripped is pointed out', async () => {
  const visitor = await arrive();
  await chooseExport(
    visitor,
    forged((entries) => delete entries.at(-1).body.command.signed),
  );
  const namingKey = (await game.receiptsOf(2)).filter(({ signer }) => signer);

  const { status, headline, words } = await addReceipts(visitor, receiptLines(namingKey));

  expect([status, headline]).toEqual(['SOUND', expect.stringContaining('not signed')]);
  expect(words).toContain('Player 2 has a device that signs, yet the record shows 1 move');
});

test('UTF-16, byte-order marks and CRLF make no difference', async () => {
  const text = `${lines.join('\r\n')}\r\n`;
  const visitor = await arrive();
  const expected = await reportOn(lines);

  for (const mark of ['', '\ufeff']) {
    const littleEndian = Buffer.from(mark + text, 'utf16le');
    const bigEndian = Buffer.from(littleEndian).swap16();
    for (const bytes of [Buffer.from(mark + text), littleEndian, bigEndian])
      expect((await chooseExport(visitor, bytes)).report).toBe(expected);
  }
  const receipts = await game.receiptsOf(0);
  const inUtf16 = Buffer.from(`\ufeff${receiptLines(receipts).join('\r\n')}`, 'utf16le');
  expect(withoutFiles((await addReceipts(visitor, inUtf16)).report)).toBe(
    await reportOn(lines, receipts),
  );
});

test('a dropped file is checked, its names stay text, and it is sent nowhere', async () => {
  const file = forged((_, header) => {
    header.gameName = MARKUP;
    header.players[0].name = `\u202e${MARKUP}`;
  });
  const visitor = await arrive();
  const { page } = visitor;
  await visitor.inspect('verify-empty');
  const requests = [];
  page.on('request', (sent) => requests.push(`${sent.method()} ${new URL(sent.url()).pathname}`));

  const { status, words, report } = await answerAfter(visitor, async () => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'game.jsonl'));
      return transfer;
    }, file.join('\n'));
    await page.dispatchEvent('h1', 'drop', { dataTransfer });
  });

  expect(status).toBe('SOUND');
  expect(words).toContain(`played by ${MARKUP}, Player 1 and Player 2`);
  expect(words + report).not.toContain('\u202e');
  expect(await page.locator('main img').count()).toBe(0);
  expect(requests).toEqual(['GET /.well-known/crew-keys.json', 'GET /assets/built/verifier.js']);
  await visitor.sees('does not trust this page');
  await visitor.unfold('The full report');
  await visitor.inspect('verify-sound');
  expectWellBehaved(visitor, service);
});

test("another service's export is UNTRUSTED, and nothing is said to be proved", async () => {
  const visitor = new Visitor(await open(new URL('/verify', service.url)));

  const { status, headline, words } = await chooseExport(visitor, lines);

  expect([status, headline]).toEqual(['UNTRUSTED', 'This service does not vouch for this record']);
  expect(words).not.toContain('What was proved');
  await visitor.inspect('verify-untrusted');
});

test('a file that cannot be checked says why, and what to do', async () => {
  const visitor = await arrive();
  const newer = [JSON.stringify({ type: 'crew-export', format: 2 })];
  const elsewhere = await everyKindSigned(world);
  const expectAnswer = (answer, status, words) =>
    expect(answer).toMatchObject({ status, words: expect.stringContaining(words) });

  expectAnswer(await chooseExport(visitor, Buffer.alloc(0)), 'UNREADABLE', 'not the export');
  expectAnswer(await chooseExport(visitor, ['hello']), 'UNREADABLE', 'Download the export');
  expectAnswer(await chooseExport(visitor, newer), 'UNREADABLE', 'newer version');
  expectAnswer(await chooseExport(visitor, lines.slice(0, -1)), 'ALTERED', 'interrupted');

  for (const [receipts, words] of [
    [['hello'], 'Line 1 of receipts.jsonl is no receipt'],
    [[''], 'holds no receipt'],
    [receiptLines(await elsewhere.receiptsOf(0)), 'None of the receipts'],
  ]) {
    await chooseExport(visitor, lines);
    expectAnswer(await addReceipts(visitor, receipts), 'UNREADABLE', words);
  }
  await visitor.inspect('verify-unreadable');
  const again = await answerAfter(visitor, () => visitor.press('Check without what I added'));
  expect(again.status).toBe('SOUND');

  const huge = join(service.dataDir, 'huge.jsonl');
  writeFileSync(huge, '');
  truncateSync(huge, MAX_EXPORT_BYTES + 1);
  const choose = () => visitor.page.getByLabel('Choose an export').setInputFiles(huge);
  expectAnswer(await answerAfter(visitor, choose), 'UNREADABLE', 'larger than 100 MB');
});

test.each(['crew-keys.json', 'verifier.js'])(
  'without %s there is no verdict, and the check can be tried again',
  async (name) => {
    const visitor = await arrive();
    await visitor.page.route(`**/${name}`, (route) => route.abort(), { times: 1 });

    const answer = chooseExport(visitor, lines);
    await visitor.sees('The check could not be run');
    await visitor.press('Try again');

    expect((await answer).status).toBe('SOUND');
  },
);

test('a long campaign is checked in a worker, with progress', async () => {
  const crew = await world.crew(4);
  await longCampaign(world, crew, 60, Infinity);
  const file = await exportOf(crew.players[0], crew.id);
  const visitor = await arrive();
  await visitor.page.evaluate(() => {
    window.shares = new Set();
    new MutationObserver(() =>
      window.shares.add(document.querySelector('progress')?.value),
    ).observe(document.body, { subtree: true, attributes: true });
  });

  const [{ report }] = await Promise.all([
    chooseExport(visitor, file),
    visitor.page.waitForEvent('worker'),
  ]);

  expect(report).toBe(await reportOn(file));
  const shares = await visitor.page.evaluate('[...shares]');
  expect(shares.filter((share) => share > 0 && share < 1).length).toBeGreaterThan(1);
});
