import { useWorld } from '../../harness/world.ts';
import { dealGreens, withBots } from '../support/bot-games.ts';
import { exportOf, resigned, verdictOn } from '../support/exports.ts';

const world = useWorld();

/** Exports the game, with its last entry rewritten and signed again by the operator. */
async function verdictWithLast(crew, change) {
  const lines = await exportOf(crew.players[0], crew.id);
  return verdictOn(resigned(lines, world.signingSecret, (entries) => change(entries.at(-1).body)));
}

async function withHint() {
  const crew = await withBots(world, 3, 0);
  await dealGreens(crew);
  await crew.act(0, 'askForHint');
  return crew;
}

test('an export with a hint is sound', async () => {
  expect(await verdictWithLast(await withHint(), () => undefined)).toMatchObject({
    status: 'SOUND',
  });
});

test.each([
  ['no event', []],
  ['the event of another seat', [{ type: 'HintAsked', seat: 1 }]],
])('a request for a hint with %s is a fault', async (_, events) => {
  const verdict = await verdictWithLast(await withHint(), (body) =>
    Object.assign(body, { events }),
  );

  expect(verdict).toMatchObject({ status: 'ALTERED' });
  expect(JSON.stringify(verdict)).toContain('does not record the hint');
});

test('a hint in the logbook of several people is a fault', async () => {
  const crew = await withBots(world, 3, 0);
  await crew.start({ mission: 4 });
  await crew.act(0, 'renameGame', { name: 'Another name' });

  const verdict = await verdictWithLast(crew, (body) =>
    Object.assign(body, {
      command: { type: 'AskForHint', seat: 0 },
      events: [{ type: 'HintAsked', seat: 0 }],
    }),
  );

  expect(JSON.stringify(verdict)).toContain('asks for a hint where none is allowed');
});
