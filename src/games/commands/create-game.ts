import { DEFAULT_EDITION, type Edition, storedEdition } from '../../engine/rulesets/edition.ts';
import { PUBLISHED_RULES, type Rules } from '../../engine/rulesets/house-rules.ts';
import { latestRuleset } from '../../engine/rulesets/look-up.ts';
import { parseName } from '../../platform/text.ts';
import type { Caller } from '../../players/caller.ts';
import { checkUnlimited } from '../../players/game-limit.ts';
import { admit } from '../access.ts';
import { newCodeSecret, newGameId } from '../ids.ts';
import type { Games } from '../services.ts';
import type { StoredSetup } from '../state/game.ts';
import { FIRST_PACE, type PaceChanges, changedPace } from '../state/pace.ts';
import type { UpdateView } from '../views/game-view.ts';
import { submitEntering } from './entering.ts';
import { commitToNewSeed } from './fair-deal.ts';
import { accepted } from './refusals.ts';
import { idempotencyFor } from './submit.ts';

export interface CreateGameRequest {
  readonly players: number;
  readonly edition?: Edition | null;
  readonly name?: string | null;
  readonly rules?: Partial<Omit<Rules, 'realTime'> & { realTime: boolean | null }> | null;
  readonly pace?: PaceChanges | null;
  readonly idempotencyKey?: string | null;
}

export async function createGame(
  games: Games,
  caller: Caller,
  request: CreateGameRequest,
): Promise<UpdateView> {
  checkUnlimited(caller, 'create another');

  const { playerId } = caller;
  const setup = parseSetup(request);
  const name = request.name == null ? null : parseName('name', request.name);
  const paced = request.pace && { pace: changedPace(FIRST_PACE, request.pace) };
  const repeatable = idempotencyFor(request, { type: 'CreateGame', setup, name, ...paced });
  const gameId = newGameId(games.system, playerId, repeatable?.key ?? null);

  return submitEntering(games, caller, {
    gameId,
    repeatable,
    authorize: (head) => head && admit(head, caller),
    draftEntry(head) {
      if (head) return null;
      return {
        command: { type: 'CreateGame', seat: 0, ...setup, ...paced },
        events: [
          { type: 'GameCreated', ...setup },
          { type: 'PlayerJoined', seat: 0, playerId },
          ...(paced ? [{ type: 'PaceChanged', ...paced } as const] : []),
          commitToNewSeed(games.system),
        ],
        attachments: { name, inviteSecret: newCodeSecret(games.system) },
      };
    },
  });
}

function parseSetup({ players, edition, rules }: CreateGameRequest): StoredSetup {
  const ruleset = latestRuleset(edition ?? DEFAULT_EDITION);
  const wanted = { ...PUBLISHED_RULES, ...rules, realTime: rules?.realTime ?? false };
  const setup = accepted(ruleset.setUp({ players, rules: wanted }));
  return { ...setup, ...storedEdition(ruleset.edition) };
}
