// The entry `crew-api/bots`. CHANGELOG.md must name any change that breaks these exports.

export { botMove } from './offline/bot-move.ts';
export { type Solution, type SolveOptions, solve } from './offline/solve.ts';
