import type { JSX } from 'preact';
import type { Card, Game, Task, Trick } from '../../../client/index.ts';
import { CardFace } from '../../parts/card.tsx';
import { classes } from '../../parts/classes.ts';
import { seatName, shortSeatName } from '../wording.ts';

interface TrickProps {
  readonly game: Game;
  readonly trick: Trick;
  /** How many tricks the attempt has. */
  readonly of?: number;
  /** Their cards are marked. */
  readonly tasks?: readonly Task[];
  readonly size?: 'small';
  readonly blamed?: Card;
}

/** A trick, with a place for each seat, starting with the leader. */
export function TrickRow({ game, trick, of, tasks, size, blamed }: TrickProps): JSX.Element {
  const { number, leader, plays, winner } = trick;
  const seats = game.seats.map((_, offset) => (leader + offset) % game.seats.length);

  return (
    <figure class={classes('trick', size)} style={{ '--seats': seats.length }}>
      <figcaption>
        {winner === null
          ? `Trick ${number}${of ? ` of ${of}` : ''}`
          : `${winner === game.mySeat ? 'You' : seatName(game, winner)} won trick ${number}`}
      </figcaption>
      <ol>
        {seats.map((seat, place) => {
          const card = plays.find((play) => play.seat === seat)?.card;
          const mark = card === blamed ? 'blamed' : seat === winner && 'winning';
          return (
            <li key={seat} style={{ '--place': place }}>
              {card ? (
                <CardFace
                  key={card}
                  card={card}
                  size={size}
                  mark={mark}
                  isSought={tasks?.some((task) => task.card === card)}
                />
              ) : (
                <span class="card place" role="img" aria-label="no card yet" />
              )}
              <small class={size && 'unseen'}>
                {seat === game.mySeat ? 'You' : shortSeatName(game, seat)}
              </small>
            </li>
          );
        })}
      </ol>
    </figure>
  );
}
