import { refusalOf } from '../../harness/player.ts';
import { useWorld } from '../../harness/world.ts';
import { beforeTheLead } from '../support/slow-crew.ts';

const world = useWorld();

const departureOf = (player, { id }) =>
  player.ask(`{ result: departure(gameId: "${id}") { gameId version cause } }`);
const remove = (crew, seat) => crew.act(seat, 'removePlayer', { playerId: crew.players[1].id });

test.each([
  ['LEFT', (crew) => crew.act(1, 'leaveGame')],
  ['REMOVED_BY_HOST', (crew) => remove(crew, 0)],
])('a former player learns the cause %s, whatever has happened since', async (cause, depart) => {
  const crew = await world.crew(3);
  await depart(crew);
  const version = await crew.version();
  await crew.act(0, 'addBot');

  expect(await departureOf(crew.players[1], crew)).toEqual({ gameId: crew.id, version, cause });
});

test('a player who missed the deadline learns that', async () => {
  const crew = await beforeTheLead(world, { turnMinutes: 60, onExpiry: 'OPEN_SEAT' });
  await crew.move(0, 'PLAY_CARD G9');
  await world.live(61);

  expect((await departureOf(crew.players[1], crew)).cause).toBe('TIMED_OUT');
});

test('a player who is back has none, and a stranger cannot tell that the game exists', async () => {
  const [crew, other] = [await world.crew(3), await world.crew(2)];
  const { inviteCode } = await crew.game();
  await crew.act(1, 'leaveGame');
  await crew.players[1].mutate('joinGame', { inviteCode });

  expect((await refusalOf(departureOf(crew.players[1], crew))).code).toBe('NOT_FOUND');
  expect(await refusalOf(departureOf(other.players[0], crew))).toEqual(
    await refusalOf(departureOf(other.players[0], { id: `g_${'0'.repeat(24)}` })),
  );
});
