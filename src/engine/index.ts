// The entry `crew-api/engine`. CHANGELOG.md must name any change that breaks these exports.

export { type Card, type Suit, cardName, suitOf, valueOf } from './pieces/cards.ts';
export { DECK, MISSIONS, missionsOf, taskDeck } from './offline/constants.ts';
export { type Command, type CustomMission, type Decision, decide } from './offline/decide.ts';
export { type Random, seededRandom } from './offline/random.ts';
export { type EventView, legalMoves, view, viewEvent } from './offline/reading.ts';
export {
  type Table,
  type TableEvent,
  type TableOptions,
  evolve,
  newTable,
} from './offline/table.ts';
export { type Refusal, type RefusalReason, isRefusal } from './moves/refusal.ts';

export type { Deal } from './dealing/deal.ts';
export type { TaskKey } from './deep-sea/tasks/deck.ts';
export type { TaskRuleView } from './deep-sea/tasks/rule-view.ts';
export type { TaskCardView, TaskProgressView } from './deep-sea/tasks/task-view.ts';
export type { Move } from './moves/move.ts';
export type { LabelledMove } from './moves/move-rules.ts';
export type { Seat, Viewer } from './pieces/seats.ts';
export type { Edition } from './rulesets/edition.ts';
export type { AttemptView, CrewMemberView, TrickView } from './views/attempt-view.ts';
export type { ObjectiveView, TaskView } from './views/goal-view.ts';
export type { MissionView } from './views/mission-view.ts';
export type { OutcomeView } from './views/outcome-view.ts';
export type { LogbookView, TableView } from './views/table-view.ts';
