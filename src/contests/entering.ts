// Starts a crew's game with an entry code.

import { storedEdition } from '../engine/rulesets/edition.ts';
import { type CreateGameRequest, firstEntry, parseSetup } from '../games/commands/create-game.ts';
import { submitEntering } from '../games/commands/entering.ts';
import { takingSeat } from '../games/commands/seating.ts';
import { idempotencyFor } from '../games/commands/submit.ts';
import { parseCode } from '../games/ids.ts';
import { type Game, type StoredSetup, seatOf, seatedPeople } from '../games/state/game.ts';
import { type Pace, changedPace } from '../games/state/pace.ts';
import type { UpdateView } from '../games/views/game-view.ts';
import { ApiError, badInput } from '../platform/api-error.ts';
import { canonicalJson } from '../platform/hashing.ts';
import { parseName } from '../platform/text.ts';
import type { Caller } from '../players/caller.ts';
import { checkUnlimited } from '../players/game-limit.ts';
import { findContest } from './finding.ts';
import { entryOfCode, findContestId, findEntryCode } from './ids.ts';
import { contestClosed, paceRefusal } from './in-game/rules.ts';
import { type Terms, gameIdOfEntry } from './in-game/terms.ts';
import { admitToCrew, claimCrew } from './one-crew.ts';
import type { ContestServices } from './services.ts';
import { storeStanding } from './standings.ts';
import type { Contest } from './storage/contests.ts';
import { type ContestView, closedAtOf, viewContest } from './view.ts';

export interface EntryInvitationView {
  readonly status: 'OPEN' | 'USED' | 'LATE';
  readonly entry: number;
  readonly contest: ContestView;
}

interface Ticket {
  readonly contest: Contest;
  readonly entry: number;
  readonly gameId: string;
}

export async function readEntryInvitation(
  services: ContestServices,
  entryCode: string,
): Promise<EntryInvitationView> {
  const { contest, entry, gameId } = await ticketOf(services, entryCode);
  const head = await services.games.log.reader.head(gameId);
  const isUsed = head !== null && !isDeserted(head.state);
  const unused = closedAtOf(services, contest) === null ? 'OPEN' : 'LATE';
  return { status: isUsed ? 'USED' : unused, entry, contest: viewContest(services, contest) };
}

export async function enterContest(
  services: ContestServices,
  caller: Caller,
  entryCode: string,
  request: CreateGameRequest,
): Promise<UpdateView> {
  checkUnlimited(caller, 'create another');
  const { games } = services;
  const { playerId } = caller;

  const ticket = await ticketOf(services, entryCode);
  const { contest, entry, gameId } = ticket;
  const { terms } = contest;
  const table = parseTable(terms, request);
  const name = request.name == null ? null : parseName('name', request.name);

  const update = await submitEntering(games, caller, {
    gameId,
    repeatable: idempotencyFor(request, { type: 'CreateGame', name, pace: table.pace }),
    authorize(head) {
      if (!head || isDeserted(head.state)) return;
      if (seatOf(head.state, playerId) === null) throw usedByOthers();
    },
    async draftEntry(head) {
      if (head && isDeserted(head.state)) {
        checkOpen(services, contest);
        await admitToCrew(services, head, playerId);
        return takingSeat(head.state, 0, playerId);
      }
      if (head) return null;

      await reserve(services, ticket, playerId);
      const opening = { type: 'ContestEntered', terms, entry } as const;
      const draft = firstEntry(games.system, playerId, { ...table, name, opening });
      return { ...draft, attachments: { ...draft.attachments, contestSeed: contest.seed } };
    },
  });

  // A retry with the same key gets its first entry back.
  if (update.entries.length === 0) throw usedByOwnCrew(gameId);

  // The projector does this too, but the crew is to be in the standings once its creator is told.
  const head = await games.log.reader.head(gameId);
  if (head) await storeStanding(services, head);
  return update;
}

/** The entry code leads back into such a game, because no player is left to give out invite links. */
function isDeserted(game: Game): boolean {
  return !game.isClosed && game.table.attempt === null && seatedPeople(game).length === 0;
}

/**
 * Closing marks the contest and then lists its entries. This lists the entry and then looks for the
 * mark. So if the two race, either the game is not created, or the closing waits for it.
 */
async function reserve(
  services: ContestServices,
  { contest, entry }: Ticket,
  playerId: string,
): Promise<void> {
  const { contestId } = contest.terms;
  checkOpen(services, contest);

  await claimCrew(services, { contestId, entry, playerId, afterVersion: 0 });
  await services.contests.entries.noteStart(
    contestId,
    entry,
    services.games.system.now().getTime(),
  );
  checkOpen(services, await findContest(services, contestId));
}

function checkOpen(services: ContestServices, contest: Contest): void {
  const closedAt = closedAtOf(services, contest);
  if (closedAt !== null) throw contestClosed(closedAt);
}

async function ticketOf({ contests }: ContestServices, pasted: string): Promise<Ticket> {
  const code = findEntryCode(pasted);
  const contestId = code && findContestId(code);
  const contest = contestId ? await contests.records.find(contestId) : null;
  const entry = code && contest && entryOfCode(contest, code);

  if (!contest || !entry) throw new ApiError('NOT_FOUND', whyWrong(pasted), 'WRONG_ENTRY_CODE');
  return { contest, entry, gameId: gameIdOfEntry(contest.terms.contestId, entry) };
}

function whyWrong(pasted: string): string {
  const contestId = findContestId(pasted);
  if (contestId && pasted.trimEnd().endsWith(contestId))
    return "That names the contest and its standings, and is no entry code. Ask its organiser for your crew's.";
  if (!contestId && parseCode(pasted))
    return "That is a game's code, and no entry code. To join the game, give it to joinGame.";
  return 'No contest has that entry code. Check that all of it was copied.';
}

/** The request may repeat what the contest has set, but not change it. */
function parseTable(terms: Terms, request: CreateGameRequest): { setup: StoredSetup; pace: Pace } {
  if (request.continueFrom != null) {
    throw badInput('entryCode and continueFrom do not go together: a contest begins afresh.');
  }
  const { players, edition, rules } = terms;
  for (const field of ['players', 'edition'] as const) {
    if ((request[field] ?? terms[field]) === terms[field]) continue;
    throw badInput(`${field} must be ${terms[field]} in this contest. You can leave it out.`);
  }

  const asked = request.rules && parseSetup({ players, edition, rules: request.rules }).rules;
  if (asked && canonicalJson(asked) !== canonicalJson(rules)) {
    throw badInput("rules must be the contest's. You can leave them out.");
  }

  const pace = changedPace(terms.pace, request.pace ?? {});
  const refusal = paceRefusal(terms, pace);
  if (refusal) throw refusal;
  return { setup: { players, rules, ...storedEdition(edition) }, pace };
}

function usedByOthers(): ApiError {
  const message =
    "That entry code has been used. If it was your crew's, ask its players for the game's invite link.";
  return new ApiError('WRONG_STATE', message, 'ENTRY_CODE_USED');
}

function usedByOwnCrew(gameId: string): ApiError {
  const message = `That entry code has been used, for game ${gameId}, in which you have a seat.`;
  return new ApiError('WRONG_STATE', message, 'ENTRY_CODE_USED');
}
