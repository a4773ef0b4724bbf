import type { Rules } from '../rulesets/house-rules.ts';

export type RulesView = Required<Rules>;

export function viewRules(rules: Rules): RulesView {
  return { realTime: false, ...rules };
}
