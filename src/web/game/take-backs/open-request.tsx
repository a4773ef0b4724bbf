import type { JSX } from 'preact';
import type { TakeBackRequest } from '../../../client/index.ts';
import { ActionButton } from '../../parts/action-button.tsx';
import { useSession } from '../../session.ts';
import { useControls } from '../controls.ts';
import { isMyAnswerDue } from '../seats.ts';
import { listed, seatName } from '../wording.ts';

/** A request to take back a move or call off the attempt, with the answers that the player has. */
export function OpenRequest({ request }: { request: TakeBackRequest }): JSX.Element {
  const { client } = useSession();
  const { game, show } = useControls();
  const { kind, seat, summary, version, waitingFor } = request;
  const awaited = waitingFor.map((each) => (each === game.mySeat ? 'you' : seatName(game, each)));

  const answering = (agree: boolean) => (): Promise<void> =>
    client.answerTakeBack({ gameId: game.id, agree, requestVersion: version }).then(show);

  return (
    <section class="strip request" aria-label="A request to the crew">
      <p>
        <b>{summary}</b> {kind === 'TAKE_BACK' && 'Any play since would be undone too. '}
        Waiting for {listed(awaited)}.
      </p>
      {isMyAnswerDue(game) && (
        <>
          <ActionButton class="primary" act={answering(true)}>
            Agree
          </ActionButton>
          <ActionButton act={answering(false)}>Decline</ActionButton>
        </>
      )}
      {seat === game.mySeat && <ActionButton act={answering(false)}>Withdraw</ActionButton>}
    </section>
  );
}
