import type { Seat } from '../../../../engine/pieces/seats.ts';
import type { Observation } from '../../observation.ts';
import { WORTH_ASKING } from './assigner.ts';
import type { Traits } from './hand-traits.ts';
import { type TaskFit, burdenOfPrediction, burdenOfTask } from './task-fit.ts';

/** How strongly a crewmate is assumed to prefer the option that suits its hand. */
const SHARPNESS = 2;

interface Option {
  readonly burdens: readonly number[];
  /** The option's rating for an average hand. */
  readonly base: number;
}

/** A choice that a seat made in public, which says something about its hand. */
export interface Evidence {
  readonly seat: Seat;
  readonly chosen: Option;
  readonly rejected: readonly Option[];
}

/** The tasks that other players drafted, asked for or volunteered for, and their open predictions. */
export function evidenceIn(observation: Observation, fit: TaskFit): Evidence[] {
  const { history, view, setup } = observation;
  const burdens = view.tasks.flatMap(({ key }) => (key === null ? [] : burdenOfTask(key)));
  const evidence: Evidence[] = [];
  let open = burdens;

  for (const event of history) {
    if (event.type === 'TaskDrafted') {
      const taken = burdenOfTask(event.taskKey);
      open = open.filter((burden) => burden !== taken);
      evidence.push({ seat: event.seat, chosen: taking(taken), rejected: open.map(taking) });
    } else if (event.type === 'DraftSkipped') {
      evidence.push({
        seat: event.seat,
        chosen: { burdens: [], base: 0 },
        rejected: open.map(taking),
      });
    } else if (event.type === 'Answered') {
      evidence.push(asking(event.seat, burdens, event.answer === 'YES'));
    } else if (event.type === 'WishesEnded') {
      for (const [index, { wantedBy }] of view.tasks.entries()) {
        evidence.push(asking(event.seat, [burdens[index]!], wantedBy.includes(event.seat)));
      }
    }
  }

  for (const { owner, prediction } of view.tasks) {
    if (owner === null || prediction === null) continue;

    const options = Array.from({ length: view.trickCount + 1 }, (_, tricks) => ({
      burdens: [burdenOfPrediction(tricks)],
      base: fit.base(burdenOfPrediction(tricks), view.crew.length),
    }));
    evidence.push({
      seat: owner,
      chosen: options[prediction]!,
      rejected: options.toSpliced(prediction, 1),
    });
  }

  return evidence.filter(
    ({ seat, rejected }) =>
      seat !== observation.seat && seat < setup.players && rejected.length > 0,
  );
}

/** The logarithm of the probability that a seat with such a hand makes this choice. */
export function logLikelihood(
  { chosen, rejected }: Evidence,
  fit: TaskFit,
  traits: Traits,
): number {
  const rate = ({ burdens, base }: Option): number =>
    burdens.reduce((sum, burden) => sum + fit.advantage(burden, traits), base);
  const rating = rate(chosen);
  return -Math.log(
    rejected.reduce((sum, option) => sum + Math.exp(SHARPNESS * (rate(option) - rating)), 1),
  );
}

function taking(burden: number): Option {
  return { burdens: [burden], base: 0 };
}

function asking(seat: Seat, burdens: readonly number[], hasAsked: boolean): Evidence {
  const [yes, no] = [
    { burdens, base: 0 },
    { burdens: [], base: WORTH_ASKING },
  ];
  return hasAsked ? { seat, chosen: yes, rejected: [no] } : { seat, chosen: no, rejected: [yes] };
}
