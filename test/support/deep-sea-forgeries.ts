import { MISSIONS } from '../../src/engine/deep-sea/missions/catalog.ts';
import { TASK_KEYS } from '../../src/engine/deep-sea/tasks/deck.ts';
import { difficultyOf } from '../../src/engine/deep-sea/tasks/facts.ts';
import { deepSeaCrew } from './deep-sea-crew.ts';
import {
  HANDS,
  concede,
  keepSecrets,
  startClock,
  startWithRepairAndRedeal,
} from './deep-sea-games.ts';
import { exportOf, reseal, resigned } from './exports.ts';

/** The attempts of the game that is forged, by number. The last is still running. */
export const [DRAWN, KEPT, DRAWN_ANEW, CHOSEN, SECRET, TIMED_OUT, RUNNING] = [1, 2, 3, 4, 5, 6, 7];

export async function gameToForge(world) {
  const crew = await deepSeaCrew(world, 3, { realTime: true });

  const firstTry = await startWithRepairAndRedeal(world, crew, MISSIONS[23]);
  await concede(crew);
  for (const input of [
    { mission: 24, keepTasks: true },
    { mission: 24 },
    { mission: 20, deal: { hands: HANDS, taskKeys: ['all-9s', 'no-tricks', 'pink-1-green-7'] } },
  ]) {
    await crew.start(input);
    await concede(crew);
  }

  await keepSecrets(crew, 13);
  await crew.playOut();

  await startClock(world, crew);
  await world.pass(110 / 60);
  await startClock(world, crew);

  const lines = await exportOf(crew.players[0], crew.id);
  return { crew, lines, firstTry, secret: world.signingSecret };
}

/** The export after `change`, signed anew, and the version of the entry that `change` returns. */
export function forge({ lines, firstTry, secret }, change) {
  let version;
  const forged = resigned(lines, secret, (entries) => {
    version = change({ entries, firstTry, find: finderIn(entries) }).version;
  });
  return { forged, version };
}

/** `find(attempt, type)` gives the first such event from that attempt on, and its entry's body. */
function finderIn(entries) {
  const all = entries.flatMap(({ body }) => body.events.map((event) => [event, body]));

  return (attempt, type) => {
    const start = all.findIndex(([event]) => event.number === attempt);
    return all.slice(Math.max(start, 0)).find(([event]) => event.type === type);
  };
}

export const changing = (attempt, type, change) => (game) => {
  const [event, body] = game.find(attempt, type);
  change(event, body, game);
  return body;
};

/** Gives the entry the time at which the attempt's clock ends, plus some milliseconds. */
export const stamping = (attempt, type, offset) =>
  changing(attempt, type, (_, body, game) => {
    body.at = new Date(Date.parse(clockStart(game, attempt).at) + 210_000 + offset).toISOString();
  });

function clockStart({ entries, find }, attempt) {
  const [, { version }] = find(attempt, 'AttemptStarted');
  const bodies = entries.slice(version - 1).map(({ body }) => body);
  return bodies.find(({ events }) => events.some(({ phase }) => phase === 'TRICKS'));
}

function swapTask({ taskKeys }) {
  taskKeys[0] = TASK_KEYS.find(
    (key) => !taskKeys.includes(key) && difficultyOf(key, 3) === difficultyOf(taskKeys[0], 3),
  );
}

function skipRedeal(dealt, _, { entries, firstTry }) {
  dealt.hands.forEach((seal, seat) => reseal(entries, seal, () => firstTry.hands[seat]));
  dealt.commander = firstTry.hands.findIndex((hand) => hand.includes('ROCKET_4'));
}

function claimToKeep(drawn, { command }) {
  drawn.kept = command.keepTasks = true;
}

const OF_SEED = 'another deal than the one that its seed';

/** What is forged, how, and the causes that `crew verify` and the Python verifier give. */
export const FORGERIES = [
  [
    'a task swapped for one as difficult',
    changing(DRAWN, 'TasksDrawn', swapTask),
    OF_SEED,
    'the tasks do not follow',
  ],
  [
    'a repair that was skipped',
    changing(DRAWN, 'TasksDrawn', (drawn, _, game) => (drawn.taskKeys = game.firstTry.taskKeys)),
    OF_SEED,
    'the tasks do not follow',
  ],
  [
    'tasks counted for another size of table',
    changing(DRAWN, 'TasksDrawn', (drawn) => (drawn.seatCount = 4)),
    OF_SEED,
    'the tasks do not follow',
  ],
  [
    'a redeal that was skipped',
    changing(DRAWN, 'CardsDealt', skipRedeal),
    OF_SEED,
    'the hands do not follow',
  ],
  [
    'another terrain card of the same value',
    changing(DRAWN, 'TerrainDrawn', (terrain) => {
      terrain.card = terrain.card.replace(/[A-Z]+/, (suit) => (suit === 'PINK' ? 'BLUE' : 'PINK'));
    }),
    'another terrain than the one that its seed',
    'the terrain does not follow',
  ],
  [
    'a terrain that its card does not give',
    changing(DRAWN, 'TerrainDrawn', (terrain) => (terrain.communication = 'NONE')),
    'another terrain',
    'the terrain does not follow',
  ],
  [
    'a terrain that is left out',
    changing(DRAWN, 'TerrainDrawn', (terrain, body) => {
      body.events = body.events.filter((event) => event !== terrain);
    }),
    'another terrain',
    'the terrain does not follow',
  ],
  [
    'a new terrain during a running attempt',
    changing(RUNNING, 'CardPlayed', (_, { events }) => {
      events.push({ type: 'TerrainDrawn', card: 'PINK_1', communication: 'NORMAL' });
    }),
    'where no deal can be',
    'without a deal',
  ],
  [
    'a kept task that is swapped',
    changing(KEPT, 'TasksDrawn', swapTask),
    'other tasks than the ones to keep',
    'not the ones to keep',
  ],
  [
    'new tasks passed off as kept',
    changing(DRAWN_ANEW, 'TasksDrawn', claimToKeep),
    /other tasks than the ones to keep|another deal/,
    'not the ones to keep',
  ],
  [
    'kept tasks passed off as new',
    changing(KEPT, 'TasksDrawn', (drawn, { command }) => {
      delete drawn.kept;
      delete command.keepTasks;
    }),
    OF_SEED,
    'the tasks do not follow',
  ],
  [
    'tasks kept before any were lost',
    changing(DRAWN, 'TasksDrawn', claimToKeep),
    'NO_TASKS_TO_KEEP',
    'no tasks to keep',
  ],
  [
    "a card played just as the mission's clock ends",
    stamping(TIMED_OUT, 'CardPlayed', 0),
    "a move made after the mission's clock ran out",
    'after the clock ran out',
  ],
  [
    'a late card in a running attempt',
    stamping(RUNNING, 'CardPlayed', 0),
    "a move made after the mission's clock ran out",
    'after the clock ran out',
  ],
  [
    'a time-out that is a millisecond early',
    stamping(TIMED_OUT, 'AttemptEnded', -1),
    "before the end of the mission's clock",
    "before the clock's end",
  ],
  [
    'a time-out in a mission without a clock',
    changing(SECRET, 'CardPlayed', (_, body) => {
      Object.assign(body, {
        actor: null,
        origin: 'DEADLINE',
        command: { type: 'RunOutOfTime', seat: null },
        events: [{ type: 'AttemptEnded', outcome: { won: false, reason: 'TIME_UP', trick: 1 } }],
      });
    }),
    'while no clock is running',
    "before the clock's end",
  ],
  [
    'a card with a time that is no time',
    changing(RUNNING, 'CardPlayed', (_, body) => (body.at = 'soon')),
    'a time that cannot be read',
    'time cannot be read',
  ],
  [
    'a clock that starts at no time',
    (game) => Object.assign(clockStart(game, TIMED_OUT), { at: '2030-01-01' }),
    'a time that cannot be read',
    'time cannot be read',
  ],
  [
    'another edition than was asked for',
    changing(0, 'GameCreated', (_, { command }) => delete command.edition),
    'another game than its command',
    'not the one that was asked for',
  ],
  ...['PLANET_NINE', null, 2].map((edition) => [
    `the edition written as ${edition}`,
    changing(0, 'GameCreated', (created, { command }) => {
      created.edition = command.edition = edition;
    }),
    'a game that cannot be',
    'the edition cannot be',
  ]),
];

/** What a later release might write, which neither verifier can judge. */
export const LATER_RELEASES = [
  [
    'an unknown edition',
    changing(0, 'GameCreated', (created, { command }) => {
      created.edition = command.edition = 'MOON_BASE';
    }),
    'edition',
  ],
  [
    'later rules',
    changing(KEPT, 'AttemptStarted', (started) => (started.rulesVersion = 2)),
    'rules',
  ],
];
