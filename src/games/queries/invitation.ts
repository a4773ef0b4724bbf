import type { Edition } from '../../engine/rulesets/edition.ts';
import { type RulesView, viewRules } from '../../engine/views/rules-view.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Player } from '../../players/accounts.ts';
import { openSeats } from '../commands/seating.ts';
import { isSameSecret, parseCode } from '../ids.ts';
import type { Games } from '../services.ts';
import type { Game } from '../state/game.ts';
import { type PaceView, viewPace } from '../state/pace.ts';

export interface InvitationView {
  readonly status: 'OPEN' | 'FULL' | 'CLOSED' | 'REPLACED';
  readonly name: string | null;
  readonly host: Player | null;
  readonly players: number | null;
  readonly edition: Edition | null;
  readonly freeSeats: number;
  readonly rules: RulesView | null;
  readonly pace: PaceView | null;
  readonly contestId: string | null;
}

/** A host replaces a link to keep its holders out, so it shows nothing of the game. */
const REPLACED: InvitationView = {
  status: 'REPLACED',
  name: null,
  host: null,
  players: null,
  edition: null,
  freeSeats: 0,
  rules: null,
  pace: null,
  contestId: null,
};

/** What the holder of an invite code may know before they join. */
export async function readInvitation(games: Games, inviteCode: string): Promise<InvitationView> {
  const code = parseCode(inviteCode);
  const game = code && (await games.log.reader.head(code.gameId))?.state;

  if (code && game) {
    if (isSameSecret(code.secret, game.inviteSecret)) return viewInvitation(games, game);
    if (game.formerInviteSecrets.some((former) => isSameSecret(code.secret, former)))
      return REPLACED;
  }
  throw new ApiError('NOT_FOUND', 'No game has that invite code.');
}

export async function viewInvitation({ accounts }: Games, game: Game): Promise<InvitationView> {
  const hostId = game.host === null ? null : game.seats[game.host];
  const freeSeats = game.isClosed
    ? 0
    : Math.max(openSeats(game).length - game.waitingList.length, 0);
  const openOrFull = freeSeats > 0 ? 'OPEN' : 'FULL';

  return {
    status: game.isClosed ? 'CLOSED' : openOrFull,
    name: game.name,
    host: hostId ? await accounts.player(hostId) : null,
    players: game.seats.length,
    edition: game.table.edition,
    freeSeats,
    rules: viewRules(game.table.setup.rules),
    pace: viewPace(game.pace),
    contestId: game.contest?.terms.contestId ?? null,
  };
}
