import type { JSX } from 'preact';
import type { Game } from '../../../client/index.ts';
import { shortSeatName } from '../wording.ts';

/** The first letter of a seat's name, on that seat's colour. */
export function Avatar({ game, seat }: { game: Game; seat: number }): JSX.Element {
  const name = shortSeatName(game, seat);
  const [first] = new Intl.Segmenter().segment(name);

  return (
    <span
      class="avatar"
      data-seat={name ? seat : undefined}
      data-letter={first?.segment}
      aria-hidden="true"
    />
  );
}
