import type { Mission } from './missions/mission.ts';
import { type Refusal, refusal } from './refusal.ts';
import type { Setup } from './rules.ts';
import { listed } from './wording.ts';

// What the schema can ask for and the engine does not enforce is refused here, by name.

const UNSUPPORTED_RULES = [
  'challengeDeck',
  'communicateAnyTime',
  'rocketsAnyTime',
  'skipInDraft',
  'handoverAlways',
] as const;

export function checkSetupSupported({ players, rules }: Setup): Refusal | null {
  const needs: string[] = UNSUPPORTED_RULES.filter((name) => rules[name]);
  if (players === 2) needs.unshift('two players with JARVIS');

  if (needs.length === 0) return null;
  return refusal('NOT_SUPPORTED', `This server does not support ${listed(needs)}.`);
}

export function checkMissionSupported(mission: Mission, { players }: Setup): Refusal | null {
  const needs: string[] = [];
  if (mission.assignment !== null && mission.assignment !== 'DRAFT') needs.push(mission.assignment);
  if (mission.handover && players === 5) needs.push('the five-player handover');
  if (mission.specials.length > 0) needs.push('special rules');

  if (needs.length === 0) return null;
  const name = mission.number === null ? 'This custom mission' : `Mission ${mission.number}`;
  return refusal(
    'NOT_SUPPORTED',
    `${name} needs ${listed(needs)}, which this server does not support. Choose another mission.`,
  );
}
