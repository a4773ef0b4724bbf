import { startOfDay } from '../../src/web/account/time-zones.ts';
import { chaptersOf } from '../../src/web/game/history/chapters.ts';
import { routeOf } from '../../src/web/routes.ts';
import { useWorld } from '../../harness/world.ts';
import { beforeTheLead } from '../support/slow-crew.ts';
import { granted, play } from '../support/take-backs.ts';

const world = useWorld();

test.each([
  ['2030-01-10', 'Asia/Tokyo', '2030-01-09T15:00'],
  ['2030-01-10', 'UTC', '2030-01-10T00:00'],
  ['2030-01-10', 'Asia/Kathmandu', '2030-01-09T18:15'],
  ['2030-03-10', 'America/Los_Angeles', '2030-03-10T08:00'],
  ['2030-10-06', 'Australia/Sydney', '2030-10-05T14:00'],
  // The clocks skip midnight, so the day begins at one.
  ['2030-09-08', 'America/Santiago', '2030-09-08T04:00'],
  ['2030-03-31', 'Asia/Beirut', '2030-03-30T22:00'],
])('%s begins in %s at %s UTC', (day, zone, instant) => {
  expect(startOfDay(day, zone)).toEqual(new Date(`${instant}Z`));
});

test.each([
  ['#/watch/g_1_2).', { page: 'WATCH', spectatorCode: 'g_1_2' }],
  ['#/account/notices.', { page: 'ACCOUNT', section: 'notices' }],
  ['#/account/nothing', { page: 'ACCOUNT' }],
])('%s opens its page', (hash, route) => {
  expect(routeOf(hash)).toEqual(route);
});

test('the playback shows a trick as it was, and then as it was played again after a take-back', async () => {
  const crew = await beforeTheLead(world);
  await play(crew, 'G9 G1 G2 G8 P1 P3');
  await granted(crew, 1);
  await play(crew, 'P2');

  const { entries } = await crew.players[0].history(crew.id);
  const tricks = chaptersOf(entries).flatMap(({ trick }) => trick ?? []);

  expect(
    tricks.map(({ number, plays, winner }) => [
      number,
      plays.map(({ card }) => card).join(' '),
      winner,
    ]),
  ).toEqual([
    [1, 'GREEN_9 GREEN_1 GREEN_2', 0],
    [2, 'GREEN_8 PINK_1 PINK_3', 0],
    [2, 'GREEN_8 PINK_2', null],
  ]);
});
