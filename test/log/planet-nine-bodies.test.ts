import { fillHands, handSizes } from '../../harness/cards.ts';
import { useHandlers } from '../../harness/handlers.ts';
import { decodeEntry } from '../../src/log/codec.ts';
import { FROZEN_NAMES, frozenLog } from '../support/frozen-logs.ts';

const handlers = useHandlers();

/** Every field of the commands and events, with secrets opened, as in 'GameCreated.rules.x'. */
function fieldsIn(entries) {
  const parts = entries.map(decodeEntry).flatMap(({ command, events }) => [command, ...events]);
  return [...new Set(parts.flatMap((part) => pathsOf(part, part.type)))];
}

function pathsOf(value, path) {
  if (typeof value !== 'object' || value === null) return [path];
  if (Array.isArray(value)) return [path, ...value.flatMap((item) => pathsOf(item, path))];
  return Object.entries(value).flatMap(([name, inner]) => pathsOf(inner, `${path}.${name}`));
}

const frozenFields = fieldsIn(
  FROZEN_NAMES.map(frozenLog)
    .filter(({ entries }) => !entries[0].body.includes('"edition"'))
    .flatMap(({ entries }) => entries),
);

test.each([
  ['left out', {}, {}, {}, {}],
  [
    'given their defaults',
    { realTime: false },
    { edition: 'PLANET_NINE' },
    { keepTasks: false },
    { taskKeys: [] },
  ],
  ['null', {}, { edition: null }, { keepTasks: null }, { taskKeys: null }],
])(
  "a game of Planet Nine stores only the fields of its frozen logs, with Deep Sea's inputs %s",
  async (_, rules, creation, start, deal) => {
    const crew = await handlers.crew(3, rules, creation);
    await crew.start({ mission: 2, ...start });
    await crew.playOut();
    await crew.start({
      custom: { taskCount: 1 },
      deal: { hands: fillHands(['R4 …', '…', '…'], handSizes(3)), tasks: ['GREEN_2'], ...deal },
      ...start,
    });

    const written = fieldsIn(await handlers.tables.entries(crew.id));

    expect(written).toContain('StartAttempt.deal.tasks');
    expect(written.filter((field) => !frozenFields.includes(field))).toEqual([]);
  },
);
