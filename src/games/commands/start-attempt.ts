import { allowedDealing, contestSeeding } from '../../contests/in-game/dealing.ts';
import type { Dealing } from '../../contests/in-game/rules.ts';
import type { Deal } from '../../engine/dealing/deal.ts';
import type { MissionChoice } from '../../engine/dealing/start-attempt.ts';
import { decide } from '../../engine/decide.ts';
import type { CustomMission } from '../../engine/missions/custom.ts';
import { rulesetOf } from '../../engine/rulesets/look-up.ts';
import { capitalized, seatNames } from '../../engine/wording.ts';
import { ApiError, badInput } from '../../platform/api-error.ts';
import type { System } from '../../platform/system.ts';
import type { Caller } from '../../players/caller.ts';
import { parseGameId } from '../access.ts';
import { type GameEvent, evolveGame } from '../events/all-events.ts';
import type { Entropy } from '../events/playing.ts';
import type { Games } from '../services.ts';
import { type Game, freeSeats, nextDealOf } from '../state/game.ts';
import type { UpdateView } from '../views/game-view.ts';
import {
  acceptEntropy,
  commitToNewSeed,
  parseEntropy,
  randomnessOf,
  uncommittedRandomness,
} from './fair-deal.ts';
import { parseTaskKey } from './move-input.ts';
import { accepted } from './refusals.ts';
import { nextToSeat, seatWaitingPlayers } from './seating.ts';
import { type GameRequest, submitSeated } from './submit.ts';

/** Null and absent fields mean the same. */
type AsSent<Shape, Field extends keyof Shape> = Omit<Shape, Field> & {
  readonly [Name in Field]?: Shape[Name] | null;
};

export interface StartAttemptRequest extends GameRequest {
  readonly mission?: number | null;
  readonly custom?: AsSent<
    CustomMission,
    'taskCount' | 'difficulty' | 'communication' | 'disruption'
  > | null;
  readonly deal?: AsSent<Deal, 'taskKeys'> | null;
  readonly keepTasks?: boolean | null;
  readonly entropy?: Entropy | null;
}

export async function startAttempt(
  games: Games,
  caller: Caller,
  request: StartAttemptRequest,
): Promise<UpdateView> {
  if (request.deal && request.entropy) {
    throw badInput('deal and entropy do not go together: a chosen deal is not shuffled.');
  }
  const mission = parseMission(request);
  const dealing = {
    mission,
    deal: parseDeal(request),
    ...(request.keepTasks && { keepTasks: true as const }),
  };
  const entropy = request.entropy ? parseEntropy(request.entropy) : null;
  const idempotencyInput = { type: 'StartAttempt', ...dealing, entropy } as const;

  // The projector seats waiting players, but may not have run yet. They must be seated before a
  // deal.
  const head = await games.log.reader.head(parseGameId(request.gameId));
  if (head) await seatWaitingPlayers(games, head);

  return submitSeated(games, caller, request, idempotencyInput, (access) => {
    checkSeatsTaken(access.head.state);

    const given = entropy ? [acceptEntropy(access, caller, entropy)] : [];
    const game = given.reduce(evolveGame, access.head.state);
    const allowed = allowedDealing(game, dealing);
    return {
      command: { ...idempotencyInput, mission: allowed.mission, seat: access.seat },
      events: [...given, ...dealingEvents(games.system, game, allowed)],
    };
  });
}

export function dealingEvents(system: System, before: Game, dealing: Dealing): GameEvent[] {
  const { deal } = dealing;
  const seeding = contestSeeding(before, dealing.mission);
  const game = seeding.reduce(evolveGame, before);

  const randomness = deal ? uncommittedRandomness(system) : randomnessOf(nextDealOf(game));
  const ruleset = game.contest && rulesetOf(game.contest.terms);
  const command = { type: 'StartAttempt', ...dealing, randomness, ruleset } as const;
  const { events } = accepted(decide(game.table, command));

  // A chosen deal uses no seed, and a commitment is never replaced before it is used.
  return deal ? [...events] : [...seeding, ...events, commitToNewSeed(system)];
}

function parseMission({ mission, custom }: StartAttemptRequest): MissionChoice {
  if (!custom) return mission == null ? { kind: 'NEXT' } : { kind: 'LOGBOOK', number: mission };
  if (mission != null) throw badInput('mission and custom do not go together: give one of them.');

  const {
    taskCount,
    difficulty,
    communication,
    tokens,
    assignment,
    deadZone,
    disruption = null,
  } = custom;
  // The log stores this, and leaves out what was not given.
  const given = {
    ...(taskCount != null && { taskCount }),
    ...(difficulty != null && { difficulty }),
    ...(communication != null && { communication }),
  };
  return { kind: 'CUSTOM', custom: { ...given, tokens, assignment, deadZone, disruption } };
}

function parseDeal({ deal }: StartAttemptRequest): Deal | null {
  if (!deal) return null;

  const { hands, tasks, taskKeys } = deal;
  return { hands, tasks, ...(taskKeys?.length && { taskKeys: taskKeys.map(parseTaskKey) }) };
}

function checkSeatsTaken(game: Game): void {
  if (nextToSeat(game)) {
    const message = 'A newcomer is just taking a seat. Look at the game again, and then deal.';
    throw new ApiError('VERSION_CONFLICT', message, 'OTHER_VERSION');
  }

  const free = freeSeats(game);
  if (free.length === 0) return;

  const message = `${capitalized(seatNames(free))} must be taken before an attempt can start.`;
  throw new ApiError('WRONG_STATE', message, 'SEATS_FREE');
}
