import type { ComponentChildren, JSX } from 'preact';
import type { Attempt, Card, CardsDrawn, CrewMember, Game } from '../../../client/index.ts';
import { useWords } from '../../editions.ts';
import { CardFace, nameOf } from '../../parts/card.tsx';
import { Icon } from '../../parts/icon.tsx';
import { SheetButton } from '../../parts/sheet.tsx';
import { ROLES, commanderMeaning, hintMeaning } from '../../teaching/meanings.ts';
import { ExplainedTask } from '../tasks/task.tsx';
import { neighbourOf } from '../seats.ts';
import { capitalized, seatName, spelt } from '../wording.ts';

export interface MateProps {
  readonly game: Game;
  readonly attempt: Attempt;
  readonly member: CrewMember;
  /** The mission's random draw, if it has been made and this is the player's own seat. */
  readonly drawn?: CardsDrawn;
}

/** What lies in front of a seat. Each thing has a label, and explains itself on a tap. */
export function Holdings({ game, attempt, member, drawn }: MateProps): JSX.Element {
  const words = useWords();
  const { seat, role, communications } = member;
  const name = seatName(game, seat);
  const tasks = attempt.tasks.filter(({ owner }) => owner === seat);
  const played = [...attempt.tricks, attempt.currentTrick].flatMap((trick) => trick?.plays ?? []);

  return (
    <div class="holdings">
      {seat === attempt.commander && (
        <Token label={words.commander} meaning={commanderMeaning(game, attempt, words)}>
          <span class="medal">
            <Icon name="star" />
          </span>
        </Token>
      )}
      {role && (
        <Token label={ROLES[role].label} title="A role" meaning={`${name} ${ROLES[role].duty}.`}>
          <span class="medal role">
            <Icon name="flag" />
          </span>
        </Token>
      )}
      {tasks.length > 0 && (
        <ul class="tasks" aria-label={`Tasks of ${name}`}>
          {tasks.map((task, index) => (
            <li key={index}>
              <ExplainedTask game={game} attempt={attempt} task={task} />
            </li>
          ))}
        </ul>
      )}
      {communications.map((shown) => {
        const isPlayed = played.some(({ card }) => card === shown.card);
        return (
          <Token
            key={shown.card}
            kind="said"
            label={shown.hint ? spelt(shown.hint) : 'shown'}
            title="A communication"
            meaning={hintMeaning(name, shown, isPlayed, words)}
          >
            <CardFace card={shown.card} size="small" mark={isPlayed && 'idle'} />
            <Icon name="radio" />
          </Token>
        );
      })}
      <Passes game={game} attempt={attempt} member={member} />
      {drawn?.passedCard && <Moved card={drawn.passedCard} label="lost" meaning={drawn.summary} />}
      {drawn?.receivedCard && (
        <Moved card={drawn.receivedCard} label="drew" meaning={drawn.summary} />
      )}
    </div>
  );
}

/** The cards that the seat gave and got under the distress signal, as far as the player knows them. */
function Passes({ game, attempt, member }: MateProps): JSX.Element | null {
  const words = useWords();
  const { seat } = member;
  const direction = attempt.passDirection;
  if (!direction) return null;

  const isJarvis = game.seats[seat]?.kind === 'JARVIS';
  if (!isJarvis && seat !== game.mySeat) return null;

  const given = isJarvis ? attempt.jarvisPassedCard : attempt.passedCard;
  const got = isJarvis ? attempt.jarvisReceivedCard : attempt.receivedCard;
  const name = seatName(game, seat);
  const receiver = seatName(game, neighbourOf(game, seat, direction));
  const giver = seatName(game, neighbourOf(game, seat, direction === 'LEFT' ? 'RIGHT' : 'LEFT'));

  const token = (card: Card, label: string, way: string): JSX.Element => (
    <Moved
      card={card}
      label={label}
      meaning={`${name} ${label} ${nameOf(card, words)} ${way} under the distress signal.`}
    />
  );

  return (
    <>
      {given && token(given, got ? 'gave' : 'gives', `to ${receiver}`)}
      {got && token(got, 'got', `from ${giver}`)}
    </>
  );
}

function Moved({
  card,
  label,
  meaning,
}: {
  card: Card;
  label: string;
  meaning: string;
}): JSX.Element {
  return (
    <Token kind="passed" label={label} title="A card that changed hands" meaning={meaning}>
      <CardFace card={card} size="small" />
    </Token>
  );
}

interface TokenProps {
  readonly label: string;
  readonly title?: string;
  readonly meaning: string;
  readonly kind?: string;
  readonly children: ComponentChildren;
}

function Token({
  label,
  title = capitalized(label),
  meaning,
  kind = '',
  children,
}: TokenProps): JSX.Element {
  const face = (
    <>
      {children}
      <span class="label">{label}</span>
    </>
  );
  return (
    <SheetButton class={`token ${kind}`} title={title} face={face}>
      <p>{meaning}</p>
    </SheetButton>
  );
}
