import { execFile } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Crew } from '../../harness/crew.ts';
import { ROOT } from '../../harness/folders.ts';
import { useHandlers } from '../../harness/handlers.ts';
import { exportCommand } from '../../src/cli/export.ts';
import { sha256 } from '../../src/platform/hashing.ts';
import { exportOf, reseal, resigned, signersOf, thawed, verdictOn } from '../support/exports.ts';
import { FROZEN_NAMES } from '../support/frozen-logs.ts';
import { runCommand } from '../support/run-command.ts';
import { SAVINGS } from '../support/savings.ts';
import { useService } from '../support/service.ts';
import { SCRIPT, pinsFor, python, verified } from './python.ts';

const handlers = useHandlers();

function refusal(cause, status = 1) {
  return { status, stdout: '', stderr: expect.stringContaining(cause) };
}

async function expectAgreement(crew) {
  const lines = await exportOf(crew.players[0], crew.id);
  const { header, head, publicKey, findings } = await verdictOn(lines);
  const isSealed = (attempt) => attempt === findings.sealedAttempt;
  const ended = (attempts) => String(attempts.filter((attempt) => !isSealed(attempt)).length);

  const { status, stdout, stderr } = verified(lines);

  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(Object.fromEntries(stdout.split('\n').map((line) => line.split(': ')))).toMatchObject({
    entries: String(header.through),
    head,
    key: publicKey,
    'deals with entropy': ended(findings.deals.unvouchedEntropy),
    'deals without entropy': ended(findings.deals.noEntropy),
    'deals chosen': ended(findings.deals.chosen),
    'deals still sealed': findings.sealedAttempt === null ? '0' : '1',
  });
  expect(stdout.match(/(?<=^changed hands: ).*/gm) ?? []).toEqual(
    findings.handovers.map(
      ({ seat, attempt, from, to }) =>
        `seat ${seat} in attempt ${attempt}, from '${from}' to '${to}'`,
    ),
  );
}

async function expectBothToRefuse(lines, cause) {
  expect(verified(lines)).toMatchObject(refusal(cause));
  expect(await verdictOn(lines)).toMatchObject({ status: 'ALTERED' });
}

/** Mission 12 with two players' entropy, conceded, and then an attempt that is still running. */
async function shortGame(players, rules) {
  const crew = await Crew.form(handlers.transport, players, rules);
  const { nextDealCommitment: commitment } = await crew.game();
  await crew.act(1, 'contributeEntropy', { entropy: { commitment, value: 'größe "🚀"' } });
  await crew.start({ mission: 12, entropy: { commitment, value: 'tea' } });
  for (const seat of crew.players.keys()) await crew.move(seat, 'CONCEDE');
  await crew.start();
  return crew;
}

function forged(lines, change) {
  return resigned(lines, sha256('the operator'), (entries) => {
    const events = entries.flatMap(({ body }) => body.events);
    change({ entries, first: (wanted) => events.find(({ type }) => type === wanted) });
  });
}

describe('the Python verifier agrees with crew verify on the chain and the deals', () => {
  test.each(FROZEN_NAMES)('of %s', async (name) => {
    await expectAgreement(await thawed(handlers, name));
  });

  test.each([
    [2, false],
    [2, true],
    [3, true],
    [4, false],
    [5, false],
  ])('of mission 12 for %i players, with challengeDeck %s', async (players, challengeDeck) => {
    await expectAgreement(await shortGame(players, { challengeDeck }));
  });
});

describe('the Python verifier', () => {
  let lines;
  beforeAll(async () => {
    const crew = await shortGame(3);
    lines = await exportOf(crew.players[0], crew.id);
  });

  test.each(Object.entries(SAVINGS))('reads an export and keys saved with %s', (_, save) => {
    const [file, keys] = ['format-1.jsonl', 'format-1-keys.json'].map((name) =>
      join(ROOT, 'test/fixtures/exports', name),
    );
    const savedKeys = join(handlers.dataDir, 'keys.json');
    writeFileSync(savedKeys, save(readFileSync(keys, 'utf8')));

    expect(python(save(readFileSync(file, 'utf8')), ['-', '--key', savedKeys])).toMatchObject({
      status: 0,
      stdout: python('', [file, '--key', keys]).stdout,
    });
  });

  test('calls a file sound only under a pinned key', () => {
    const own = forged(lines, () => undefined).join('\n');

    expect(python(own)).toMatchObject(refusal('add --key', 3));
    expect(python(own, ['-', ...pinsFor(lines)])).toMatchObject(refusal('Untrusted', 3));
    expect(python(own, ['-', '--key', 'abc'])).toMatchObject(refusal('is no key', 2));
  });

  describe('beside a running service', () => {
    const service = useService();
    let env;
    let file;

    beforeAll(async () => {
      const crew = await service.crew(3);
      env = { XDG_CONFIG_HOME: service.dataDir };
      file = join(service.dataDir, 'game.jsonl');
      const caller = { ...env, CREW_URL: service.url, CREW_TOKEN: crew.players[0].token };
      writeFileSync(file, (await runCommand(exportCommand, [crew.id], caller)).stdout);
    });

    test("takes the service's URL as a key", async () => {
      const args = [...SCRIPT, file, '--key', service.url];

      const { stdout } = await promisify(execFile)('python3', args, {
        env: { PATH: process.env.PATH },
      });

      expect(stdout).toMatch(/^Sound/);
    });

    test("trusts what crew export has remembered, but no other service's key and no revoked one", () => {
      const exported = readFileSync(file, 'utf8').trimEnd().split('\n');
      const foreign = forged(exported, () => undefined);
      const knownKeys = join(service.dataDir, 'crew/known-keys');
      appendFileSync(knownKeys, `key http://127.0.0.1:4000 ${signersOf(foreign)[0]}\n`);

      expect(python('', [file], env).status).toBe(0);
      expect(python(foreign.join('\n'), ['-'], env).status).toBe(3);

      appendFileSync(knownKeys, `revoked ${signersOf(exported)[0]}\n`);
      expect(python('', [file], env).status).toBe(3);
    });
  });

  test('tells what is no export from an altered one', () => {
    expect(python('{"hello":1}\n')).toMatchObject(refusal('header of an export', 2));
    expect(python('', [join(ROOT, 'no-such-export')])).toMatchObject(refusal('No such file', 2));
  });

  test.each([
    ['a changed name', 0, 'Player 1', 'Player 7', 'not those that were signed'],
    ['a changed entry', 2, '2030-', '2031-', 'does not chain'],
    ['a changed opening', 5, 'ROCKET_4', 'ROCKET_3', 'fits no seal'],
    ['a changed signature', -1, /(?<="signature":"\w{64})\w{8}/, '00000000', 'is not valid'],
  ])('refuses %s', async (_what, index, text, replacement, cause) => {
    const altered = lines.with(index, lines.at(index).replace(text, replacement));

    await expectBothToRefuse(altered, cause);
  });

  test('refuses a cut and a dropped line', async () => {
    await expectBothToRefuse(lines.slice(0, -1), 'cut short');
    await expectBothToRefuse(lines.toSpliced(-2, 1), 'entries are missing');
  });

  test('accepts a log that is hashed and signed anew, if nothing in it has changed', () => {
    expect(verified(forged(lines, () => undefined))).toMatchObject({ status: 0, stderr: '' });
  });

  test.each([
    ['a stacked deal', ({ first }) => first('CardsDealt').hands.reverse(), 'the hands do not'],
    ['other entropy', ({ first }) => (first('EntropyContributed').value = 'x'), 'the hands do not'],
    ['other tasks', ({ first }) => first('TasksDrawn').tasks.reverse(), 'the tasks do not'],
    [
      'other lots',
      ({ entries, first }) => reseal(entries, first('LotsCast').lots, (lots) => lots.toReversed()),
      'the lots do not',
    ],
    [
      'another seed',
      ({ entries, first }) => reseal(entries, first('SeedCommitted').seed, sha256),
      'does not match its commitment',
    ],
    ['a seed held back', ({ entries }) => entries[0].openings.pop(), 'lacks an opening'],
  ])('refuses %s, though hashed and signed anew', async (_what, change, cause) => {
    await expectBothToRefuse(forged(lines, change), cause);
  });
});
