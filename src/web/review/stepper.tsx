import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Attempt, Game, LosingCard, Reveal } from '../../client/index.ts';
import { useWords } from '../editions.ts';
import { TrickRow } from '../game/table/trick.tsx';
import { TaskList } from '../game/tasks/task-list.tsx';
import { seatName } from '../game/wording.ts';
import { CardFace, nameOf } from '../parts/card.tsx';
import { useTasksAt } from './use-tasks-at.ts';

interface StepperProps {
  readonly game: Game;
  readonly attempt: Attempt;
  readonly reveal: Reveal;
  readonly losingCard: LosingCard | null;
}

/** The attempt card by card, with all hands shown. */
export function Stepper({ game, attempt, reveal, losingCard }: StepperProps): JSX.Element {
  const [played, setPlayed] = useState(0);
  const tricks = attempt.tricks.concat(reveal.unfinishedTrick ?? []);
  const plays = tricks.flatMap((trick) => trick.plays);
  const gone = plays.slice(0, played).map(({ card }) => card);
  const tasks = useTasksAt(game.id, attempt, Math.floor(played / game.seats.length));
  const losingAt = plays.findIndex(({ card }) => card === losingCard?.card) + 1;

  const index = Math.max(Math.ceil(played / game.seats.length) - 1, 0);
  const whole = tricks[index];
  const shown = whole?.plays.filter(({ card }) => gone.includes(card)) ?? [];
  const trick = whole && {
    ...whole,
    plays: shown,
    winner: shown.length === whole.plays.length ? whole.winner : null,
  };

  const goTo = (count: number) => (): void => {
    setPlayed(Math.min(Math.max(count, 0), plays.length));
  };

  return (
    <section class="sky table" data-edition={game.edition} aria-label="The attempt, card by card">
      {trick && (
        <>
          <p class="moves">
            <button onClick={goTo(played - 1)} aria-disabled={played === 0}>
              Previous card
            </button>
            <button
              class="primary"
              onClick={goTo(played + 1)}
              aria-disabled={played === plays.length}
            >
              Next card
            </button>
            {losingAt > 0 && <button onClick={goTo(losingAt)}>Go to the losing card</button>}
          </p>
          <input
            type="range"
            aria-label="Cards played"
            min={0}
            max={plays.length}
            value={played}
            onInput={({ currentTarget }) => {
              setPlayed(currentTarget.valueAsNumber);
            }}
          />
          <div class="centre" aria-live="polite">
            <TrickRow
              game={game}
              trick={trick}
              caption={`Trick ${trick.number}`}
              blamed={losingCard?.card}
            />
          </div>
        </>
      )}

      <Moved game={game} heading="Passed before play" passes={reveal.passes} />
      <Moved game={game} heading="Drawn during play" passes={reveal.draws} />
      <ul class="open-hands">
        {(reveal.handsAtLead[index] ?? reveal.hands).map((hand, seat) => (
          <li key={seat} class="mate">
            <h2>{seatName(game, seat)}</h2>
            <ul class="hand" aria-label={`Hand of ${seatName(game, seat)}`}>
              {hand
                .filter((card) => !gone.includes(card))
                .map((card) => (
                  <li key={card}>
                    <CardFace
                      card={card}
                      size="small"
                      mark={played === losingAt && card === losingCard?.alternative && 'winning'}
                    />
                  </li>
                ))}
            </ul>
            {tasks.some(({ owner }) => owner === seat) && (
              <div class="row">
                <small>Tasks</small>
                <TaskList
                  game={{ ...game, attempt }}
                  tasks={tasks.filter(({ owner }) => owner === seat)}
                  label={`Tasks of ${seatName(game, seat)}`}
                />
              </div>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Moved({
  game,
  heading,
  passes,
}: {
  game: Game;
  heading: string;
  passes: Reveal['passes'];
}): JSX.Element | null {
  const words = useWords();
  const told = passes.map(
    ({ seat, toSeat, card }) =>
      `${nameOf(card, words)} from ${seatName(game, seat)} to ${seatName(game, toSeat)}`,
  );
  return told.length === 0 ? null : <p>{`${heading}: ${told.join(', ')}.`}</p>;
}
