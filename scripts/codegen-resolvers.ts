import { codegen } from '@graphql-codegen/core';
import * as typescript from '@graphql-codegen/typescript';
import * as typescriptResolvers from '@graphql-codegen/typescript-resolvers';
import { buildSchema, parse } from 'graphql';

const PLAYER_EVENT = '../games/views/entry-view.ts#PlayerEventView';

/** The types that the server's resolvers have to fit. */
export function resolverTypes(source: string): Promise<string> {
  return codegen({
    filename: 'generated.ts',
    schema: parse(source),
    schemaAst: buildSchema(source),
    documents: [],
    plugins: [{ typescript: {} }, { typescriptResolvers: {} }],
    pluginMap: { typescript, typescriptResolvers },
    config: {
      contextType: './context.ts#Context',
      // What resolvers are given where that is not the type of the schema itself.
      mappers: {
        Game: '../games/views/game-view.ts#GameView',
        GameUpdate: '../games/views/game-view.ts#UpdateView',
        Seat: '../games/views/game-view.ts#SeatView',
        Attempt: '../games/views/attempt-view.ts#GameAttemptView',
        SeatChange: '../games/views/attempt-view.ts#SeatChangeView',
        Analysis: './seated-views.ts#SeatedAnalysis',
        Move: './seated-views.ts#SeatedMove',
        Objective: './seated-views.ts#SeatedObjective',
        Outcome: './seated-views.ts#SeatedOutcome',
        Contest: '../contests/view.ts#ContestView',
        Standing: '../contests/ranking.ts#Standing as StandingView',
        IssuedToken: './sign-in.ts#SignIn',
        Account: '../players/accounts.ts#Account as AccountView',
        InboxUpdate: '../inbox/inbox.ts#InboxUpdate as InboxUpdateView',
        Message: '../talk/message-view.ts#MessageView',
        MessageConnection: '../talk/reading.ts#MessagePage',
        TalkUpdate: '../talk/message-view.ts#TalkUpdate as TalkUpdateView',
        TakeBackRequest: '../games/take-backs/view.ts#RequestView',
        Waiting: '../games/views/waiting-view.ts#WaitingView',
        Turn: '../games/views/waiting-view.ts#TurnView',
        LogEntry: '../games/views/entry-view.ts#EntryView',
        GameEvent: '../games/views/entry-view.ts#GameEventView',
        AttemptEnded: './seated-views.ts#SeatedEnding',
        ObjectiveDecided: './seated-views.ts#SeatedVerdict',
        PlayerJoined: PLAYER_EVENT,
        PlayerLeft: PLAYER_EVENT,
        SpectatorJoined: PLAYER_EVENT,
        SpectatorLeft: PLAYER_EVENT,
        WaitingListJoined: PLAYER_EVENT,
        WaitingListLeft: PLAYER_EVENT,
      },
      scalars: { DateTime: 'string' },
      addInterfaceFieldResolverTypes: true,
      avoidOptionals: { defaultValue: true },
      disableDescriptions: true,
      enumsAsTypes: true,
      immutableTypes: true,
      skipTypename: true,
      useTypeImports: true,
    },
  });
}
