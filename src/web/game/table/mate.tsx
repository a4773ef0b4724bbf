import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../parts/classes.ts';
import { SheetButton } from '../../parts/sheet.tsx';
import { Avatar } from '../crew/avatar.tsx';
import { counted, seatName, spelt } from '../wording.ts';
import { Holdings, type MateProps } from './holdings.tsx';

/** A seat, and all that lies in front of it. */
export function Mate({
  children,
  ...props
}: MateProps & { children?: ComponentChildren }): JSX.Element {
  const { game, attempt, member } = props;
  const { seat, piles, tricksWon } = member;
  const tricks = counted(tricksWon, 'trick');
  const isAwaited = attempt.decision?.seats.includes(seat);

  return (
    <li class={classes('mate', isAwaited && 'awaited', piles.length > 0 && 'wide')}>
      <div class="who">
        <Avatar game={game} seat={seat} />
        <h2>
          <bdi>{seatName(game, seat)}</bdi>
          {seat === game.mySeat && ' (you)'}
        </h2>
        {isAwaited && <span class="unseen">to move</span>}
        {attempt.tricks.length > 0 && (
          <SheetButton
            class="tally"
            title="Tricks won"
            label={tricks}
            face={
              <>
                <b>{tricksWon}</b> <span>{tricksWon === 1 ? 'trick' : 'tricks'}</span>
              </>
            }
          >
            <p>
              <bdi>{seatName(game, seat)}</bdi> has won {tricks} in this attempt.
            </p>
          </SheetButton>
        )}
        {remarksOf(props).map((remark) => (
          <span key={remark} class="remark">
            {remark}
          </span>
        ))}
      </div>
      <Holdings {...props} />
      {children}
    </li>
  );
}

function remarksOf({ game, attempt, member }: MateProps): string[] {
  const { seat, answer, vote, holding, conceded } = member;
  const isSharing = attempt.phase === 'WISHES' || attempt.phase === 'SHARING';
  const lasting = [answer && `says ${spelt(answer)}`];
  const passing = [
    game.seats[seat]?.player?.isProgram && 'a program',
    game.seats[seat]?.holiday && 'has a holiday',
    isSharing && attempt.volunteers.includes(seat) && 'shares the tasks',
    vote &&
      attempt.phase === 'DISTRESS_VOTE' &&
      (vote === 'ANY' ? 'goes along' : `votes ${spelt(vote)}`),
    holding && game.seats[seat]?.kind !== 'BOT' && 'holds the lead',
    conceded && 'would give up',
  ];
  return (attempt.outcome ? lasting : [...lasting, ...passing]).filter(
    (remark) => typeof remark === 'string',
  );
}
