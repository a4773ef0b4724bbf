import { DEFAULT_EDITION } from '../engine/rulesets/edition.ts';
import { latestRuleset } from '../engine/rulesets/look-up.ts';
import type { Ruleset } from '../engine/rulesets/ruleset.ts';
import { type TableRequest, parseSetup } from '../games/commands/create-game.ts';
import { parseIdempotencyKey } from '../games/commands/submit.ts';
import { FIRST_PACE, type Pace, type PaceChanges, changedPace } from '../games/state/pace.ts';
import { playerTenant } from '../jobs/tenants.ts';
import { SEED_BYTES, commitmentTo } from '../log/fair-seed.ts';
import { keyReused } from '../log/writer.ts';
import { badInput } from '../platform/api-error.ts';
import { shortDigest } from '../platform/hashing.ts';
import { parseInstant } from '../platform/instant.ts';
import { parseName } from '../platform/text.ts';
import { DAY, iso } from '../platform/time.ts';
import type { Caller } from '../players/caller.ts';
import { checkUnlimited } from '../players/game-limit.ts';
import { findContest } from './finding.ts';
import { newContestId } from './ids.ts';
import { unfairPace } from './in-game/rules.ts';
import { MAX_ATTEMPTS, MAX_ENTRIES, type Terms } from './in-game/terms.ts';
import type { ContestServices } from './services.ts';
import { type ContestWithCodes, viewWithCodes } from './view.ts';

/** Every contest closes by itself, so that its deals are opened even if its organiser has gone. */
const USUAL_DAYS = 365;
const MAX_DAYS = 730;

export interface CreateContestRequest extends TableRequest {
  readonly name: string;
  readonly missions: readonly number[];
  readonly entries: number;
  readonly pace?: PaceChanges | null;
  readonly closesAt?: string | null;
  readonly attemptLimit?: number | null;
  readonly idempotencyKey?: string | null;
}

/** A request as it was understood. It does not depend on the time, so a retry gives the same. */
interface Wanted {
  readonly name: string;
  readonly closesAt: number | null;
  readonly terms: Omit<Terms, 'contestId' | 'closesAt' | 'commitment'>;
}

export async function createContest(
  services: ContestServices,
  caller: Caller,
  request: CreateContestRequest,
): Promise<ContestWithCodes> {
  checkUnlimited(caller, 'create a contest');
  const { games, players, contests } = services;
  const { playerId } = caller;
  const { system } = games;

  const wanted = parseRequest(request);
  const key = parseIdempotencyKey(request.idempotencyKey) ?? system.randomHex(16);
  const keyHash = shortDigest(playerId, key);
  const fingerprint = shortDigest(wanted);

  let listing = await contests.organised.find(playerId, keyHash);
  if (!listing) {
    const now = system.now().getTime();
    checkClosingTime(wanted.closesAt, now);
    await players.rates.countContest(caller);

    const fresh = { contestId: newContestId(system), createdAt: iso(now), fingerprint };
    listing = await contests.organised.add(playerId, keyHash, fresh);
  }
  if (listing.fingerprint !== fingerprint) throw keyReused();

  await storeContest(services, playerId, listing, wanted);
  return viewWithCodes(services, await findContest(services, listing.contestId));
}

/** A retry comes here too, in case the first try died halfway. It then changes nothing. */
async function storeContest(
  { games: { system }, jobs, contests }: ContestServices,
  organiserId: string,
  { contestId, createdAt }: { readonly contestId: string; readonly createdAt: string },
  wanted: Wanted,
): Promise<void> {
  const closesAt = wanted.closesAt ?? Date.parse(createdAt) + USUAL_DAYS * DAY;
  await jobs.schedule({ kind: 'CLOSE_CONTEST', contestId }, closesAt, playerTenant(organiserId));

  const seed = system.randomHex(SEED_BYTES);
  await contests.records.add({
    terms: { ...wanted.terms, contestId, closesAt: iso(closesAt), commitment: commitmentTo(seed) },
    name: wanted.name,
    organiserId,
    createdAt,
    seed,
    codeKey: system.randomHex(SEED_BYTES),
  });
}

function parseRequest(request: CreateContestRequest): Wanted {
  const { players, rules, edition = DEFAULT_EDITION } = parseSetup(request);
  const ruleset = latestRuleset(edition);
  const { attemptLimit = null, closesAt } = request;

  return {
    name: parseName('name', request.name),
    closesAt: closesAt == null ? null : parseInstant('closesAt', closesAt),
    terms: {
      players,
      rules,
      edition,
      rulesVersion: ruleset.rulesVersion,
      missions: parseMissions(request.missions, ruleset),
      entries: parseCount('entries', request.entries, MAX_ENTRIES),
      attemptLimit:
        attemptLimit === null ? null : parseCount('attemptLimit', attemptLimit, MAX_ATTEMPTS),
      pace: parsePace(request.pace ?? {}),
    },
  };
}

function parseMissions(numbers: readonly number[], { missions }: Ruleset): readonly number[] {
  if (numbers.length === 0) throw badInput('missions must name at least one mission.');

  for (const [index, number] of numbers.entries()) {
    parseCount('Each of missions', number, missions.length);
    if (numbers.indexOf(number) < index) throw badInput(`missions names mission ${number} twice.`);
  }
  return numbers;
}

function parseCount(field: string, count: number, most: number): number {
  if (count >= 1 && count <= most) return count;
  throw badInput(`${field} must be from 1 to ${most}, not ${count}.`);
}

function parsePace(changes: PaceChanges): Pace {
  const pace = changedPace({ ...FIRST_PACE, allowsTakeBacks: false }, changes);
  const fault = unfairPace(pace);
  if (fault) throw badInput(fault);
  return pace;
}

function checkClosingTime(closesAt: number | null, now: number): void {
  if (closesAt === null) return;
  if (closesAt <= now) throw badInput(`closesAt is ${iso(closesAt)}, and that time has passed.`);
  if (closesAt > now + MAX_DAYS * DAY)
    throw badInput(
      `closesAt must lie in the next ${MAX_DAYS} days, and ${iso(closesAt)} does not.`,
    );
}
