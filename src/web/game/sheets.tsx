import type { JSX } from 'preact';
import { Sheet } from '../parts/sheet.tsx';
import { Briefing } from '../teaching/briefing.tsx';
import { useControls } from './controls.ts';
import { Crew } from './crew/crew.tsx';
import { History } from './history/history.tsx';
import { CarryOn } from './logbook/carry-on.tsx';
import { Logbook } from './logbook/logbook.tsx';
import { Menu } from './menu.tsx';
import { Plans } from './plans/plans.tsx';
import { playerCount } from './seats.ts';
import { Settings } from './settings/settings.tsx';
import type { Followed } from './use-game.ts';

const TITLES = {
  menu: 'Menu',
  briefing: 'Briefing',
  history: 'What happened',
  plans: 'Plan ahead',
  crew: 'Crew',
  logbook: 'Logbook',
  settings: 'Settings',
  carryOn: 'Carry on at a new table',
};

export type SheetName = keyof typeof TITLES;

export interface Opens {
  /** Opens one of the game's sheets in place of any other. Null closes it. */
  readonly open: (name: SheetName | null) => void;
}

export function GameSheet({
  name,
  followed,
  open,
}: Opens & { name: SheetName; followed: Followed }): JSX.Element {
  const { game } = useControls();

  function close(): void {
    if (name === 'history') followed.dismissMissed();
    open(null);
  }

  return (
    <Sheet key={name} title={TITLES[name]} onClose={close}>
      {name === 'menu' && <Menu titles={TITLES} open={open} />}
      {name === 'briefing' && game.attempt && <Briefing game={game} attempt={game.attempt} />}
      {name === 'history' && <History followed={followed} onDone={close} />}
      {name === 'plans' && <Plans />}
      {name === 'crew' && <Crew />}
      {name === 'logbook' && <Logbook game={game} />}
      {name === 'settings' && <Settings />}
      {name === 'carryOn' && <CarryOn gameId={game.id} players={playerCount(game)} />}
    </Sheet>
  );
}
