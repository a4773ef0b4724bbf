import { DEEP_SEA_1 } from '../deep-sea/ruleset.ts';
import { PLANET_NINE_1 } from './planet-nine.ts';
import type { Ruleset } from './ruleset.ts';

/** Every released ruleset, oldest first. New attempts use the last one of their edition. */
export const RULESETS: readonly Ruleset[] = [PLANET_NINE_1, DEEP_SEA_1];
