import { type Hidden, withoutHidden } from '../../contests/in-game/concealing.ts';
import { suggestedMission } from '../../contests/in-game/dealing.ts';
import { type ContestEntryView, viewContestEntry } from '../../contests/in-game/view.ts';
import { JARVIS, hasJarvis } from '../../engine/pieces/jarvis.ts';
import type { Seat } from '../../engine/pieces/seats.ts';
import type { Edition } from '../../engine/rulesets/edition.ts';
import { runningAttempt } from '../../engine/table.ts';
import { type RulesView, viewRules } from '../../engine/views/rules-view.ts';
import { type LogbookView, type TableView, view } from '../../engine/views/table-view.ts';
import { isBot } from '../../players/bot-ids.ts';
import type { Access } from '../access.ts';
import { codeOf } from '../ids.ts';
import { type Delay, delayBy, stuckAt } from '../state/absence.ts';
import type { GameCheckpoint } from '../state/domain.ts';
import { type EarlierEntry, type Game, allowsFreeText, freeSeats } from '../state/game.ts';
import { allowsHints } from '../state/hints.ts';
import { type PaceView, viewPace } from '../state/pace.ts';
import { type Seated, type Seating, seatingOf } from '../state/seating.ts';
import { obstacleToAsking } from '../take-backs/deciding.ts';
import { type RequestView, viewRequest } from '../take-backs/view.ts';
import { type GameAttemptView, inGame } from './attempt-view.ts';
import type { EntryView } from './entry-view.ts';
import { type MoveView, viewMoves } from './move-ids.ts';
import { partId, pastViewId } from './view-ids.ts';
import { type WaitingView, viewWaiting } from './waiting-view.ts';

export interface SeatView extends Seated {
  readonly id: string;
  readonly index: Seat;
  readonly kind: 'HUMAN' | 'BOT' | 'JARVIS';
  readonly playerId: string | null;
  readonly removalVotes: readonly Seat[];
}

export interface GameLogbookView extends LogbookView {
  readonly missions: readonly (LogbookView['missions'][number] & { readonly id: string })[];
}

/** A game as one caller may know it. Transports are given views only, never a game's state. */
export interface GameView extends Pick<TableView, 'waitingFor'> {
  /** A past view has an id of its own. */
  readonly id: string;
  readonly gameId: string;
  readonly logbook: GameLogbookView;
  readonly name: string | null;
  readonly version: number;
  readonly hash: string;
  /** Ahead of `version` in a view of the past. */
  readonly headVersion: number;
  readonly step: number;
  readonly status: 'LOBBY' | 'ACTIVE' | 'CLOSED';
  readonly inviteCode: string | null;
  readonly allowsSpectators: boolean;
  readonly spectatorCode: string | null;
  readonly spectatorIds: readonly string[];
  readonly waitingIds: readonly string[];
  readonly nextDealCommitment: string | null;
  readonly edition: Edition;
  readonly rules: RulesView;
  readonly seats: readonly SeatView[];
  readonly hostSeat: Seat | null;
  readonly mySeat: Seat | null;
  readonly attempt: GameAttemptView | null;
  readonly attemptEnds: readonly number[];
  readonly legalMoves: readonly MoveView[];
  readonly pace: PaceView;
  readonly waiting: WaitingView | null;
  readonly takeBackRequest: RequestView | null;
  readonly canAskTakeBack: boolean;
  readonly canAskCallOff: boolean;
  readonly canAskForHint: boolean;
  /** For a guest, what their rights against an absent host depend on besides the time. */
  readonly hostAbsence: { readonly delay: Delay | null; readonly stuckAt: number } | null;
  readonly allowsFreeText: boolean;
  readonly continues: EarlierEntry | null;
  readonly contest: ContestEntryView | null;
  readonly hidden: Hidden;
  readonly viewerId: string;
  readonly seating: Seating;
}

export interface UpdateView {
  readonly entries: readonly EntryView[];
  readonly game: GameView;
  readonly skipped: boolean;
}

/** A PAST view, like a spectator's, offers nothing to act on: no moves and no codes. */
export function viewGame(
  { gameId, version, hash, state }: GameCheckpoint,
  { head, seat, mayInvite, playerId, hidden }: Access,
  tense: 'LIVE' | 'PAST',
): GameView {
  const game = withoutHidden(state, hidden);
  const mayAct = tense === 'LIVE' && seat !== null;
  const showsCodes = mayAct && mayInvite && !head.state.isClosed;
  const id = tense === 'LIVE' ? gameId : pastViewId(gameId, version);
  const table = view(game.table, seat);

  return {
    logbook: viewLogbook(id, table.logbook, suggestedMission(game)),
    waitingFor: table.waitingFor,
    id,
    gameId,
    name: game.name,
    version,
    hash,
    headVersion: head.version,
    step: game.step,
    status: statusOf(game),
    inviteCode: showsCodes ? codeOf(gameId, head.state.inviteSecret) : null,
    allowsSpectators: game.allowsSpectators,
    spectatorCode: showsCodes ? codeOf(gameId, head.state.spectatorSecret) : null,
    spectatorIds: game.spectators,
    waitingIds: game.waitingList,
    nextDealCommitment: game.nextDeal?.commitment ?? null,
    edition: game.table.edition,
    rules: viewRules(game.table.setup.rules),
    seats: viewSeats(id, game),
    hostSeat: game.host,
    mySeat: seat,
    attempt: table.attempt && inGame(id, game, table.attempt),
    attemptEnds: game.attemptEnds,
    legalMoves: mayAct ? viewMoves(head, seat) : [],
    pace: viewPace(game.pace),
    waiting: viewWaiting(id, game, seat, tense),
    takeBackRequest: viewRequest(id, game),
    canAskTakeBack: mayAct && obstacleToAsking(game, seat, 'TAKE_BACK') === null,
    canAskCallOff: mayAct && obstacleToAsking(game, seat, 'CALL_OFF') === null,
    canAskForHint: mayAct && allowsHints(game, seat) && table.waitingFor.includes(seat),
    hostAbsence: mayAct ? hostAbsenceFor(game, seat) : null,
    allowsFreeText: allowsFreeText(game),
    continues: game.continues,
    contest: game.contest ? viewContestEntry(game.contest, game.isClosed, hidden) : null,
    hidden,
    viewerId: playerId,
    seating: seatingOf(game),
  };
}

function hostAbsenceFor(game: Game, seat: Seat): GameView['hostAbsence'] {
  if (game.isClosed || game.host === null || game.host === seat) return null;
  return { delay: delayBy(game, game.host), stuckAt: stuckAt(game, seat) };
}

function viewLogbook(
  viewId: string,
  { score, missions }: LogbookView,
  nextMission: number | null,
): GameLogbookView {
  return {
    score,
    nextMission,
    missions: missions.map((record) => ({
      id: partId(viewId, 'mission', record.mission),
      ...record,
    })),
  };
}

function statusOf(game: Game): GameView['status'] {
  if (game.isClosed) return 'CLOSED';
  return freeSeats(game).length > 0 && !runningAttempt(game.table) ? 'LOBBY' : 'ACTIVE';
}

function viewSeats(viewId: string, game: Game): SeatView[] {
  const { edition } = game.table;
  const seated = game.seats;
  const seats = seated.map((playerId, index): SeatView => {
    const votes = game.removalVotes.filter((vote) => vote.toSeat === index);
    const kind = isBot(playerId) ? 'BOT' : 'HUMAN';
    const id = partId(viewId, 'seat', index);
    return {
      id,
      index,
      kind,
      playerId,
      removalVotes: votes.map((vote) => vote.seat),
      seated,
      edition,
    };
  });

  if (!hasJarvis(game.table.setup)) return seats;
  const id = partId(viewId, 'seat', JARVIS);
  return [
    ...seats,
    { id, index: JARVIS, kind: 'JARVIS', playerId: null, removalVotes: [], seated, edition },
  ];
}
