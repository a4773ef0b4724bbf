import { createHash } from 'node:crypto';
import { everything } from '../../harness/documents.ts';
import { refusalOf } from '../../harness/player.ts';
import { testPolicy } from '../../harness/policy.ts';
import { World, useWorld } from '../../harness/world.ts';
import { Contest } from '../support/contests.ts';

const world = useWorld();

const USUAL = { name: 'Cup', players: 3, missions: [5, 2], entries: 3 };
const ownContests = (player) => player.ask('{ result: myContests { id } }');
const codesOf = (player, id) =>
  player.ask(`{ result: contestEntryCodes(contestId: "${id}") ${everything('ContestWithCodes')} }`);

test('four fields make a contest, with a code and a link for each entry', async () => {
  const { made, id, organiser } = await Contest.organise(world, USUAL);

  expect(made.contest).toMatchObject({
    ...USUAL,
    url: `https://crew.example/#/contest/${id}`,
    organiser: { id: organiser.id, name: 'Olga' },
    status: 'OPEN',
    edition: 'PLANET_NINE',
    pace: { allowsTakeBacks: false, turnMinutes: null },
    attemptLimit: null,
    closesAt: '2031-01-01T00:00:00.000Z',
    closedAt: null,
    seed: null,
  });
  expect(new Set(made.entryCodes).size).toBe(3);
  expect(made.entryLinks).toEqual(
    made.entryCodes.map((code) => `https://crew.example/#/enter/${code}`),
  );
});

test('the seed that is opened at the closing is the one that was committed to', async () => {
  const contest = await Contest.organise(world);
  const { seed } = await contest.close();

  expect(createHash('sha256').update(seed, 'hex').digest('hex')).toBe(
    contest.made.contest.commitment,
  );
});

test.each([
  [{ name: ' ' }, 'name must not be blank.'],
  [{ players: 6 }, 'A game has 2 to 5 players, not 6.'],
  [{ missions: [] }, 'missions must name at least one mission.'],
  [{ missions: [1, 51] }, 'Each of missions must be from 1 to 50, not 51.'],
  [{ missions: [4, 2, 4] }, 'missions names mission 4 twice.'],
  [{ entries: 0 }, 'entries must be from 1 to 200, not 0.'],
  [{ entries: 201 }, 'entries must be from 1 to 200, not 201.'],
  [{ attemptLimit: 0 }, 'attemptLimit must be from 1 to 200, not 0.'],
  [{ closesAt: '2030-01-01T00:00:00Z' }, expect.stringContaining('that time has passed')],
  [{ closesAt: '2032-01-01T00:00:01Z' }, expect.stringContaining('in the next 730 days')],
  [{ closesAt: '2030-06-01 12:00' }, expect.stringContaining('with its offset')],
  [{ pace: { allowsTakeBacks: true } }, 'A contest has no take-backs and no call-offs.'],
  [{ pace: { onExpiry: 'MAKE_MOVE' } }, expect.stringContaining('no move is made at a deadline')],
])('%j is refused, and leaves nothing behind', async (changes, message) => {
  const olga = await world.register('Olga');
  const refusal = await refusalOf(olga.mutate('createContest', { ...USUAL, ...changes }));

  expect(refusal).toMatchObject({ code: 'BAD_USER_INPUT', message });
  expect(await world.tables.rows('CONTEST#')).toEqual([]);
});

test('a repeat with the same key gives the same codes, even after the closing time', async () => {
  const input = { ...USUAL, closesAt: '2030-01-02T00:00:00Z', idempotencyKey: 'one' };
  const { organiser, made, id } = await Contest.organise(world, input);
  await world.pass(48 * 60);

  const again = await organiser.mutate('createContest', input);
  const other = await refusalOf(organiser.mutate('createContest', { ...input, entries: 9 }));

  expect(again).toMatchObject({ entryCodes: made.entryCodes, contest: { id, status: 'CLOSED' } });
  expect(other).toMatchObject({ reason: 'IDEMPOTENCY_KEY_REUSED' });
  expect(await ownContests(organiser)).toEqual([{ id }]);
});

test('a repeat finishes a contest whose first try died halfway', async () => {
  const olga = await world.register('Olga');
  const input = { ...USUAL, idempotencyKey: 'one' };
  world.sdk.intercept(
    ({ input }) => input.Item?.pk?.S.startsWith('CONTEST#'),
    () => Promise.reject(new Error('The function died.')),
  );

  expect(await refusalOf(olga.mutate('createContest', input))).toMatchObject({
    code: 'UNAVAILABLE',
  });
  expect(await ownContests(olga)).toEqual([]);

  const { contest } = await olga.mutate('createContest', input);
  expect(await ownContests(olga)).toEqual([{ id: contest.id }]);
});

test('only the organiser can see the codes again, or close the contest', async () => {
  const { organiser, id, made } = await Contest.organise(world);
  const stranger = await world.register('Sam');
  const refused = { code: 'FORBIDDEN', reason: 'NOT_ORGANISER' };

  expect(await codesOf(organiser, id)).toEqual(made);
  expect(await refusalOf(codesOf(stranger, id))).toMatchObject(refused);
  expect(await refusalOf(stranger.mutate('closeContest', { contestId: id }))).toMatchObject(
    refused,
  );
  expect(await refusalOf(codesOf(await organiser.withToken('READ'), id))).toMatchObject({
    reason: 'MISSING_SCOPE',
  });
});

test('a contest is found by its link as a chat passes it on, and by nothing less', async () => {
  const { id, made } = await Contest.organise(world);
  const find = (text) =>
    world.anybody.ask('query ($text: ID!) { result: contest(id: $text) { id } }', { text });

  for (const text of [
    made.contest.url,
    `<${encodeURIComponent(made.contest.url)}>.`,
    id.toUpperCase(),
  ]) {
    expect(await find(text)).toEqual({ id });
  }
  for (const text of [id.slice(0, -1), `ct_${'0'.repeat(24)}`, '']) {
    expect(await refusalOf(find(text))).toMatchObject({ code: 'NOT_FOUND' });
  }
});

test('an account can make 20 contests a day', async () => {
  const limited = await new World().start('limited', testPolicy({ CREW_RATE_LIMIT: 'on' }));
  try {
    const olga = await limited.register('Olga');
    for (let made = 0; made < 20; made++) await olga.mutate('createContest', USUAL);

    expect(await refusalOf(olga.mutate('createContest', USUAL))).toMatchObject({
      code: 'RATE_LIMITED',
      message: expect.stringContaining('20 contests a day'),
    });
  } finally {
    await limited.stop();
  }
});
