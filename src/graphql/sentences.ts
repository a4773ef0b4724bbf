// The engine and the views write "seat 2", because they know no names. These resolvers put the
// players' names in, and read the accounts only for a sentence that is selected and has a seat.

import { isolated } from '../client/isolate.ts';
import { holdsSeat, nameSeats, unlikeASeat } from '../client/names.ts';
import { seatNames } from '../games/queries/seat-names.ts';
import type { Seated } from '../games/state/seating.ts';
import type { GameEventView } from '../games/views/entry-view.ts';
import { playerSentence } from '../games/views/player-sentence.ts';
import type { Context } from '../operations/context.ts';

type Names = readonly (string | null)[];

/** One request or push works out a table's names once, however many sentences it has. */
const known = new WeakMap<Context, Map<Seated['seated'], Promise<Names>>>();

export function namesAt(context: Context, table: Seated): Promise<Names> {
  const { seated } = table;
  const tables = known.get(context) ?? new Map<Seated['seated'], Promise<Names>>();
  known.set(context, tables);

  const { players, caller } = context;
  const names = tables.get(seated) ?? seatNames(players.accounts, table);
  tables.set(seated, names);
  if (caller) players.accounts.noteCompanions(caller.playerId, seated);
  return names;
}

/** Makes the resolver of a field that holds a sentence. */
export function named<Field extends string>(
  field: Field,
): (
  parent: Seated & Record<Field, string>,
  args: unknown,
  context: Context,
) => string | Promise<string> {
  return (parent, _, context) => withNames(context, parent[field], parent);
}

export function eventSummary(
  event: GameEventView,
  _: unknown,
  context: Context,
): string | Promise<string> {
  if (!('playerId' in event)) return withNames(context, event.summary, event);

  return nameOf(context, event).then((name) => playerSentence(event, shown(name)));
}

function withNames(context: Context, text: string, table: Seated): string | Promise<string> {
  if (!holdsSeat(text)) return text;

  return namesAt(context, table).then((names) =>
    nameSeats(text, (seat) => {
      const name = names[seat];
      return name ? shown(name) : null;
    }),
  );
}

async function nameOf(
  context: Context,
  event: Seated & { readonly playerId: string },
): Promise<string> {
  const { playerId, seated } = event;
  const atTable =
    seated.includes(playerId) && (await namesAt(context, event))[seated.indexOf(playerId)];
  return atTable || (await context.players.accounts.player(playerId)).name;
}

function shown(name: string): string {
  return isolated(unlikeASeat(name));
}
