import type { JSX } from 'preact';
import type { Attempt, Game } from '../../client/index.ts';
import { useWords } from '../editions.ts';
import { hasJarvis } from '../game/seats.ts';
import { counted, minutesAndSeconds, seatName } from '../game/wording.ts';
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

  return (
    <div class="lesson">
      <h3>The goal</h3>
      {tasks.length > 0 ? <Duty game={game} attempt={attempt} /> : <p>{mission.description}</p>}
      {mission.number === 1 && (
        <p>A trick is one card from each player. The highest card of its first colour wins it.</p>
      )}

      <h3>What is special</h3>
      {specials.length === 0 && (
        <p>{tasks.length > 0 ? 'Nothing. The usual rules apply.' : 'Only what the goal says.'}</p>
      )}
      {specials.map((special) => (
        <p key={special}>{special}</p>
      ))}

      <h3>Who commands</h3>
      <p>{commanderMeaning(game, attempt, words)}</p>
    </div>
  );
}

function Duty({ game, attempt }: BriefingProps): JSX.Element | null {
  const words = useWords();
  const [first, second] = attempt.tasks;
  if (!first) return null;

  if (first.card && first.owner !== null && !second) {
    const owner = first.owner === game.mySeat ? 'You' : seatName(game, first.owner);
    return (
      <p>
        <b>
          {owner} must win the trick in which {nameOf(first.card, words)} is played.
        </b>{' '}
        If anyone else wins it, you all lose.
      </p>
    );
  }
  return (
    <p>
      The crew has {counted(attempt.tasks.length, 'task')}.{' '}
      {first.rule
        ? 'A task says what its owner must achieve, and its difficulty says how hard that is.'
        : 'A task shows a card that its owner must win in a trick.'}{' '}
      If one fails, you all lose.
    </p>
  );
}

/** True if a mission with tasks has a rule that no other line of the briefing gives. */
function hasTwist({ seats }: Game, { mission, tasks }: Attempt): boolean {
  const { assignment, specialRules, handover } = mission;
  const mayHandOver = handover && seats.length === 5;
  return tasks.length > 0 && (assignment !== 'DRAFT' || specialRules.length > 0 || mayHandOver);
}

function specialsOf(game: Game, attempt: Attempt, jarvis: string): string[] {
  const { mission, crew, practice, chosenDeal } = attempt;
  const limit = limitOnCommunication(attempt);

  const specials = [
    hasTwist(game, attempt) && mission.description,
    mission.tokens.length > 0 &&
      'Some tasks carry a token, which says when they must be done. Tap a task to read its token.',
    ...crew.map(({ seat, role }) => role && `${seatName(game, seat)} ${ROLES[role].duty}.`),
    limit && `${limit.label}. ${limit.meaning}`,
    mission.communication === 'UNFAMILIAR' && !limit && 'This time, you communicate as usual.',
    mission.seconds && `You have ${minutesAndSeconds(mission.seconds)} for all the tricks.`,
    hasJarvis(game) &&
      `${jarvis} is a third hand, which lies on the table. Only its face-up cards can be played.`,
    chosenDeal && 'A player chose these cards, and so knows them all.',
    practice && 'This is practice, and leaves the logbook alone.',
  ];
  return specials.filter((special) => typeof special === 'string');
}
