import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { canonicalJson, sha256 } from '../../src/platform/hashing.ts';
import { Crew } from '../support/crew.ts';
import { exportOf, resigned, thawed, verdictOn } from '../support/exports.ts';
import { ROOT, removeFolder, temporaryFolder } from '../support/folders.ts';
import { FROZEN_NAMES } from '../support/frozen-logs.ts';
import { useHandlers } from '../support/handlers.ts';

const handlers = useHandlers();

function python(input, file = '-') {
  const args = ['-I', join(ROOT, 'examples/verify.py'), file];
  return spawnSync('python3', args, { input, encoding: 'utf8', timeout: 60_000 });
}

const verified = (lines) => python(`${lines.join('\n')}\n`);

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
    "key (the file's own)": publicKey,
    'deals with entropy': ended(findings.deals.unvouchedEntropy),
    'deals without entropy': ended(findings.deals.noEntropy),
    'deals chosen': ended(findings.deals.chosen),
    'deals still sealed': findings.sealedAttempt === null ? '0' : '1',
  });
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

/** Puts another value under a seal, with an opening that fits. */
function reseal(entries, seal, change) {
  const openings = entries.flatMap((entry) => entry.openings);
  const opening = openings.find((each) => sha256(canonicalJson(each)) === seal.sealed);
  opening.value = change(opening.value);
  seal.sealed = sha256(canonicalJson(opening));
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

  test('reads a file as PowerShell saves it', () => {
    const folder = temporaryFolder();
    const file = join(folder, 'game.jsonl');
    writeFileSync(file, `\ufeff${lines.join('\r\n\r\n')}\r\n`, 'utf16le');

    const { status, stdout } = python('', file);
    removeFolder(folder);

    expect({ status, stdout }).toEqual({ status: 0, stdout: verified(lines).stdout });
  });

  test('tells what is no export from an altered one', () => {
    expect(python('{"hello":1}\n')).toMatchObject(refusal('header of an export', 2));
    expect(python('', join(ROOT, 'no-such-export'))).toMatchObject(refusal('No such file', 2));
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
