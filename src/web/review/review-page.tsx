import type { JSX } from 'preact';
import type { Attempt, CrewClient, Game, Outcome, Reveal } from '../../client/index.ts';
import { WORDS, WordsContext } from '../editions.ts';
import { nullIfNotFound } from '../error-messages.ts';
import { Reasons } from '../game/ending/ending.tsx';
import { headlineOf, resultOf } from '../game/ending/outcomes.ts';
import { Gone } from '../game/gone.tsx';
import { counted, missionName } from '../game/wording.ts';
import { useAskingAgain } from '../hooks/use-asking-again.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { Icon } from '../parts/icon.tsx';
import { Title } from '../parts/title.tsx';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';
import { AttemptCheck } from './attempt-check.tsx';
import { ExportButton } from './export-button.tsx';
import { Stepper } from './stepper.tsx';
import { Verdict } from './verdict.tsx';

const HIDDEN =
  'You missed an attempt, so the play up to then stays hidden until the contest closes.';

interface Ended {
  /** As it was when the attempt ended, since its seats may have changed hands. */
  readonly game: Game;
  readonly attempt: Attempt;
  readonly outcome: Outcome;
  readonly reveal: Reveal;
}

interface Found {
  readonly attemptCount: number;
  /** In an open contest, the attempts up to the last that the player missed. */
  readonly hiddenCount: number;
  readonly ended: Ended | null;
}

export function ReviewPage({
  gameId,
  number,
}: {
  gameId: string;
  number: number;
}): JSX.Element | null {
  const { client } = useSession();
  const [loaded] = useLoaded(async () => ({
    found: await find(client, gameId, number).catch(nullIfNotFound),
  }));
  if (!loaded) return null;
  if (!loaded.found) return <Gone gameId={gameId} />;

  const { attemptCount, hiddenCount, ended } = loaded.found;
  const exists = (each: number): boolean => each >= 1 && each <= attemptCount;

  return (
    <div class="review">
      <a class="way-back" href={LINKS.game(gameId)}>
        <Icon name="back" /> Back to the table
      </a>
      <Title text={exists(number) ? `Attempt ${number}` : 'There is no such attempt'} />
      {!exists(number) && <p>This game has had {counted(attemptCount, 'attempt')}.</p>}
      {exists(number) && number <= hiddenCount && <p>{HIDDEN}</p>}
      {exists(number) && number > hiddenCount && !ended && (
        <p>This attempt has not ended, so its hands are still secret.</p>
      )}
      {ended && <Review gameId={gameId} {...ended} />}
      {ended && hiddenCount === 0 && <AttemptCheck gameId={gameId} number={number} />}
      <p class="buttons">
        {exists(number) && exists(number - 1) && (
          <a class="button" href={LINKS.review(gameId, number - 1)}>
            Earlier attempt
          </a>
        )}
        {exists(number) && exists(number + 1) && (
          <a class="button" href={LINKS.review(gameId, number + 1)}>
            Later attempt
          </a>
        )}
        {hiddenCount === 0 && <ExportButton gameId={gameId} />}
      </p>
    </div>
  );
}

async function find(client: CrewClient, id: string, number: number): Promise<Found> {
  const present = await client.game({ id });
  const hiddenCount = present.contest?.hiddenAttempts ?? 0;
  const attemptCount = present.attempt?.number ?? hiddenCount;
  const isShown = number > hiddenCount && number <= attemptCount;
  const attempt = isShown ? await client.gameAttemptByNumber({ id, number }) : null;
  if (!attempt?.outcome || !attempt.reveal) return { attemptCount, hiddenCount, ended: null };

  const past = await client.game({ id, atVersion: attempt.lastVersion });
  // `mySeat` is the player's present seat, which somebody else may have had then.
  const playerOf = ({ seats }: Game): string | undefined => seats[present.mySeat ?? -1]?.player?.id;
  const game = playerOf(past) === playerOf(present) ? past : { ...past, mySeat: null };
  return {
    attemptCount,
    hiddenCount,
    ended: { game, attempt, outcome: attempt.outcome, reveal: attempt.reveal },
  };
}

function Review({
  gameId,
  game,
  attempt,
  outcome,
  reveal,
}: Ended & { gameId: string }): JSX.Element {
  const { client } = useSession();
  const { number, mission } = attempt;
  const analysis = useAskingAgain(
    () => client.attemptAnalysis({ gameId, number }),
    ({ status }) => status === 'PENDING',
  );

  return (
    <WordsContext.Provider value={WORDS[game.edition]}>
      <p>
        <b>
          {WORDS[game.edition].title}, {missionName(mission).toLowerCase()}.
        </b>{' '}
        {mission.description}
      </p>
      <section class={`panel ending ${resultOf(outcome)}`}>
        <h2>{headlineOf(outcome)}</h2>
        <Reasons game={game} attempt={attempt} outcome={outcome} />
        {resultOf(outcome) === 'lost' && <Verdict game={game} analysis={analysis} />}
      </section>
      <Stepper
        gameId={gameId}
        game={game}
        attempt={attempt}
        reveal={reveal}
        losingCard={analysis?.losingCard ?? null}
      />
    </WordsContext.Provider>
  );
}
