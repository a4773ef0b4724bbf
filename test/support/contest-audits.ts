import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keyPairOf } from '../../src/audit/signing/signatures.ts';
import { verify } from '../../src/cli/verify.ts';
import { Contest, lose, substitute, win } from './contests.ts';
import { exportOf, receiptOf, resigned } from './exports.ts';
import { runCommand } from './run-command.ts';

/** A closed contest of two crews, with its export and what the crews kept from before the closing. */
export async function closedContest(world) {
  const contest = await Contest.organise(world, { name: 'Cup', entries: 5, attemptLimit: 3 });
  const [loser, winner] = [await contest.enter(1), await contest.enter(3, { name: 'Owls' })];
  await lose(winner);
  await win(world, winner);
  await lose(loser);
  await lose(loser);
  await substitute(loser, 2, await world.register('Newcomer'));
  await lose(loser);
  await winner.start();

  const receipts = [await receiptOf(loser.players[0], loser.id, await loser.version())];
  const early = await exportOf(winner.players[0], winner.id);
  const losersOwn = await exportOf(loser.players[0], loser.id);
  await contest.close();
  const whole = await contest.export();
  return { contest, winner, loser, receipts, early, losersOwn, whole };
}

/** Someone who runs `crew verify` on files, with the world's key pinned. */
export function auditorIn(world) {
  let files = 0;

  function saved(content) {
    const path = join(world.dataDir, `${++files}.jsonl`);
    writeFileSync(path, Array.isArray(content) ? `${content.join('\n')}\n` : content);
    return path;
  }

  const pin = () => ['--key', keyPairOf(world.signingSecret).publicKey];
  const held = (all) => ['--receipts', saved(all.map((receipt) => JSON.stringify(receipt)))];
  const reportOn = (lines, ...args) => runCommand(verify, [saved(lines), ...pin(), ...args]);
  const verdictOn = async (lines, ...args) =>
    JSON.parse((await reportOn(lines, '--json', ...args)).stdout);

  const rewritten = (game, change) => resigned(game, world.signingSecret, change);

  return { saved, pin, held, reportOn, verdictOn, rewritten };
}

export const altered = (cause) => ({ status: 'ALTERED', cause: expect.stringContaining(cause) });
export const isDeal = ({ body }) => body.command.type === 'StartAttempt';
