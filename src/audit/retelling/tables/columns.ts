// docs/bulk.md describes each column. Columns are only ever added, at the end.

/** A `word` is an id or an enum's value. A `label` stands for a name that a user chose. */
export type ColumnType = 'integer' | 'boolean' | 'time' | 'word' | 'label';

const OF_ATTEMPT = {
  gameId: 'word',
  attempt: 'integer',
  edition: 'word',
  mission: 'integer',
  isPractice: 'boolean',
  outcome: 'word',
} as const;

export const TABLES = {
  games: {
    gameId: 'word',
    label: 'label',
    edition: 'word',
    players: 'integer',
    attempts: 'integer',
    through: 'integer',
    reach: 'word',
    exportedAt: 'time',
    continuesGameId: 'word',
  },
  players: { gameId: 'word', playerId: 'word', label: 'label', isBot: 'boolean' },
  attempts: {
    ...OF_ATTEMPT,
    reason: 'word',
    players: 'integer',
    rulesVersion: 'integer',
    isChosenDeal: 'boolean',
    startedAt: 'time',
    endedAt: 'time',
    commander: 'integer',
    tasks: 'integer',
    passDirection: 'word',
    tricks: 'integer',
    moves: 'integer',
    takeBacks: 'integer',
    lossSeat: 'integer',
    lossCard: 'word',
    lossTaskKey: 'word',
    hints: 'integer',
  },
  tricks: {
    ...OF_ATTEMPT,
    trick: 'integer',
    version: 'integer',
    time: 'time',
    leader: 'integer',
    ledSuit: 'word',
    winner: 'integer',
    winnerId: 'word',
    winningCard: 'word',
  },
  moves: {
    ...OF_ATTEMPT,
    trick: 'integer',
    version: 'integer',
    time: 'time',
    seat: 'integer',
    playerId: 'word',
    origin: 'word',
    move: 'word',
    card: 'word',
    fromSeat: 'integer',
    toCard: 'word',
    toSeat: 'integer',
    choice: 'word',
    taskKey: 'word',
    prediction: 'integer',
    isUndone: 'boolean',
    undoneBy: 'integer',
    isSigned: 'boolean',
  },
} as const satisfies Record<string, Record<string, ColumnType>>;

export type TableName = keyof typeof TABLES;

export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

/** A column that is left out is empty. */
export type Row<Name extends TableName> = Partial<Record<keyof (typeof TABLES)[Name], unknown>>;
