// A user's code, for the compiler alone. Each line that it expects to fail shows a type to be real.

import { botMove, solve } from 'crew-api/bots';
import { CrewError, type Game, createClient } from 'crew-api/client';
import { type Card, type Table, decide, legalMoves, newTable, view } from 'crew-api/engine';

const client = createClient({ url: 'http://crew.invalid', token: 'crew_1' });
const game: Game = await client.game({ id: 'g' });
const table: Table = newTable({ players: game.version });

export const hand: readonly Card[] | null | undefined = view(table, 0).attempt?.hand;
export const isLost = (error: unknown) => error instanceof CrewError && error.code === 'NOT_FOUND';

for await (const update of client.gameUpdated({ gameId: game.id })) {
  const [move] = update.game.legalMoves;
  if (move) await client.makeMove({ gameId: game.id, move });
}

// @ts-expect-error A client needs a URL.
createClient({});

// @ts-expect-error There is no such card.
await client.makeMove({ gameId: 'g', move: { type: 'PLAY_CARD', card: 'PINK_10' } });

// @ts-expect-error A version is a number.
export const version: string = game.version;

// @ts-expect-error Playing takes a card.
decide(table, { type: 'MakeMove', seat: 0, move: { type: 'PLAY_CARD' } });

// @ts-expect-error A table is opaque.
export const secrets: unknown = table.attempt;

// @ts-expect-error A label is text.
export const labels: number[] = legalMoves(table, 0).map(({ label }) => label);

// @ts-expect-error A bot may have no move.
decide(table, { type: 'MakeMove', seat: 0, move: botMove(table, [], 0) });

// @ts-expect-error There is no such finding.
export const isWon = solve(table).winnable === 'WON';

// @ts-expect-error Only the entries can be imported.
await import('crew-api/lib/engine/table.js');
