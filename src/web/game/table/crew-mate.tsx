import type { JSX } from 'preact';
import type { Attempt, CrewMember } from '../../../client/index.ts';
import { type Words, useWords } from '../../editions.ts';
import { CardFace, partsOf, suitName } from '../../parts/card.tsx';
import { BY_HAND, type GameControls } from '../controls.ts';
import { TaskList } from '../tasks/task-list.tsx';
import { counted, seatName, spelt } from '../wording.ts';
import { Playable } from './playable.tsx';

/** A seat with more conditions than this takes a whole row, and lays them side by side. */
const MOST_STACKED = 2;

interface CrewMateProps {
  readonly controls: GameControls;
  readonly attempt: Attempt;
  readonly member: CrewMember;
}

export function CrewMate({ controls, attempt, member }: CrewMateProps): JSX.Element {
  const words = useWords();
  const { game } = controls;
  const { seat, communications, piles, tricksWon } = member;
  const name = seatName(game, seat);
  const tasks = attempt.tasks.filter(({ owner }) => owner === seat);
  const isWide = piles.length > 0 || tasks.filter(({ rule }) => rule).length > MOST_STACKED;
  const classes = ['mate', game.waitingFor.includes(seat) && 'awaited', isWide && 'wide'];

  return (
    <li class={classes.filter(Boolean).join(' ')}>
      <h3>
        {name}
        {seat === game.mySeat && ' (you)'}
      </h3>
      <p class="facts">
        {factsOf(controls, attempt, member, words).map((fact) => (
          <span key={fact} class="chip">
            {fact}
          </span>
        ))}
        {attempt.tricks.length > 0 && <span>{counted(tricksWon, 'trick')}</span>}
      </p>

      <div class="holdings">
        {tasks.length > 0 && <TaskList game={game} tasks={tasks} label={`Tasks of ${name}`} />}
        {communications.map(({ card, hint }) => (
          <p key={card} class="said">
            <CardFace card={card} size="small" mark={isPlayed(attempt, card) && 'idle'} />
            <small>
              {hint ? spelt(hint) : 'shown'}
              <br />
              {suitName(partsOf(card).suit, words)}
            </small>
          </p>
        ))}
      </div>

      {piles.length > 0 && (
        <ul class="piles" aria-label={`${words.jarvis}’s piles`}>
          {piles.map(({ faceUp, hasFaceDown }, index) => (
            <li key={index} class={faceUp && hasFaceDown ? 'covers' : ''}>
              {(faceUp !== null || hasFaceDown) && (
                <Playable controls={controls} types={BY_HAND} card={faceUp} />
              )}
              {faceUp && hasFaceDown && <span class="unseen">on a face-down card</span>}
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

function isPlayed({ tricks, currentTrick }: Attempt, card: string): boolean {
  return [...tricks, currentTrick].some((trick) => trick?.plays.some((play) => play.card === card));
}

function factsOf(
  { game }: GameControls,
  { commander, phase, volunteers }: Attempt,
  member: CrewMember,
  words: Words,
): string[] {
  const { seat, role, answer, vote, holding, conceded } = member;
  const facts = [
    game.waitingFor.includes(seat) && 'to move',
    seat === commander && words.commander,
    volunteers.includes(seat) && 'shares the tasks',
    game.seats[seat]?.player?.isProgram && 'a program',
    game.seats[seat]?.holiday && 'has a holiday',
    role && spelt(role),
    answer && `says ${spelt(answer)}`,
    vote && phase.startsWith('DISTRESS') && `votes ${spelt(vote)}`,
    holding && 'holds the lead',
    conceded && 'would give up',
  ];
  return facts.filter((fact) => typeof fact === 'string');
}
