import type { ContestEvent } from '../../contests/in-game/events.ts';
import { DEFAULT_EDITION, type Edition, storedEdition } from '../../engine/rulesets/edition.ts';
import { PUBLISHED_RULES, type Rules } from '../../engine/rulesets/house-rules.ts';
import { latestRuleset } from '../../engine/rulesets/look-up.ts';
import { badInput } from '../../platform/api-error.ts';
import type { System } from '../../platform/system.ts';
import { parseName } from '../../platform/text.ts';
import type { Caller } from '../../players/caller.ts';
import { checkUnlimited } from '../../players/game-limit.ts';
import { admit } from '../access.ts';
import { parseEarlierId, readEarlierGame } from '../continuing/earlier-game.ts';
import type { ContinuingEvent } from '../continuing/events.ts';
import { newCodeSecret, newGameId } from '../ids.ts';
import type { Games } from '../services.ts';
import type { Game, StoredSetup } from '../state/game.ts';
import { FIRST_PACE, type Pace, type PaceChanges, changedPace } from '../state/pace.ts';
import type { UpdateView } from '../views/game-view.ts';
import { submitEntering } from './entering.ts';
import { commitToNewSeed } from './fair-deal.ts';
import { accepted } from './refusals.ts';
import { type GameDraft, idempotencyFor } from './submit.ts';

export interface TableRequest {
  readonly players?: number | null;
  readonly edition?: Edition | null;
  readonly rules?: Partial<Omit<Rules, 'realTime'> & { realTime: boolean | null }> | null;
}

export interface CreateGameRequest extends TableRequest {
  readonly name?: string | null;
  readonly pace?: PaceChanges | null;
  readonly continueFrom?: string | null;
  readonly idempotencyKey?: string | null;
}

interface NewGame {
  readonly setup: StoredSetup;
  readonly pace: Pace | undefined;
  readonly name: string | null;
  /** The earlier game or the contest that it begins with. */
  readonly opening: ContinuingEvent | ContestEvent | undefined;
}

/** A game that carries on from another also takes from it each setting that the request omits. */
export async function createGame(
  games: Games,
  caller: Caller,
  request: CreateGameRequest,
): Promise<UpdateView> {
  checkUnlimited(caller, 'create another');

  const { playerId } = caller;
  const earlierId = request.continueFrom == null ? null : parseEarlierId(request.continueFrom);
  const earlier = earlierId === null ? null : await readEarlierGame(games, caller, earlierId);

  const setup = parseSetup(request, earlier?.game);
  const name = request.name == null ? null : parseName('name', request.name);
  const paced = parsePace(request, earlier?.game);

  // The earlier game may change between two tries, so its name and pace are no part of the request.
  const asked = earlier ? { earlierId, changes: { ...request.pace } } : paced;
  const repeatable = idempotencyFor(request, { type: 'CreateGame', setup, name, ...asked });
  const gameId = newGameId(games.system, playerId, repeatable?.key ?? null);

  return submitEntering(games, caller, {
    gameId,
    repeatable,
    authorize: (head) => head && admit(head, caller),
    draftEntry(head) {
      if (head) return null;

      return firstEntry(games.system, playerId, {
        setup,
        pace: paced?.pace,
        name: name ?? earlier?.game.name ?? null,
        opening: earlier?.continued,
      });
    },
  });
}

export function firstEntry(system: System, playerId: string, game: NewGame): GameDraft {
  const { setup, pace, name, opening } = game;
  const continuing = opening?.type === 'GameContinued' && { continueFrom: opening.from };

  return {
    command: { type: 'CreateGame', seat: 0, ...setup, ...(pace && { pace }), ...continuing },
    events: [
      { type: 'GameCreated', ...setup },
      ...(opening ? [opening] : []),
      { type: 'PlayerJoined', seat: 0, playerId },
      ...(pace ? [{ type: 'PaceChanged', pace } as const] : []),
      commitToNewSeed(system),
    ],
    attachments: { name, inviteSecret: newCodeSecret(system) },
  };
}

export function parseSetup(request: TableRequest, earlier?: Game): StoredSetup {
  const { players } = request;
  if (players == null) throw badInput('players is needed, unless entryCode is given.');

  const edition = request.edition ?? earlier?.table.edition ?? DEFAULT_EDITION;
  if (earlier && edition !== earlier.table.edition) {
    throw badInput(`edition must be ${earlier.table.edition}, as in the game of continueFrom.`);
  }

  const rules = request.rules ?? (earlier && rulesFor(players, earlier.table.setup.rules));
  const wanted = { ...PUBLISHED_RULES, ...rules, realTime: rules?.realTime ?? false };
  const setup = accepted(latestRuleset(edition).setUp({ players, rules: wanted }));
  return { ...setup, ...storedEdition(edition) };
}

/** The challenge deck has too few cards for a larger table. */
function rulesFor(players: number, rules: Rules): Rules {
  return { ...rules, challengeDeck: rules.challengeDeck && players <= 3 };
}

function parsePace({ pace }: CreateGameRequest, earlier: Game | undefined): { pace: Pace } | null {
  if (!pace && !earlier) return null;
  return { pace: changedPace(earlier?.pace ?? FIRST_PACE, pace ?? {}) };
}
