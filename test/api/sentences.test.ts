import { Crew } from '../../harness/crew.ts';
import { useWorld } from '../../harness/world.ts';
import { durationOf } from '../../src/client/duration.ts';
import { withNames } from '../../src/client/names.ts';
import { MAX_SEAT_CHANGES, seatsAt } from '../../src/games/state/seating.ts';
import { addWebhook } from '../support/slow-crew.ts';

const world = useWorld();

async function tableOf(names, rules = { distressSignal: false }) {
  const players = [];
  for (const name of names) players.push(await world.register(name));
  return Crew.seat(players, rules);
}

async function dealt(names = ['Ana', 'Ben', 'Cleo']) {
  const crew = await tableOf(names);
  await crew.deal(['G9 …', 'G1 …', 'G2 …'], 'Y9');
  return crew;
}

async function summariesOf(crew, afterVersion = 0) {
  const { entries } = await crew.players[0].history(crew.id, { afterVersion });
  return entries.flatMap(({ events }) => events.map(({ summary }) => summary));
}

const SENTENCES = ['summary', 'prompt', 'description', 'label'];

function sentencesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    SENTENCES.includes(key) ? [inner] : sentencesIn(inner),
  );
}

test('the prompt and the wait name the player, and come as data', async () => {
  const crew = await dealt();
  await crew.move(0, 'PLAY_CARD G9');

  const { attempt, waiting } = await crew.game();

  expect([attempt.prompt, waiting.summary]).toEqual(
    Array(2).fill('Waiting for Ben to play to trick 1.'),
  );
  expect(attempt.decision).toEqual({
    kind: 'FOLLOW',
    seats: [1],
    taskKey: null,
    trick: 1,
    ledSuit: 'GREEN',
    role: null,
    card: null,
  });
});

test.each([
  [2, 5],
  [3, 11],
  [4, 33],
  [5, 24],
  [5, 27],
  [3, 46],
])('no sentence has a seat number, with %i players in mission %i', async (count, mission) => {
  const crew = await tableOf(['Ana', 'Ben', 'Cleo', 'Dev', 'Eli'].slice(0, count), {});
  const first = await crew.start({ mission });
  const views = await Promise.all(crew.players.map((player) => player.game(crew.id)));
  const last = await crew.playOut();

  const sentences = [...sentencesIn([first, views, last]), ...(await summariesOf(crew))];

  expect(sentences.join(' ')).toMatch(/Ana.*Ben|Ben.*Ana/);
  expect(sentences.filter((sentence) => /seats? \d/i.test(sentence))).toEqual([]);
});

test('history names who had the seat then, and follows a rename', async () => {
  const crew = await dealt();
  const { version, inviteCode } = (await crew.move(0, 'PLAY_CARD G9')).game;
  await crew.move(1, 'PLAY_CARD G1');
  await crew.act(1, 'leaveGame');
  const newcomer = await world.register('Dev');
  await newcomer.mutate('joinGame', { inviteCode });
  await newcomer.mutate('makeMove', { gameId: crew.id, move: { type: 'CONCEDE' } });
  await crew.players[1].mutate('updateAccount', { name: 'Benno' });

  expect(await summariesOf(crew, version)).toEqual([
    'Benno played green 1.',
    'Benno left.',
    'Dev took a seat.',
    'Dev agreed to give up.',
  ]);
});

test('an entry older than the seat changes that are kept names nobody', () => {
  const formerHolders = Array.from({ length: MAX_SEAT_CHANGES }, (_, index) => ({
    version: 1000 - index,
    seat: 1,
    playerId: `p${index}`,
  }));
  const seating = { seats: ['ana', 'ben'], formerHolders };

  expect(seatsAt(seating, 999)).toEqual(['ana', 'p0']);
  expect(seatsAt(seating, 5)).toEqual([null, null]);
});

test('a name stays as it is, whatever it looks like', async () => {
  const crew = await dealt(['Seat 2', '$& <b>', 'שרה']);
  const { version } = await crew.game();
  for (const [seat, card] of ['G9', 'G1', 'G2'].entries())
    await crew.move(seat, `PLAY_CARD ${card}`);

  const played = (await summariesOf(crew, version)).slice(0, 3);

  expect(played).toEqual([
    'Seat\u00a02 played green 9.',
    '$& <b> played green 1.',
    '\u2068שרה\u2069 played green 2.',
  ]);
  expect(withNames(played[0], await crew.game())).toBe(played[0]);
});

test('a loss, and its notice, name both players and give both seats', async () => {
  const crew = await tableOf(['Ana', 'Ben', 'Cleo']);
  await addWebhook(crew.players[2], { kinds: ['ATTEMPT_ENDED'] });
  await crew.deal(['G1 …', 'G9 …', 'G2 …'], 'G2');
  for (const [seat, card] of ['G1', 'G9', 'G2'].entries())
    await crew.move(seat, `PLAY_CARD ${card}`);
  await world.drain();

  const facts = { reason: 'TASK_WON_BY_OTHER', seat: 1, card: 'GREEN_2', owner: 0, token: null };
  const summary = 'Ben won green 2, the task of Ana.';
  expect((await crew.game()).attempt.outcome).toMatchObject({ ...facts, summary });
  expect(JSON.parse(world.network.posts[0].body).data).toMatchObject({
    text: expect.stringContaining(summary),
    seats: ['Ana', 'Ben', 'Cleo'],
    attempt: { decision: null, outcome: facts },
  });
});

test('two missions with the same data have the same description', async () => {
  const missions = await world.anybody.ask(`{ result: missions {
    description taskCount tokens assignment deadZone disruption handover
    specialRules { kind role forCommander among card suit value count afterTrick tricks lastTrick noOtherTrick }
  } }`);
  const told = new Map();

  for (const { description, ...data } of missions) {
    expect(told.get(JSON.stringify(data)) ?? description).toBe(description);
    told.set(JSON.stringify(data), description);
  }
  expect(missions[45].specialRules).toMatchObject([
    { kind: 'ROLE_LEFT_OF_HOLDER', role: 'WINS_ALL_PINK', card: 'PINK_9' },
    { kind: 'WINS_COLOR', role: 'WINS_ALL_PINK', suit: 'PINK', forCommander: false },
  ]);
});

test.each([
  [1, 'a minute'],
  [90, 'an hour and 30 minutes'],
  [1440, 'a day'],
  [1501, 'a day, an hour and a minute'],
  [4320, '3 days'],
  [10080, 'a week'],
  [14400, '10 days'],
])('%i minutes are %s', (minutes, words) => {
  expect(durationOf(minutes)).toBe(words);
});

test('a change of pace is told in such words', async () => {
  const crew = await tableOf(['Ana', 'Ben']);

  const { entries } = await crew.act(0, 'setPace', { pace: { turnMinutes: 1440 } });

  expect(entries[0].events[0].summary).toMatch(/^The pace was set\. After a day, a player/);
});
