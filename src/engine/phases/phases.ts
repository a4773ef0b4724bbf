import { type Attempt, playerFor, playersOf } from '../attempt/attempt.ts';
import { describeOutcome } from '../attempt/describe-outcome.ts';
import type { Abandonment } from '../attempt/outcome.ts';
import type { AttemptEvent } from '../events/all-events.ts';
import type { Seat } from '../pieces/seats.ts';
import { rulesetOf } from '../rulesets/look-up.ts';
import { inWordsOf } from '../rulesets/words.ts';
import { listed, seatNames } from '../wording.ts';
import type { Decision } from './decision.ts';
import type { PhaseRules } from './phase-rules.ts';

/** The rules of the current phase. Throws while dealing, and after the attempt has ended. */
function rulesOf(attempt: Attempt, ruleset = rulesetOf(attempt)): PhaseRules {
  const { phase } = attempt;
  const rules = phase === 'DEALING' || phase === 'ENDED' ? undefined : ruleset.phases[phase];
  if (!rules) throw new Error(`Nobody acts in ${phase}.`);
  return rules;
}

/** Returns the events that follow automatically in a running attempt. */
export function advance(attempt: Attempt): AttemptEvent[] {
  const ruleset = rulesetOf(attempt);
  if (attempt.phase === 'DEALING') return ruleset.startNextPhase(attempt);
  if (haveAllConceded(attempt)) return [abandon(attempt, 'CONCEDED')];
  return rulesOf(attempt, ruleset).advance(attempt, ruleset);
}

export function abandon({ trick }: Attempt, reason: Abandonment): AttemptEvent {
  return { type: 'AttemptEnded', outcome: { won: false, reason, trick: trick?.number ?? null } };
}

/** The players who must act next. When it is JARVIS's turn, that is the commander. */
export function waitingFor(attempt: Attempt): Seat[] {
  if (attempt.outcome) return [];

  const players = rulesOf(attempt)
    .waitingFor(attempt)
    .map((seat) => playerFor(attempt, seat));
  return playersOf(attempt).filter((player) => players.includes(player));
}

/** Null once the attempt has ended. */
export function decisionOf(attempt: Attempt): Decision | null {
  if (attempt.outcome) return null;

  const rules = rulesOf(attempt);
  const {
    kind,
    role = null,
    card = null,
    taskKey = null,
    trick = null,
    ledSuit = null,
  } = rules.subject(attempt);
  return { kind, seats: rules.waitingFor(attempt), role, card, taskKey, trick, ledSuit };
}

/** A sentence that tells the viewer what to do, or whom the table is waiting for. */
export function prompt(attempt: Attempt, viewer: Seat | null): string {
  if (attempt.outcome) return describeOutcome(attempt.outcome);
  return inWordsOf(attempt.edition, promptWhileRunning(attempt, viewer));
}

function promptWhileRunning(attempt: Attempt, viewer: Seat | null): string {
  const rules = rulesOf(attempt);
  const seats = rules.waitingFor(attempt);

  const own = seats.find((seat) => playerFor(attempt, seat) === viewer);
  if (own !== undefined) {
    return `${own === viewer ? '' : 'For JARVIS: '}${rules.instruction(attempt, own)}`;
  }

  const isForJarvis = seats.every((seat) => playerFor(attempt, seat) !== seat);
  const activity = `${rules.activity(attempt)}${isForJarvis ? ' for JARVIS' : ''}`;
  const awaited = waitingFor(attempt);
  const present = awaited.filter((seat) => !attempt.vacant.includes(seat));
  const free = awaited.length - present.length;
  if (free === 0) return `Waiting for ${seatNames(awaited)} to ${activity}.`;

  const missing = free === 1 ? 'a newcomer' : `${free} newcomers`;
  const people = listed([...present.map((seat) => seatNames([seat])), missing]);
  const cause = free === 1 ? 'A seat is free' : `${free} seats are free`;
  return `Waiting for ${people} to ${activity}. ${cause}: invite someone, or concede.`;
}

function haveAllConceded({ conceded, vacant, setup }: Attempt): boolean {
  return conceded.length > 0 && conceded.length === setup.players - vacant.length;
}
