import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Attempt, Card, Game, LosingCard, Reveal } from '../../client/index.ts';
import { useWords } from '../editions.ts';
import { Facts } from '../game/table/facts.tsx';
import { Mate } from '../game/table/mate.tsx';
import { Piles } from '../game/table/piles.tsx';
import { TrickRow } from '../game/table/trick.tsx';
import { seatName } from '../game/wording.ts';
import { CardFace, nameOf } from '../parts/card.tsx';
import { usePosition } from './use-position.ts';

interface StepperProps {
  readonly gameId: string;
  readonly game: Game;
  readonly attempt: Attempt;
  readonly reveal: Reveal;
  readonly losingCard: LosingCard | null;
}

/** The attempt card by card, with all that was on the table and all hands shown. */
export function Stepper({ gameId, game, attempt, reveal, losingCard }: StepperProps): JSX.Element {
  const [played, setPlayed] = useState(0);
  const { plays, trick, hands, piles, then } = usePosition({ gameId, attempt, reveal }, played);
  const losingAt = plays.findIndex(({ card }) => card === losingCard?.card) + 1;

  const goTo = (count: number) => (): void => {
    setPlayed(Math.min(Math.max(count, 0), plays.length));
  };
  const face = (card: Card): JSX.Element => (
    <CardFace
      card={card}
      size="small"
      mark={losingAt > 0 && played === losingAt && card === losingCard?.alternative && 'winning'}
    />
  );

  return (
    <section class="sky stepper" data-edition={game.edition} aria-label="The attempt, card by card">
      {trick && (
        <div class="steering">
          <div aria-live="polite">
            <TrickRow
              key={trick.number}
              game={game}
              trick={trick}
              tasks={attempt.tasks}
              blamed={losingCard?.card}
            />
          </div>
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
          <p class="buttons">
            <button
              data-repeats
              aria-label="Previous card"
              aria-disabled={played === 0}
              onClick={goTo(played - 1)}
            >
              Previous
            </button>
            {losingAt > 0 && <button onClick={goTo(losingAt)}>The losing card</button>}
            <button
              data-repeats
              class="primary"
              aria-disabled={played === plays.length}
              onClick={goTo(played + 1)}
            >
              Next card
            </button>
          </p>
        </div>
      )}

      <Facts attempt={then} />
      <ul class="crew open-hands">
        {then.crew.map((member) => (
          <Mate key={member.seat} game={game} attempt={then} member={member}>
            {member.piles.length > 0 ? (
              <Piles
                piles={piles.map(({ faceUp, faceDown }) => ({
                  top: faceUp && face(faceUp),
                  below: faceDown && (
                    <>
                      {face(faceDown)} <small>face down</small>
                    </>
                  ),
                }))}
              />
            ) : (
              <ul class="spread" aria-label={`Hand of ${seatName(game, member.seat)}`}>
                {hands[member.seat]?.map((card) => (
                  <li key={card}>{face(card)}</li>
                ))}
              </ul>
            )}
          </Mate>
        ))}
      </ul>
      <Moved game={game} heading="Passed before play" passes={reveal.passes} />
      <Moved game={game} heading="Drawn during play" passes={reveal.draws} />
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
