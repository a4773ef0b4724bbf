export const EDITIONS = ['PLANET_NINE', 'DEEP_SEA'] as const;

/** Which game of the series a table plays. */
export type Edition = (typeof EDITIONS)[number];

/** The edition assumed when a table or a stored attempt does not specify one. */
export const DEFAULT_EDITION: Edition = 'PLANET_NINE';

/**
 * Identifies a ruleset. State stores this id instead of the ruleset, so that it stays plain JSON.
 */
export interface RulesetId {
  readonly edition: Edition;
  readonly rulesVersion: number;
}

/** A ruleset's id as stored in AttemptStarted. `edition` is omitted for Planet Nine. */
export interface StoredId {
  readonly edition?: Edition;
  readonly rulesVersion: number;
}

export function storedIdOf({ edition, rulesVersion }: RulesetId): StoredId {
  return { ...storedEdition(edition), rulesVersion };
}

/** Planet Nine is stored as no edition at all. */
export function storedEdition(edition: Edition): { readonly edition?: Edition } {
  return edition === DEFAULT_EDITION ? {} : { edition };
}
