import { decide } from '../../engine/decide.ts';
import type { Seat } from '../../engine/seats.ts';
import { type Game, takenSeats } from '../../games/game.ts';
import { departure } from '../../games/leaving.ts';
import type { Expiry } from '../../games/pace.ts';
import { accepted } from '../../games/refusals.ts';
import type { GameDraft } from '../../games/submit.ts';
import { clockOf } from '../../games/views/waiting-view.ts';
import { turnOf } from '../../games/waiting.ts';
import type { ServerAct } from '../server-act.ts';
import type { Turns } from '../turns.ts';
import { timesOf } from './deadline.ts';
import { safeMove } from './safe-move.ts';

/** The reminder or expiry that is due, or else when the next will be. No turn expires unreminded. */
export async function checkDeadlines(
  { players, sources }: Turns,
  game: Game,
): Promise<ServerAct | { nextAt: number | null }> {
  const coming: number[] = [];

  for (const turn of game.waiting.turns) {
    const clock = clockOf(game, turn);
    if (!clock) continue;

    const { reminder, deadline, isReminded } = await timesOf(players.accounts, clock, 'FRESH');
    const dueAt = isReminded ? deadline : reminder;

    if (dueAt <= sources.now().getTime()) {
      const draft = isReminded ? expiry(game, turn.seat, clock.playerId) : reminding(turn.seat);
      return { actor: null, origin: 'DEADLINE', draft };
    }
    coming.push(dueAt);
  }
  return { nextAt: coming.length > 0 ? Math.min(...coming) : null };
}

function reminding(seat: Seat): GameDraft {
  return {
    command: { type: 'Remind', seat: null, toSeat: seat },
    events: [{ type: 'TurnReminded', seat }],
  };
}

function expiry(game: Game, seat: Seat, playerId: string): GameDraft {
  const action = actionIn(game);
  const passed = { type: 'DeadlinePassed', seat, playerId, action } as const;

  if (action === 'MAKE_MOVE') {
    const command = { type: 'MakeMove', seat, move: safeMove(game.table, seat) } as const;
    return { command, events: [passed, ...accepted(decide(game.table, command)).events] };
  }
  const leaving = action === 'OPEN_SEAT' ? departure(game, playerId, 'TIMED_OUT') : [];
  return {
    command: { type: 'ExpireTurn', seat: null, toSeat: seat },
    events: [passed, ...leaving],
  };
}

/** A seat is opened only for a player who is kept waiting. Else an idle crew would lose its game. */
function actionIn(game: Game): Expiry {
  const isAnyoneKeptWaiting = takenSeats(game).some((seat) => !turnOf(game, seat));
  return game.pace.onExpiry === 'OPEN_SEAT' && !isAnyoneKeptWaiting ? 'REMIND' : game.pace.onExpiry;
}
