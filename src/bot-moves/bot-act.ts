import { decide } from '../engine/decide.ts';
import type { Move } from '../engine/moves/move.ts';
import type { Seat } from '../engine/pieces/seats.ts';
import { accepted } from '../games/commands/refusals.ts';
import type { ServerAct } from '../games/commands/server-act.ts';
import type { Game } from '../games/state/game.ts';
import { botIdOf } from '../players/bot-ids.ts';

export function byBot({ table }: Game, seat: Seat, move: Move): ServerAct {
  const command = { type: 'MakeMove', seat, move } as const;
  const { events } = accepted(decide(table, command));
  return { actor: botIdOf(seat), origin: 'BOT', draft: { command, events } };
}
