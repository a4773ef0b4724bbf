import { refusalOf } from '../../harness/player.ts';
import { answersTo, backUp, crewIn, restoreTo, storedLog, useWorlds } from '../support/backups.ts';
import { deepSeaCrew } from '../support/deep-sea-crew.ts';
import { concede, keepSecrets, playCard, startClock } from '../support/deep-sea-games.ts';
import { exportOf, verdictOn } from '../support/exports.ts';

const newWorld = useWorlds();

/** Restores a backup of the crew's game to an empty service, some seconds after it was taken. */
async function moved(old, crew, seconds = 0) {
  await old.drain();
  const fresh = await newWorld();
  fresh.system.advance((old.now - fresh.now) / 1000 + seconds);

  const backup = await backUp(old);
  expect(backup.faults).toEqual([]);
  expect(await restoreTo(fresh, backup)).toMatchObject({ restored: 1, faults: [] });
  return { fresh, restored: crewIn(fresh, crew) };
}

const verdictFor = async (crew) => verdictOn(await exportOf(crew.players[0], crew.id));
const outcomeIn = async (crew) => (await crew.game()).attempt.outcome;

test('a hidden prediction stays hidden through a restore, and still decides the attempt', async () => {
  const old = await newWorld();
  const crew = await deepSeaCrew(old);
  await keepSecrets(crew, 13);

  const { fresh, restored } = await moved(old, crew);
  await fresh.pass(0);

  const predictionFor = async (seat) => (await restored.game(seat)).attempt.tasks[0].prediction;
  expect(await answersTo(restored)).toEqual(await answersTo(crew));
  expect(await storedLog(fresh, crew.id)).toEqual(await old.tables.entries(crew.id));
  expect([await predictionFor(0), await predictionFor(1)]).toEqual([13, null]);

  await restored.playOut();
  expect((await outcomeIn(restored)).summary).toContain('had predicted 13');
  expect(await verdictFor(restored)).toMatchObject({ status: 'SOUND' });
});

test('tasks that were lost before a backup can be kept after its restore', async () => {
  const old = await newWorld();
  const crew = await deepSeaCrew(old, 2);
  const keysIn = ({ game }) => game.attempt.tasks.map(({ key }) => key);
  const lost = keysIn(await crew.start({ mission: 22 }));
  await concede(crew);

  const { restored } = await moved(old, crew);

  expect(keysIn(await restored.start({ mission: 22, keepTasks: true }))).toEqual(lost);
  await concede(restored);
  expect(await verdictFor(restored)).toMatchObject({
    status: 'SOUND',
    findings: { keptTasks: [2] },
  });
});

describe("a mission's clock with 110 seconds left at the backup", () => {
  async function restoredAfter(seconds) {
    const old = await newWorld();
    const crew = await deepSeaCrew(old, 3, { realTime: true });
    await startClock(old, crew);
    return moved(old, crew, seconds);
  }

  async function expectTimeUp(crew) {
    expect(await outcomeIn(crew)).toMatchObject({ won: false, reason: 'TIME_UP' });
    expect(await verdictFor(crew)).toMatchObject({
      status: 'SOUND',
      findings: { timedAttempts: [1], sealedAttempt: null },
    });
  }

  test('runs on after a prompt restore, and ends when it always would have', async () => {
    const { fresh, restored } = await restoredAfter(50);

    await fresh.pass(0);
    await fresh.pass(59 / 60);
    await playCard(restored);
    expect(await outcomeIn(restored)).toBeNull();

    await fresh.pass(1 / 60);
    await expectTimeUp(restored);
  });

  test('ends the attempt at the first sweep after a late restore', async () => {
    const { fresh, restored } = await restoredAfter(3600);

    await fresh.pass(0);

    await expectTimeUp(restored);
  });

  test('refuses a card that comes before that sweep', async () => {
    const { restored } = await restoredAfter(3600);

    expect(await refusalOf(playCard(restored))).toMatchObject({ reason: 'TIME_UP' });
    await expectTimeUp(restored);
  });
});
