import type { JSX } from 'preact';
import type { Attempt, LogEntry } from '../../../client/index.ts';
import { CardFace } from '../../parts/card.tsx';
import { useControls } from '../controls.ts';
import { Countdown } from '../countdown/countdown.tsx';
import type { ServerClock } from '../countdown/server-clock.ts';
import { Ending } from '../ending/ending.tsx';
import type { Opens } from '../sheets.tsx';
import { Centre } from './centre.tsx';
import { Playable } from './choice.tsx';
import { Console } from './console.tsx';
import { Facts } from './facts.tsx';
import { Mate } from './mate.tsx';
import { Piles } from './piles.tsx';
import { useChoosing } from './use-choosing.ts';

interface TableProps extends Opens {
  readonly attempt: Attempt;
  readonly entries: readonly LogEntry[];
  readonly clock: ServerClock | null;
}

export function Table({ attempt, entries, clock, open }: TableProps): JSX.Element {
  const { game } = useControls();
  const choosing = useChoosing(attempt);
  const { crew, outcome, timeUpAt } = attempt;

  const drawn = entries
    .filter(({ version }) => version >= attempt.firstVersion)
    .flatMap(({ events }) => events)
    .find((event) => event.__typename === 'CardsDrawn');

  // The others sit across the table, in the order in which they play after the player.
  const me = crew.find(({ seat }) => seat === game.mySeat);
  const others = me ? [...crew.slice(me.seat + 1), ...crew.slice(0, me.seat)] : crew;

  return (
    <div class="table" data-phase={attempt.phase}>
      <div class="far">
        <div class="felt" role="group" aria-label="The table" tabIndex={0}>
          <Facts attempt={attempt}>
            {timeUpAt && clock && <Countdown timeUpAt={timeUpAt} clock={clock} />}
          </Facts>
          <ul class="crew" aria-label="The crew, in order of play">
            {others.map((member) => (
              <Mate key={member.seat} game={game} attempt={attempt} member={member}>
                <Piles
                  piles={member.piles.map(({ faceUp, hasFaceDown }) => ({
                    top: faceUp && <Playable choosing={choosing} card={faceUp} />,
                    below: hasFaceDown && <CardFace card={null} />,
                  }))}
                />
              </Mate>
            ))}
          </ul>
        </div>
        <Centre attempt={attempt} choosing={choosing} />
      </div>
      <div class="near">
        {me && (
          <ul class="crew own" aria-label="Your seat">
            <Mate game={game} attempt={attempt} member={me} drawn={drawn} />
          </ul>
        )}
        {outcome ? (
          <Ending attempt={attempt} outcome={outcome} />
        ) : (
          <Console attempt={attempt} choosing={choosing} open={open} />
        )}
      </div>
    </div>
  );
}
