import type { JSX } from 'preact';
import type { Attempt, Game } from '../../client/index.ts';
import { useWords } from '../editions.ts';
import { minutesAndSeconds, seatName } from '../game/wording.ts';
import { nameOf } from '../parts/card.tsx';
import { ROLES, commanderMeaning, limitOnCommunication } from './meanings.ts';

interface BriefingProps {
  readonly game: Game;
  readonly attempt: Attempt;
}

export function Briefing({ game, attempt }: BriefingProps): JSX.Element {
  const words = useWords();
  const { mission, tasks } = attempt;
  const specials = specialsOf(game, attempt, words.jarvis);
  const [only, another] = tasks;

  return (
    <div class="lesson">
      <h3>The goal</h3>
      <p>{mission.description}</p>
      {only?.card && only.owner !== null && !another ? (
        <p>
          <b>
            {only.owner === game.mySeat ? 'You' : seatName(game, only.owner)} must win the trick in
            which {nameOf(only.card, words)} is played.
          </b>{' '}
          If anyone else wins it, you all lose.
        </p>
      ) : (
        only && (
          <p>
            {only.rule
              ? 'Each task says what its owner must achieve.'
              : 'Each task shows a card that its owner must win in a trick.'}{' '}
            If one fails, you all lose.
          </p>
        )
      )}

      <h3>What is special</h3>
      {specials.length === 0 && (
        <p>
          {mission.specialRules.length > 0
            ? 'Only what the goal says.'
            : 'Nothing. The usual rules apply.'}
        </p>
      )}
      {specials.map((special) => (
        <p key={special}>{special}</p>
      ))}

      <h3>Who commands</h3>
      <p>{commanderMeaning(game, attempt, words)}</p>
    </div>
  );
}

function specialsOf(game: Game, attempt: Attempt, jarvis: string): string[] {
  const { mission, crew, practice, chosenDeal } = attempt;
  const limit = limitOnCommunication(attempt);

  const specials = [
    mission.tokens.length > 0 &&
      'Some tasks carry a token, which says when they must be done. Tap a task to read its token.',
    ...crew.map(({ seat, role }) => role && `${seatName(game, seat)} ${ROLES[role].duty}.`),
    limit && `${limit.label}. ${limit.meaning}`,
    mission.communication === 'UNFAMILIAR' && !limit && 'This time, you communicate as usual.',
    mission.seconds && `You have ${minutesAndSeconds(mission.seconds)} for all the tricks.`,
    game.seats.some(({ kind }) => kind === 'JARVIS') &&
      `${jarvis} is a third hand, which lies on the table. Only its face-up cards can be played.`,
    chosenDeal && 'A player chose these cards, and so knows them all.',
    practice && 'This is practice, and leaves the logbook alone.',
  ];
  return specials.filter((special) => typeof special === 'string');
}
