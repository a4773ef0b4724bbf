import { join } from 'node:path';
import { createClient } from '../../src/client/index.ts';
import { Contest, lose } from '../support/contests.ts';
import { crewCommand } from '../support/processes.ts';
import { useService } from '../support/service.ts';

const service = useService({ withoutProjector: false });
const at = (path) => new URL(path, service.url);

test('crew export takes the link with no token, and crew verify trusts it at the first use', async () => {
  const contest = await Contest.organise(service);
  await lose(await contest.enter(2));
  const home = { HOME: join(service.dataDir, 'home') };
  const exporting = () =>
    crewCommand(['export', `<${contest.made.contest.url}>`], { ...home, CREW_URL: service.url });

  expect(await exporting().ended).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('still open'),
  });

  await contest.close();
  const verifying = crewCommand(['verify', '-', '--json'], home);
  exporting().child.stdout.pipe(verifying.child.stdin);

  expect(JSON.parse((await verifying.ended).stdout)).toMatchObject({
    status: 'SOUND',
    contestId: contest.id,
    standings: [{ entry: 2, attempts: [{ result: 'LOST' }] }],
  });
});

test('REST gives the export as one file, and 304 for standings that have not changed', async () => {
  const contest = await Contest.organise(service);
  const crew = await contest.enter(1);
  const standings = async (etag) => {
    await service.runtime.settled();
    return fetch(at(`/v1/contests/${contest.id}/standings`), {
      headers: etag && { 'if-none-match': etag },
    });
  };

  const etag = (await standings()).headers.get('etag');
  expect((await standings(etag)).status).toBe(304);
  await crew.start();
  expect((await standings(etag)).status).toBe(200);

  await contest.close();
  const file = await fetch(at(`/v1/contests/${contest.id}/export-file`));
  expect(file.headers.get('content-disposition')).toBe(
    `attachment; filename="${contest.id}.jsonl"`,
  );
  expect(await file.text()).toBe(`${(await contest.export()).join('\n')}\n`);
});

test('the SDK makes a contest, enters it and reads the best crews', async () => {
  const clientOf = async (name) =>
    createClient({ url: service.url, token: (await service.register(name)).token });
  const olga = await clientOf('Olga');

  const { contest, entryCodes } = await olga.createContest({
    name: 'Cup',
    players: 2,
    missions: [7],
    entries: 3,
  });
  for (const entryCode of entryCodes) await (await clientOf('Host')).createGame({ entryCode });

  expect(
    await createClient({ url: service.url }).contestStandings({ id: contest.id, first: 2 }),
  ).toMatchObject([
    { rank: 1, entry: 1, players: [{ name: 'Host' }] },
    { rank: 1, entry: 2 },
  ]);
});
