import { useWorld } from '../../harness/world.ts';
import { LOG_TABLE } from '../../src/local/tables.ts';
import { Contest, lose } from '../support/contests.ts';
import { exportOf } from '../support/exports.ts';
import { verified } from './python.ts';

const world = useWorld();

const verdictOn = async (crew) => verified(await exportOf(crew.players[0], crew.id));

test.each(['PLANET_NINE', 'DEEP_SEA'])(
  "the Python verifier follows a contest's game of %s",
  async (edition) => {
    const contest = await Contest.organise(world, { edition, missions: [12, 20] });
    const crew = await contest.enter(1);
    await lose(crew, {
      entropy: { commitment: (await crew.game()).nextDealCommitment, value: 'x' },
    });
    await lose(crew);
    await crew.start({ mission: 20 });
    expect(await verdictOn(crew)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('is still sealed'),
    });

    await contest.close();
    expect(await verdictOn(crew)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('gives these deals'),
    });
    expect(verified(await contest.export())).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('a whole contest'),
    });
  },
);

test("it catches a deal that is not the contest's", async () => {
  const contest = await Contest.organise(world);
  const crew = await contest.enter(1);
  const [first] = await world.tables.entries(crew.id);
  const attachments = JSON.stringify({
    ...JSON.parse(first.attachments),
    contestSeed: 'ab'.repeat(32),
  });
  await world.tables.put(LOG_TABLE, { ...first, attachments });
  crew.players[0].transport = world.newInstance();
  await lose(crew);
  await contest.close();

  expect(await verdictOn(crew)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("contest's seed"),
  });
});
