import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../../harness/folders.ts';
import { NOTHING_HIDDEN } from '../../src/contests/in-game/concealing.ts';
import { viewEntry } from '../../src/games/views/entry-view.ts';
import { decodeEntry } from '../../src/log/codec.ts';
import { FROZEN_NAMES, frozenLog } from '../support/frozen-logs.ts';

const EVENT_PARTS = {
  evolve: '(state) => state',
  sealing: "'public'",
  view: '({ type }) => ({ type })',
  summary: "() => 'Somebody waved.'",
};

const KINDS = [
  { type: 'EventDefinitions', folder: 'engine', parts: EVENT_PARTS },
  { type: 'CrewEventDefinitions', folder: 'games', parts: EVENT_PARTS },
  {
    type: 'CommandDefinitions',
    folder: 'games',
    parts: { sealing: "'public'", origins: "['PLAYER']", causes: "['Waved']" },
  },
];

/** The compiler's errors for a source file that is not on disk. */
function errorsIn(source) {
  const path = join(ROOT, 'src/trial.ts').replaceAll('\\', '/');
  const options = {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es5.d.ts'],
    types: [],
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === path ? source : readFile(name));

  const program = ts.createProgram([path], options, host);
  return program
    .getSemanticDiagnostics(program.getSourceFile(path))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
}

test.each(KINDS)('$type do not compile while any part is undecided', ({ type, folder, parts }) => {
  const names = Object.keys(parts);
  const without = (omitted) =>
    names.filter((name) => name !== omitted).map((name) => `${name}: ${parts[name]}`);

  const errors = errorsIn(`
    import type { ${type} } from './${folder}/events/definition.ts';
    type Group = ${type}<{ type: 'Waved' }, { type: 'Waved' }>;

    const whole: Group = { Waved: { ${without(null)} } };
    const empty: Group = {};
    ${names.map((name) => `const no_${name}: Group = { Waved: { ${without(name)} } };`).join('\n')}
  `);

  expect(errors).toEqual(
    ['Waved', ...names].map((name) => expect.stringContaining(`Property '${name}' is missing`)),
  );
});

test.each(FROZEN_NAMES)('no view of %s shows a field that its definition does not name', (name) => {
  const entries = frozenLog(name).entries.map(decodeEntry);
  const seating = {
    seats: [],
    formerHolders: [],
    edition: entries[0].command.edition ?? 'PLANET_NINE',
  };

  for (const entry of entries) {
    const events = entry.events.map((event) => ({ ...event, unnamed: 'secret' }));

    for (const viewer of [0, null]) {
      expect(viewEntry({ ...entry, events }, viewer, seating, NOTHING_HIDDEN)).toEqual(
        viewEntry(entry, viewer, seating, NOTHING_HIDDEN),
      );
    }
  }
});
