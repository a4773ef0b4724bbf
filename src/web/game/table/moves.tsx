import type { JSX } from 'preact';
import type { Game, Move, MoveType } from '../../../client/index.ts';
import { BY_HAND, BY_TASK, type GameControls } from '../controls.ts';
import { seatName } from '../wording.ts';
import { Predictions } from './predictions.tsx';

/** Optional or numerous moves are collapsed under these headings. */
const FOLDERS: readonly (readonly [string, readonly MoveType[]])[] = [
  ['Communicate', ['COMMUNICATE']],
  ['Move a token', ['MOVE_TOKEN']],
  ['Offer a task', ['OFFER_TASK']],
  ['More', ['HOLD', 'CONCEDE']],
];

const CONCEDING =
  'Give this attempt up? It is lost once every person agrees, and this cannot be taken back.';

const PLACED: readonly MoveType[] = [
  ...BY_HAND,
  ...BY_TASK,
  'PREDICT',
  ...FOLDERS.flatMap(([, types]) => types),
];

/**
 * Shows a button for each legal move that is not made by tapping a card, including move types newer
 * than this page.
 */
export function Moves({ controls }: { controls: GameControls }): JSX.Element {
  const { game, make } = controls;

  function buttonFor(move: Move, isPrimary = false): JSX.Element {
    return (
      <button
        key={move.label}
        class={isPrimary ? 'primary' : ''}
        onClick={({ currentTarget }) => {
          if (move.type === 'CONCEDE' && !confirm(CONCEDING)) return;
          currentTarget.closest('details')?.removeAttribute('open');
          make(move);
        }}
      >
        {textOf(game, move)}
      </button>
    );
  }

  return (
    <div class="moves">
      <Predictions controls={controls} />
      {game.legalMoves
        .filter(({ type }) => !PLACED.includes(type))
        .map((move) => buttonFor(move, true))}
      {FOLDERS.map(([heading, types]) => {
        const moves = game.legalMoves.filter(({ type }) => types.includes(type));
        return (
          moves.length > 0 && (
            <details key={heading} name="moves">
              <summary>{heading}</summary>
              <div class="row">{moves.map((move) => buttonFor(move))}</div>
            </details>
          )
        );
      })}
    </div>
  );
}

/** The prompt names the task that is being given, so its buttons need not repeat it. */
function textOf(game: Game, { type, seat, label }: Move): string {
  if (type !== 'GIVE_TASK' || seat === null) return label;
  return seat === game.mySeat ? 'Take it yourself' : `Give it to ${seatName(game, seat)}`;
}
