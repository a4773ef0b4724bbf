import { useHandlers } from '../../harness/handlers.ts';
import { refusalOf } from '../../harness/player.ts';
import { HANDS, dealOf, deepSeaCrew } from '../support/deep-sea-crew.ts';

const handlers = useHandlers();

const { hands } = dealOf(HANDS);

const crewOf = (edition) => (edition === 'DEEP_SEA' ? deepSeaCrew(handlers, 3) : handlers.crew(3));

test.each([
  ['DEEP_SEA', { challengeDeck: true }, 'rules.challengeDeck is not part of Mission Deep Sea'],
  ['DEEP_SEA', { handoverAlways: true }, 'rules.handoverAlways is not part of Mission Deep Sea'],
  ['PLANET_NINE', { realTime: true }, 'rules.realTime is not part of Planet Nine'],
  [null, { realTime: true }, 'rules.realTime is not part of Planet Nine'],
])('a game of %s with the rules %j is refused', async (edition, rules, cause) => {
  const [host] = (await handlers.crew(2)).players;

  const refusal = await refusalOf(host.mutate('createGame', { players: 3, edition, rules }));

  expect(refusal).toMatchObject({
    code: 'BAD_USER_INPUT',
    message: expect.stringContaining(cause),
  });
});

test.each([
  ['DEEP_SEA', { custom: { taskCount: 3 } }, 'custom.taskCount'],
  ['DEEP_SEA', { custom: { difficulty: 3, taskCount: 3 } }, 'custom.taskCount'],
  ['DEEP_SEA', { custom: { difficulty: 3, tokens: ['FIRST'] } }, 'custom.tokens'],
  ['DEEP_SEA', { custom: { difficulty: 3, deadZone: true } }, 'custom.deadZone'],
  ['DEEP_SEA', { custom: { difficulty: 3, disruption: 2 } }, 'custom.disruption'],
  [
    'DEEP_SEA',
    { custom: { difficulty: 3, assignment: 'COMMANDER_DECISION' } },
    'custom.assignment',
  ],
  ['DEEP_SEA', { custom: { difficulty: 36 } }, 'custom.difficulty'],
  ['DEEP_SEA', { custom: {} }, 'custom.difficulty'],
  ['DEEP_SEA', { deal: { hands, tasks: ['PINK_3'] } }, 'deal.tasks'],
  ['DEEP_SEA', { deal: { hands, taskKeys: ['pink-33'] } }, 'deal.taskKeys'],
  ['DEEP_SEA', { deal: { hands, taskKeys: Array(5000).fill('pink-3') } }, 'deal.taskKeys'],
  ['DEEP_SEA', { keepTasks: true }, 'keepTasks'],
  ['PLANET_NINE', { custom: { difficulty: 3 } }, 'custom.difficulty'],
  ['PLANET_NINE', { custom: { taskCount: 1, communication: 'RAPTURE' } }, 'custom.communication'],
  ['PLANET_NINE', { custom: { taskCount: 1, assignment: 'FREE' } }, 'custom.assignment'],
  ['PLANET_NINE', { custom: {} }, 'custom.taskCount'],
  ['PLANET_NINE', { deal: { hands, taskKeys: ['pink-3'] } }, 'deal.taskKeys'],
  ['PLANET_NINE', { keepTasks: true }, 'keepTasks'],
])('deal %# of %s is refused by the name of its field', async (edition, input, field) => {
  const crew = await crewOf(edition);

  const { code, message } = await refusalOf(crew.start(input));

  expect(['BAD_USER_INPUT', 'WRONG_STATE']).toContain(code);
  expect(message).toContain(field);
  expect(await crew.version()).toBe(3);
});

test.each([
  ['DEEP_SEA', { type: 'TAKE_TASK', card: 'PINK_3' }, 'move.card'],
  ['DEEP_SEA', { type: 'TAKE_TASK' }, 'move.taskKey'],
  ['DEEP_SEA', { type: 'TAKE_TASK', card: 'PINK_3', taskKey: 'pink-3' }, 'move.taskKey'],
  ['DEEP_SEA', { type: 'TAKE_TASK', taskKey: 'x'.repeat(9000) }, 'move.taskKey'],
  ['DEEP_SEA', { type: 'PREDICT', taskKey: 'predict-open' }, 'move.prediction'],
  ['DEEP_SEA', { type: 'MOVE_TOKEN', card: 'PINK_3', toCard: 'PINK_4' }, 'MOVE_TOKEN'],
  ['PLANET_NINE', { type: 'TAKE_TASK', taskKey: 'pink-3' }, 'move.taskKey'],
  ['PLANET_NINE', { type: 'PREDICT', taskKey: 'predict-open', prediction: 1 }, 'PREDICT'],
])('move %# of %s is refused by name', async (edition, move, name) => {
  const crew = await crewOf(edition);
  const { attempt } = (await crew.start({ mission: 9 + (edition === 'DEEP_SEA' ? 0 : 1) })).game;

  const { message } = await refusalOf(crew.move(attempt.commander, move));

  expect(message).toContain(name);
  expect(message.length).toBeLessThan(200);
});

test('fields of the other edition that are null or empty are as good as absent', async () => {
  const [deep, usual] = [
    await deepSeaCrew(handlers, 3),
    await handlers.crew(3, { realTime: null }),
  ];
  const nulls = { taskCount: null, difficulty: null, communication: null };

  await deep.start({
    custom: { ...nulls, difficulty: 1 },
    deal: { hands, tasks: [], taskKeys: ['pink-3'] },
    keepTasks: false,
  });
  await usual.start({
    custom: { ...nulls, taskCount: 1 },
    deal: { hands, tasks: ['PINK_3'], taskKeys: [] },
    keepTasks: null,
  });

  expect((await deep.game()).attempt.tasks).toMatchObject([{ key: 'pink-3' }]);
  expect((await usual.game()).attempt.tasks).toMatchObject([{ card: 'PINK_3' }]);
});

test('a key that made a game of one edition does not return it for the other', async () => {
  const [host] = (await handlers.crew(2)).players;
  const input = { players: 3, rules: { skipInDraft: true }, idempotencyKey: 'once' };
  await host.mutate('createGame', input);

  const refusal = await refusalOf(host.mutate('createGame', { ...input, edition: 'DEEP_SEA' }));

  expect(refusal.reason).toBe('IDEMPOTENCY_KEY_REUSED');
});

test('the task deck is for two to five players', async () => {
  const refusal = await refusalOf(handlers.anybody.ask('{ taskDeck(players: 6) { key } }'));

  expect(refusal).toMatchObject({ code: 'BAD_USER_INPUT', message: expect.stringContaining('6') });
});
