// Folders of src/, from the top down. A folder imports only from the rows below its own.
const LAYERS = [
  ['browser-verifier'],
  ['cli', 'web'],
  ['local'],
  ['lambda'],
  ['worker', 'backup'],
  ['projector'],
  ['push', 'rest', 'pages'],
  ['graphql'],
  ['operations'],
  ['moves', 'account-deletion', 'oauth'],
  ['bot-moves', 'inbox', 'notices'],
  ['orders', 'deadlines', 'real-time', 'analyses', 'hints', 'statistics', 'talk', 'contests'],
  ['jobs', 'audit', 'bots'],
  ['games', 'contests/in-game'],
  ['players'],
  ['log'],
  ['engine', 'platform', 'client'],
];

// A contest's events and rules are part of a game, though they are kept with the rest of contests.
const PARTNERS = { games: ['contests/in-game'], 'contests/in-game': ['games'] };

const layerRules = LAYERS.flatMap((folders, row) =>
  folders.map((folder) => ({
    name: `${folder}-imports-downwards`,
    severity: 'error',
    from: { path: `^src/${folder}/` },
    to: {
      path: '^src/',
      pathNot: `^src/(${[folder, ...(PARTNERS[folder] ?? []), ...LAYERS.slice(row + 1).flat()].join('|')})/`,
    },
  })),
);

module.exports = {
  forbidden: [
    ...layerRules,
    {
      name: 'every-folder-has-a-layer',
      severity: 'error',
      from: { path: '^src/', pathNot: `^src/(${LAYERS.flat().join('|')})/` },
      to: {},
    },
    {
      name: 'engine-is-pure',
      severity: 'error',
      from: { path: '^src/engine/' },
      to: { pathNot: '^src/engine/' },
    },
    {
      name: 'client-runs-in-a-browser',
      severity: 'error',
      from: { path: '^src/client/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'web-knows-only-the-sdk',
      severity: 'error',
      from: { path: '^src/web/' },
      to: { pathNot: '^src/(web/|client/index.ts$)|node_modules/preact/' },
    },
    {
      name: 'browser-verifier-adds-only-words-to-the-audit',
      severity: 'error',
      from: { path: '^src/browser-verifier/' },
      to: {
        path: '^src/',
        pathNot:
          '^src/((browser-verifier|audit|engine|platform)/|web/verify/messages.ts$|cli/terminal.ts$)',
      },
    },
    {
      name: 'log-knows-no-cards',
      severity: 'error',
      from: { path: '^src/log/' },
      to: { path: '^src/engine/' },
    },
    {
      name: 'examples-know-only-the-public-api',
      severity: 'error',
      from: { path: '^examples/', pathNot: '^examples/demo.ts$' },
      to: { path: '^src/', pathNot: '^src/(bots|client|engine)/index.ts$' },
    },
    {
      name: 'sdk-needs-no-dev-dependency',
      severity: 'error',
      // The SDK is shipped as it is compiled. Everything else that imports a package is bundled.
      from: { path: '^src/client/' },
      to: { dependencyTypes: ['npm-dev'] },
    },
    {
      name: 'source-imports-only-listed-packages',
      severity: 'error',
      from: { path: '^src/' },
      to: { dependencyTypes: ['npm-no-pkg'], dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'only-the-engine-names-a-ruleset',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/engine/' },
      to: { path: '^src/engine/(missions/catalog|rulesets/(released|planet-nine))' },
    },
    {
      // Imports of types count too.
      name: 'no-import-circle',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
