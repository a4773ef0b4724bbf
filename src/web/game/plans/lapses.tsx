import type { JSX } from 'preact';
import type { LapsedOrder } from '../../../client/index.ts';
import { ActionButton } from '../../parts/action-button.tsx';
import { useControls } from '../controls.ts';
import type { PlanChanges } from './use-plans.ts';

const CANCELLING: Readonly<Record<LapsedOrder, PlanChanges>> = {
  PRESELECTION: { preselection: null },
  NEXT_TRICK: { nextTrick: null },
  COMMUNICATION: { communicate: null },
};

/** Says that a plan will not be carried out, and why. Any further one follows when it is dismissed. */
export function Lapses(): JSX.Element {
  const { plans } = useControls();
  const lapse = plans.orders?.lapsed[0];

  return (
    <div role="status">
      {lapse && (
        <div class="strip lapse">
          <p>{lapse.summary}</p>
          <ActionButton act={() => plans.set(CANCELLING[lapse.order])}>OK</ActionButton>
        </div>
      )}
    </div>
  );
}
