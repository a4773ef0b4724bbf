/** A term and what it means: one line of the help. */
export type HelpRow = readonly [term: string, meaning: string];

export interface Command {
  readonly name: string;
  readonly operands?: string;
  readonly summary: string;
  readonly options?: readonly HelpRow[];
  readonly settings: readonly HelpRow[];
  /**
   * Returns the exit status. Each command imports its code here, so that it loads no other
   * command's.
   */
  run(args: string[]): Promise<number>;
}

const DATA_DIR: HelpRow = ['CREW_DATA_DIR', 'The folder of the database. Default: .crew-data'];

const TABLE_OPTIONS: readonly HelpRow[] = [
  ['--table NAME', 'Use this DynamoDB log table with your AWS settings, not the folder.'],
  ['--state-table NAME', 'And this state table.'],
];

const SERVICE_SETTINGS: readonly HelpRow[] = [
  ['HOST', 'Where to listen. Default: 127.0.0.1'],
  ['PORT', 'For HTTP and WebSocket alike. 0 takes any free port. Default: 4000'],
  ['CREW_PUBLIC_URL', 'The address that people use, for links and OAuth. Default: HOST and PORT'],
  ['CREW_SOCKET_PORT', 'A port of its own for the WebSocket. Default: PORT'],
  ['CREW_SOCKET_URL', "The WebSocket's URL that clients are told. Default: by their request"],
  ['CREW_PROXY_HOPS', 'How many proxies in front add to X-Forwarded-For. Default: 0'],
  DATA_DIR,
  ['CREW_CORS_ORIGINS', 'The origins that browsers may call from, with commas. Default: any'],
  ['CREW_REGISTRATION', 'open, or closed to refuse register. Default: open'],
  ['CREW_OIDC_ISSUER', 'The URL of an OpenID Connect issuer whose JWTs are accepted too.'],
  ['CREW_OIDC_AUDIENCE', 'The audience that those JWTs must name.'],
  ['CREW_OIDC_SCOPE', 'What a JWT with no crew scope may do, from read to manage. Default: play'],
  ['CREW_RATE_LIMIT', 'off lifts the rate limits, as for a load test. Default: on'],
  ['CREW_LOG_LEVEL', 'info, or error to log only faults. Default: info'],
  ['CREW_WEBHOOKS_TO_LOOPBACK', 'on lets webhooks and pushes reach this machine. Default: off'],
  ['CREW_EMAIL_FROM', 'The sender of notices by email. Default: no email'],
  ['CREW_SMTP_URL', 'The server that takes that mail, as smtp://user:password@host:587'],
];

const SERVICE_URL: HelpRow = [
  'CREW_URL',
  "The service's base or /graphql URL. Default: http://127.0.0.1:4000",
];

const CALLER_SETTINGS: readonly HelpRow[] = [
  SERVICE_URL,
  ['CREW_TOKEN', 'The token to call it with.'],
];

const CONFIG_FOLDER: HelpRow = [
  'XDG_CONFIG_HOME',
  'Where crew/known-keys is kept. Default: ~/.config, or %APPDATA% on Windows',
];

const KEY_OPTION: HelpRow = [
  '--key KEY',
  "Trust only this: a service's URL, a saved crew-keys.json or a public key. Repeatable.",
];

const RECEIPT_OPTIONS: readonly HelpRow[] = [
  ['--receipts FILE', 'Hold the exports to these receipts. Repeatable.'],
  ['--player-key ID=KEY', "Accept this key as that player's, without a receipt. Repeatable."],
];

const THREADS_OPTION: HelpRow = [
  '--threads NUMBER',
  'How many files to check at once. Default: one for each core',
];

const TRUST_SETTINGS: readonly HelpRow[] = [SERVICE_URL, CONFIG_FOLDER];

export const COMMANDS: readonly Command[] = [
  {
    name: 'serve',
    summary: 'Run the service on this machine.',
    settings: SERVICE_SETTINGS,
    run: async (args) => (await import('./serve.ts')).serve(args),
  },
  {
    name: 'smoke',
    summary: 'Try each part of a running service, with two accounts that it then deletes.',
    options: [
      [
        '--timeout SECONDS',
        'How long each step may take. Default: 30, or 600 for the stream and the queue',
      ],
    ],
    settings: [SERVICE_URL],
    run: async (args) => (await import('./smoke.ts')).smoke(args),
  },
  {
    name: 'whoami',
    summary: 'Show whose token CREW_TOKEN is, and what it may do.',
    settings: CALLER_SETTINGS,
    run: async (args) => (await import('./whoami.ts')).whoami(args),
  },
  {
    name: 'export',
    operands: 'GAME_ID | EXPORT_CODE | CONTEST_ID',
    summary: "Write a signed history to standard output. Only a game's id needs a token.",
    options: [
      ['--all FOLDER', 'In place of one game, save all of yours there. Fetches only what is new.'],
      ['--trust-new-keys', "Remember the service's keys, though they have changed."],
    ],
    settings: [...CALLER_SETTINGS, CONFIG_FOLDER],
    run: async (args) => (await import('./export.ts')).exportCommand(args),
  },
  {
    name: 'verify',
    operands: 'FILE... | FOLDER...',
    summary: 'Check exports of games, or of one contest, offline. - is standard input.',
    options: [
      KEY_OPTION,
      ...RECEIPT_OPTIONS,
      [
        '--earlier FILE',
        "The game that one FILE continues, or in a contest a crew's own export. Repeatable.",
      ],
      THREADS_OPTION,
      ['--json', 'Report for a program.'],
    ],
    settings: TRUST_SETTINGS,
    run: async (args) => (await import('./verify.ts')).verify(args),
  },
  {
    name: 'replay',
    operands: 'FILE',
    summary: 'Tell an export trick by trick, with all hands. - is standard input.',
    options: [
      KEY_OPTION,
      ['--seat NUMBER', 'Tell it as that seat saw it.'],
      ['--csv', 'Give a row for each move.'],
    ],
    settings: TRUST_SETTINGS,
    run: async (args) => (await import('./replay.ts')).replay(args),
  },
  {
    name: 'tables',
    operands: 'FILE... | FOLDER...',
    summary: 'Verify exports, and write their attempts, tricks and moves as CSV tables.',
    options: [
      ['--out FOLDER', 'Where to write the tables. Default: tables'],
      KEY_OPTION,
      ...RECEIPT_OPTIONS,
      THREADS_OPTION,
    ],
    settings: TRUST_SETTINGS,
    run: async (args) => (await import('./tables.ts')).tables(args),
  },
  {
    name: 'stats',
    operands: 'FILE... | FOLDER...',
    summary: "Verify exports, and give each crew's wins, causes of loss and turn times.",
    options: [
      ['--player ID', "Give one player's statistics over all the games instead."],
      KEY_OPTION,
      ...RECEIPT_OPTIONS,
      THREADS_OPTION,
      ['--json', "Print the API's answer, one on each line."],
    ],
    settings: TRUST_SETTINGS,
    run: async (args) => (await import('./stats.ts')).stats(args),
  },
  {
    name: 'analyze',
    operands: 'FILE',
    summary: 'Find where the ended attempts of an export were lost. - is standard input.',
    options: [
      KEY_OPTION,
      ['--attempt NUMBER', 'Only that attempt. Default: all'],
      ['--nodes NUMBER', 'How far to search for each attempt. Default: as far as the service'],
      ['--json', 'Report for a program.'],
    ],
    settings: TRUST_SETTINGS,
    run: async (args) => (await import('./analyze.ts')).analyzeCommand(args),
  },
  {
    name: 'audit',
    operands: '[GAME_ID...]',
    summary: 'Check stored games as verify does, by default all.',
    options: [['--table NAME', 'Read this DynamoDB table with your AWS settings, not the folder.']],
    settings: [DATA_DIR],
    run: async (args) => (await import('./audit.ts')).audit(args),
  },
  {
    name: 'rebuild',
    operands: '[GAME_ID...]',
    summary: 'Write inboxes, timers and snapshots again from the logs, by default all.',
    options: TABLE_OPTIONS,
    settings: [DATA_DIR],
    run: async (args) => (await import('./rebuild.ts')).rebuild(args),
  },
  {
    name: 'backup',
    operands: 'FILE',
    summary: 'Write every game and account to a new file.',
    options: TABLE_OPTIONS,
    settings: [DATA_DIR],
    run: async (args) => (await import('./backup.ts')).backup(args),
  },
  {
    name: 'restore',
    operands: 'FILE',
    summary: 'Verify a backup, and write what is missing. It can be run again.',
    options: TABLE_OPTIONS,
    settings: [DATA_DIR],
    run: async (args) => (await import('./restore.ts')).restore(args),
  },
];
