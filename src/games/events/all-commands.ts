import { CONTEST_COMMANDS, type ContestCommand } from '../../contests/in-game/events.ts';
import type { Seal } from '../../log/seal.ts';
import { TAKE_BACK_COMMANDS, type TakeBackCommand } from '../take-backs/events.ts';
import type { CrewEvent } from './all-events.ts';
import { CREATING_COMMANDS, type CreatingCommand } from './creating.ts';
import type { CommandDefinition, CommandDefinitions } from './definition.ts';
import { HINTING_COMMANDS, type HintingCommand } from './hinting.ts';
import { HOSTING_COMMANDS, type HostingCommand } from './hosting.ts';
import { JOINING_COMMANDS, type JoiningCommand } from './joining.ts';
import { LEAVING_COMMANDS, type LeavingCommand } from './leaving.ts';
import { PACING_COMMANDS, type PacingCommand } from './pacing.ts';
import { PLAYING_COMMANDS, type PlayingCommand } from './playing.ts';

/** A command as the log stores it. `seat` is the actor's seat, or null for a spectator or the server. */
export type GameCommand =
  | CreatingCommand
  | JoiningCommand
  | LeavingCommand
  | HostingCommand
  | PacingCommand
  | PlayingCommand
  | TakeBackCommand
  | HintingCommand
  | ContestCommand;

export const COMMANDS: CommandDefinitions<GameCommand, CrewEvent> = {
  ...CREATING_COMMANDS,
  ...JOINING_COMMANDS,
  ...LEAVING_COMMANDS,
  ...HOSTING_COMMANDS,
  ...PACING_COMMANDS,
  ...PLAYING_COMMANDS,
  ...TAKE_BACK_COMMANDS,
  ...HINTING_COMMANDS,
  ...CONTEST_COMMANDS,
};

export function sealCommand(command: GameCommand, seal: Seal): object {
  // The compiler cannot see that a command's type selects the definition for that very command.
  const { sealing } = COMMANDS[command.type] as CommandDefinition<GameCommand, string>;
  return sealing === 'public' ? command : sealing(command, seal);
}
