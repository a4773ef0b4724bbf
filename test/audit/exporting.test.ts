import { createPublicKey, verify } from 'node:crypto';
import { httpEvent } from '../../harness/aws-events.ts';
import { useHandlers } from '../../harness/handlers.ts';
import { longCampaign } from '../../harness/long-campaign.ts';
import { refusalOf } from '../../harness/player.ts';
import { range } from '../../harness/waiting.ts';
import { MAX_EXPORT_CODES } from '../../src/audit/exporting/export-codes.ts';
import { SECRET_CACHED_FOR } from '../../src/audit/signing/keyring.ts';
import { apiHandler } from '../../src/lambda/handlers/api-handler.ts';
import { LOG_TABLE } from '../../src/local/tables.ts';
import { canonicalJson, sha256 } from '../../src/platform/hashing.ts';
import { exportOf, receiptOf, thawed, verdictOn } from '../support/exports.ts';
import { FROZEN_NAMES } from '../support/frozen-logs.ts';

const handlers = useHandlers();

const headerOf = (lines) => JSON.parse(lines[0]);
const openedIn = (lines) =>
  lines.slice(1, -1).flatMap((line) => JSON.parse(line).openings.map(({ value }) => value));
const concede = async (crew) => {
  for (const seat of crew.players.keys()) await crew.move(seat, 'CONCEDE');
};
const codeOf = (crew, seat = 0) => crew.act(seat, 'createExportCode');

test.each(FROZEN_NAMES)(
  'the export of %s verifies, whether or not an attempt is running',
  async (name) => {
    const crew = await thawed(handlers, name);
    const game = await crew.game();

    const verdict = await verdictOn(await exportOf(crew.players[0], crew.id));

    expect(verdict).toMatchObject({
      status: 'SOUND',
      header: { through: game.version },
    });
    const { nextMission, ...logbook } = verdict.header.logbook;
    expect(game.logbook).toMatchObject(game.contest ? logbook : { nextMission, ...logbook });
    expect(verdict.findings.sealedAttempt).toBe(game.attempt.outcome ? null : game.attempt.number);
  },
);

test('the header has the present names of all who had a seat, in ASCII', async () => {
  const crew = await handlers.crew(3);
  await crew.players[1].mutate('updateAccount', { name: 'Zoë 山田 🚀' });
  await crew.players[2].mutate('deleteAccount', { playerId: crew.players[2].id });

  const lines = await exportOf(crew.players[0], crew.id);

  expect(headerOf(lines).players.map(({ name }) => name)).toEqual([
    'Player 0',
    'Zoë 山田 🚀',
    'Deleted player',
  ]);
  expect(lines.join('')).toMatch(/^[ -~]+$/);
  expect((await verdictOn(lines)).status).toBe('SOUND');
});

test('exactly the secrets of ended attempts are opened, and nothing private is there', async () => {
  const crew = await handlers.crew(3);
  const { inviteCode } = await crew.game();
  const seeds = async () =>
    (await handlers.tables.entries(crew.id)).flatMap(
      ({ openings }) => openings?.match(/(?<="value":")[0-9a-f]{64}/g) ?? [],
    );
  const opened = async () => openedIn(await exportOf(crew.players[1], crew.id));

  await crew.start({ mission: 12, idempotencyKey: 'k' });
  expect(await opened()).toEqual([]);

  await concede(crew);
  const afterFirst = await opened();
  expect(afterFirst).toEqual([
    (await seeds())[0],
    ...(await crew.game()).attempt.reveal.hands,
    expect.any(Array),
  ]);

  await crew.deal(['…', '…', '…'], 'Y9');
  expect(await opened()).toEqual(afterFirst);
  await concede(crew);
  const afterChosen = await opened();
  expect(afterChosen).not.toContain((await seeds())[1]);

  await crew.start({ mission: 24 });
  expect(await opened()).toEqual(afterChosen);

  await crew.act(0, 'closeGame');
  const text = (await exportOf(crew.players[1], crew.id)).join();
  expect((await seeds()).map((seed) => text.includes(seed))).toEqual([true, true, false]);
  expect(text).not.toMatch(new RegExp(`${inviteCode.slice(-24)}|keyHash|requestId`));
});

test('a former player gets it up to their leaving, with the attempt that they left still sealed', async () => {
  const crew = await handlers.crew(3);
  await crew.start();
  const { version } = await crew.act(2, 'leaveGame');
  for (const seat of [0, 1]) await crew.move(seat, 'CONCEDE');

  const lines = await exportOf(crew.players[2], crew.id);

  expect(await verdictOn(lines)).toMatchObject({
    header: { through: version, reach: 'UNTIL_LEAVING' },
    findings: { sealedAttempt: 1 },
  });
  expect(openedIn(lines)).toEqual([]);
  expect((await refusalOf(exportOf(await handlers.register(), crew.id))).code).toBe('NOT_FOUND');
  expect((await refusalOf(receiptOf(crew.players[2], crew.id, 1))).code).toBe('NOT_FOUND');
});

describe('an export code', () => {
  test('gives an outsider the ended attempts, until any player revokes it', async () => {
    const crew = await handlers.crew(2);
    const { exportCode, details } = await codeOf(crew, 1);
    await crew.start();
    expect((await refusalOf(exportOf(handlers.anybody, exportCode))).reason).toBe(
      'NO_ATTEMPT_ENDED',
    );
    await concede(crew);
    await crew.start();

    const verdict = await verdictOn(
      await exportOf(handlers.anybody, ` ${exportCode.toUpperCase()} `),
    );
    await crew.act(0, 'revokeExportCode', { codeId: details.id });

    expect(verdict).toMatchObject({
      header: { through: 5, reach: 'ENDED_ATTEMPTS' },
      findings: { attempts: 1, sealedAttempt: null },
    });
    expect((await refusalOf(exportOf(handlers.anybody, exportCode))).code).toBe('NOT_FOUND');
  });

  test('reaches no further than its maker, and is no other code', async () => {
    const crew = await handlers.crew(2);
    const { inviteCode } = await crew.game();
    const { exportCode } = await codeOf(crew, 1);
    await crew.growTo(5);
    await crew.act(1, 'leaveGame');
    crew.players[1] = await handlers.register();

    expect(
      (await refusalOf(crew.players[1].mutate('joinGame', { inviteCode: exportCode }))).code,
    ).toBe('NOT_FOUND');
    expect((await refusalOf(exportOf(handlers.anybody, inviteCode))).code).toBe('NOT_FOUND');
    expect(JSON.stringify(await handlers.tables.rows('EXPORT#'))).not.toContain(
      exportCode.slice(-24),
    );

    await crew.players[1].mutate('joinGame', { inviteCode });
    await crew.growTo(10);
    expect(headerOf(await exportOf(handlers.anybody, exportCode)).through).toBe(5);
  });

  test('is one of 20 at most', async () => {
    const crew = await handlers.crew(2);
    await Promise.all(range(1, MAX_EXPORT_CODES).map(() => codeOf(crew)));

    expect((await refusalOf(codeOf(crew))).reason).toBe('TOO_MANY_EXPORT_CODES');
  });
});

describe('a game of 500 attempts', () => {
  let crew;
  const page = (after, id = crew.id) =>
    crew.players[0].ask(
      `query ($after: String) { result: gameExport(gameId: "${id}", after: $after) { lines next } }`,
      { after },
    );

  beforeAll(async () => {
    crew = await handlers.crew(2);
    await longCampaign(handlers, crew, 500, 0);
  });

  test("comes in pages far under Lambda's limit, which all end at the first page's version", async () => {
    const first = await page(null);
    await crew.start();

    const pages = [first];
    while (pages.at(-1).next && pages.length < 10) pages.push(await page(pages.at(-1).next));

    expect(pages.length).toBeGreaterThan(1);
    for (const each of pages)
      expect(JSON.stringify(JSON.stringify(each)).length).toBeLessThan(3_000_000);
    expect(await verdictOn(pages.flatMap(({ lines }) => lines))).toMatchObject({
      status: 'SOUND',
      findings: { attempts: 500, sealedAttempt: null },
    });
  });

  test('signs no digest that a caller has made up, and takes no cursor of another game', async () => {
    const { next } = await page(null);
    const cursor = JSON.parse(Buffer.from(next, 'base64url').toString());
    const forged = (changes) =>
      Buffer.from(JSON.stringify({ ...cursor, ...changes })).toString('base64url');
    const other = (await crew.players[0].mutate('createGame', { players: 2 })).game.id;

    for (const request of [
      () => page(forged({ digest: '0'.repeat(64) })),
      () => page(forged({ sealing: { from: null, seeds: [] } })),
      () => page(forged({ digest: '\ud800' })),
      () =>
        page(Buffer.from(JSON.stringify(cursor).replace('{', '{"a":1e999,')).toString('base64url')),
      () => page('nonsense'),
      () => page(next, other),
    ]) {
      expect((await refusalOf(request())).message).toMatch(/^after must be/);
    }
  });

  test('takes no cursor once the log has gone another way', async () => {
    const rename = (name) => crew.act(0, 'renameGame', { name });
    const { version } = (await rename('One way')).game;
    const { next } = await page(null);

    await handlers.tables.cutLog(crew.id, version - 1);
    handlers.system.advance(1);
    expect((await rename('Another')).game.version).toBe(version);

    expect((await refusalOf(page(next))).message).toMatch(/^after must be/);
  });
});

test('a log that does not chain is not signed', async () => {
  const crew = await handlers.crew(3);
  const [, second] = await handlers.tables.entries(crew.id);
  await handlers.tables.put(LOG_TABLE, { ...second, body: second.body.replace('2030', '2031') });

  expect((await refusalOf(exportOf(crew.players[0], crew.id))).reason).toBe('LOG_UNREADABLE');
  expect(handlers.logger.lines).toEqual([expect.stringContaining('does not chain')]);
});

test('an entry that the next does not chain to gets no receipt', async () => {
  const crew = await handlers.crew(3);
  const [, second] = await handlers.tables.entries(crew.id);
  await handlers.tables.put(LOG_TABLE, { ...second, body: second.body.replace('2030', '2031') });

  expect((await refusalOf(receiptOf(crew.players[0], crew.id, 2))).reason).toBe('LOG_UNREADABLE');
  expect(handlers.logger.lines).toEqual([expect.stringContaining('the entry after it')]);
});

test('after a rotation, the well-known route has both keys, and old exports and receipts verify', async () => {
  const crew = await handlers.crew(2);
  const [player] = crew.players;
  const [old, receipt] = [await exportOf(player, crew.id), await receiptOf(player, crew.id, 2)];

  handlers.signingSecret = 'another secret';
  handlers.system.advance(SECRET_CACHED_FOR / 1000);
  const fresh = await exportOf(player, crew.id);

  const event = {
    ...httpEvent(),
    rawPath: '/.well-known/crew-keys.json',
    requestContext: { http: { method: 'GET' } },
  };
  const published = JSON.parse(
    (await apiHandler(handlers.resources('api'), {}, () => '')(event)).body,
  ).keys;
  const keys = published.map(({ kid }) => kid);
  const verdicts = [
    await verdictOn(old, { keys }),
    await verdictOn(fresh, { keys, receipts: [receipt] }),
  ];

  expect(verdicts).toMatchObject(
    keys.map((publicKey) => ({ status: 'SOUND', publicKey, isKeyPinned: true })),
  );
  expect(await verdictOn(fresh, { keys: [keys[0]] })).toMatchObject({
    status: 'UNTRUSTED',
    cause: expect.stringContaining('not a pinned key'),
  });

  const { signature, ...statement } = receipt;
  const key = createPublicKey({ key: published[0], format: 'jwk' });
  expect(
    verify(
      null,
      Buffer.from(canonicalJson({ type: 'receipt', ...statement })),
      key,
      Buffer.from(signature, 'hex'),
    ),
  ).toBe(true);
  expect(sha256(receipt.body)).toBe((await player.history(crew.id)).entries[1].hash);
});
