import { allowedDealing, suggestedMission } from '../contests/in-game/dealing.ts';
import type { ServerAct } from '../games/commands/server-act.ts';
import { dealingEvents } from '../games/commands/start-attempt.ts';
import type { Game } from '../games/state/game.ts';
import { isPaused } from '../games/state/waiting.ts';
import type { System } from '../platform/system.ts';

/**
 * The next deal, if the game deals automatically and one is due. A player always starts the first
 * attempt, so that they can choose the mission.
 */
export function dueDeal(system: System, game: Game): ServerAct | null {
  const { pace, waiting, table } = game;
  if (!pace.autoDeal || waiting.kind !== 'DEAL' || isPaused(game)) return null;
  if (!table.attempt || suggestedMission(game) === null) return null;

  // A crew that has called off a mission wants to choose another.
  if (table.attempt.outcome?.reason === 'CALLED_OFF') return null;

  const { mission } = allowedDealing(game, { mission: { kind: 'NEXT' }, deal: null });
  return {
    actor: null,
    origin: 'STANDING_ORDER',
    draft: {
      command: { type: 'StartAttempt', seat: null, mission, deal: null, entropy: null },
      events: dealingEvents(system, game, { mission, deal: null }),
    },
  };
}
