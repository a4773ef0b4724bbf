import type { Edition } from '../engine/rulesets/edition.ts';
import { type RulesView, viewRules } from '../engine/views/rules-view.ts';
import { type PaceView, viewPace } from '../games/state/pace.ts';
import { entryCodesOf } from './ids.ts';
import { isPastClosing } from './in-game/rules.ts';
import type { ContestServices } from './services.ts';
import type { Contest } from './storage/contests.ts';

/** A contest as anyone who knows its id may see it. */
export interface ContestView {
  readonly id: string;
  readonly name: string;
  readonly url: string;
  readonly organiserId: string;
  readonly status: 'OPEN' | 'CLOSING' | 'CLOSED';
  readonly players: number;
  readonly edition: Edition;
  readonly rules: RulesView;
  readonly pace: PaceView;
  readonly missions: readonly number[];
  readonly attemptLimit: number | null;
  readonly entries: number;
  readonly createdAt: string;
  readonly closesAt: string;
  readonly closedAt: string | null;
  readonly commitment: string;
  readonly seed: string | null;
}

export interface ContestWithCodes {
  readonly contest: ContestView;
  readonly entryCodes: readonly string[];
  readonly entryLinks: readonly string[];
}

/** Null while the contest is open. */
export function closedAtOf({ games }: ContestServices, contest: Contest): string | null {
  const { closedAt, terms } = contest;
  return closedAt ?? (isPastClosing(terms, games.system.now().getTime()) ? terms.closesAt : null);
}

export function viewContest(services: ContestServices, contest: Contest): ContestView {
  const { terms, name, organiserId, createdAt } = contest;
  const { contestId, players, edition, missions, attemptLimit, entries, closesAt } = terms;

  return {
    id: contestId,
    name,
    url: `${services.players.publicUrl()}/#/contest/${contestId}`,
    organiserId,
    status: statusOf(services, contest),
    players,
    edition,
    rules: viewRules(terms.rules),
    pace: viewPace(terms.pace),
    missions,
    attemptLimit,
    entries,
    createdAt,
    closesAt,
    closedAt: closedAtOf(services, contest),
    commitment: terms.commitment,
    seed: contest.isSeedOpen ? contest.seed : null,
  };
}

export function viewWithCodes(services: ContestServices, contest: Contest): ContestWithCodes {
  const entryCodes = entryCodesOf(contest);
  const entryLinks = entryCodes.map((code) => `${services.players.publicUrl()}/#/enter/${code}`);
  return { contest: viewContest(services, contest), entryCodes, entryLinks };
}

function statusOf(services: ContestServices, contest: Contest): ContestView['status'] {
  if (contest.isSeedOpen) return 'CLOSED';
  return closedAtOf(services, contest) === null ? 'OPEN' : 'CLOSING';
}
