import type { Attempt } from '../../../engine/attempt/attempt.ts';
import { ledSuit } from '../../../engine/pieces/trick.ts';
import type { AuditedEntry } from '../../judging/auditor.ts';
import { type MadeMove, MadeMoves } from '../made-moves.ts';
import { resultOf } from '../results.ts';
import type { Row } from './columns.ts';

export interface RowsOfAttempt {
  readonly attempts: readonly Row<'attempts'>[];
  readonly tricks: readonly Row<'tricks'>[];
  readonly moves: readonly Row<'moves'>[];
}

/** The rows of one attempt. Pass it each entry, from the one that deals. */
export class AttemptRows {
  private readonly moves = new MadeMoves();
  /** By trick, the entry that completed it last, since a trick can be played again. */
  private readonly completions = new Map<number, AuditedEntry>();
  private takeBacks = 0;
  private hints = 0;
  private passedCards = false;

  constructor(private readonly start: AuditedEntry['entry']) {}

  note(audited: AuditedEntry): void {
    this.moves.note(audited);
    for (const event of audited.entry.events) {
      if (event.type === 'TrickWon') this.completions.set(event.trick, audited);
      if (event.type === 'TakenBack') this.takeBacks += 1;
      if (event.type === 'HintAsked') this.hints += 1;
      if (event.type === 'CardsPassed') this.passedCards = true;
    }
  }

  /** A running attempt is sealed, so the verifier has checked only how it began. */
  rowsOf(attempt: Attempt, endedAt: string | null): RowsOfAttempt {
    const { outcome } = attempt;
    const shared = {
      gameId: this.start.gameId,
      attempt: attempt.number,
      edition: attempt.edition,
      mission: attempt.mission.number,
      isPractice: attempt.practice,
      outcome: outcome ? resultOf(outcome) : 'RUNNING',
    };
    const beginning = {
      ...shared,
      players: attempt.setup.players,
      rulesVersion: attempt.rulesVersion,
      isChosenDeal: attempt.chosenDeal,
      startedAt: this.start.at,
    };
    if (!outcome) return { attempts: [beginning], tricks: [], moves: [] };

    const moves = this.moves.take();
    const loss = outcome as Partial<Record<string, unknown>>;
    const ending = {
      reason: outcome.reason,
      endedAt,
      commander: attempt.commander,
      tasks: attempt.tasks.length,
      passDirection: this.passedCards ? attempt.passDirection : null,
      tricks: attempt.tricks.length,
      moves: moves.filter(({ undoneBy }) => undoneBy === null).length,
      takeBacks: this.takeBacks,
      lossSeat: loss.seat,
      lossCard: loss.card,
      lossTaskKey: loss.taskKey,
      hints: this.hints,
    };
    return {
      attempts: [{ ...beginning, ...ending }],
      tricks: this.trickRows(attempt).map((row) => ({ ...shared, ...row })),
      moves: moves.map((move) => ({ ...shared, ...moveRow(move) })),
    };
  }

  private trickRows({ tricks }: Attempt): Row<'tricks'>[] {
    return tricks.map((trick) => {
      const completion = this.completions.get(trick.number);
      return {
        trick: trick.number,
        version: completion?.entry.version,
        time: completion?.entry.at,
        leader: trick.leader,
        ledSuit: ledSuit(trick),
        winner: trick.winner,
        winnerId: completion?.game.seats[trick.winner],
        winningCard: trick.winningCard,
      };
    });
  }
}

function moveRow({ audited, seat, move, trick, undoneBy }: MadeMove): Row<'moves'> {
  const { entry, game } = audited;
  const fields = move as Partial<Record<string, unknown>>;

  return {
    trick,
    version: entry.version,
    time: entry.at,
    seat,
    playerId: game.seats[seat],
    origin: entry.origin,
    move: move.type,
    card: fields.card,
    fromSeat: entry.events.find((event) => event.type === 'CardPlayed')?.seat,
    toCard: fields.toCard,
    toSeat: fields.seat,
    choice: choiceOf(move),
    taskKey: fields.taskKey,
    prediction: fields.prediction,
    isUndone: undoneBy !== null,
    undoneBy,
    isSigned: audited.signature !== null,
  };
}

/** DuckDB takes a column that begins with bare YES and NO for truth values, and then fails. */
function choiceOf(move: MadeMove['move']): string | null {
  if (move.type === 'ANSWER') return `ANSWER_${move.answer}`;
  return move.type === 'VOTE_DISTRESS' ? `VOTE_${move.vote}` : null;
}
