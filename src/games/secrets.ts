import { unknownEvent } from '../engine/events.ts';
import type { Seal } from '../log/seal.ts';
import type { GameCommand, GameEvent } from './records.ts';

// A body can be shown to anyone, so all that some seat may not know is sealed here. The switches
// are exhaustive: a new command or event does not compile until someone has decided.

export function sealCommand(command: GameCommand, seal: Seal): object {
  switch (command.type) {
    case 'StartAttempt':
      return { ...command, deal: command.deal && seal(command.deal) };
    case 'MakeMove':
      if (command.move.type !== 'PASS_CARD') return command;
      return { ...command, move: { ...command.move, card: seal(command.move.card) } };
    case 'CreateGame':
    case 'JoinGame':
    case 'ContributeEntropy':
      return command;
  }
}

export function sealEvent(event: GameEvent, seal: Seal): object {
  switch (event.type) {
    case 'SeedCommitted':
      return { ...event, seed: seal(event.seed) };
    case 'CardsDealt':
      return { ...event, hands: event.hands.map((hand) => seal(hand)) };
    case 'PassChosen':
      return { ...event, card: seal(event.card) };
    case 'CardsPassed':
      return { ...event, cards: event.cards.map((card) => seal(card)) };
    case 'CardCommunicated':
      return event.deadZone ? { ...event, hint: seal(event.hint) } : event;
    case 'GameCreated':
    case 'PlayerJoined':
    case 'EntropyContributed':
    case 'AttemptStarted':
    case 'TasksDrawn':
    case 'PhaseStarted':
    case 'TaskTaken':
    case 'DistressVoted':
    case 'DistressDecided':
    case 'HoldPlaced':
    case 'HoldReleased':
    case 'CardPlayed':
    case 'TrickWon':
    case 'TasksDone':
    case 'TasksFailed':
    case 'Conceded':
    case 'AttemptEnded':
      return event;
    default:
      return unknownEvent(event);
  }
}
