// To add a reason, add it here and run `npm run codegen`, which writes docs/errors.md. The schema
// and the reference page take it from here too.

import type { ErrorCode, Explanation } from './codes.ts';

export interface ReasonExplanation extends Explanation {
  /** The REST status, if there is a more exact one than the code's. */
  readonly status?: number;
}

/** Every reason, under its code. Clients rely on these names. */
export const REASONS = {
  ILLEGAL_MOVE: {
    WRONG_PHASE: {
      meaning: 'This type of move is not allowed in the current phase.',
      nextStep: 'Read the game again, and choose from `legalMoves`.',
    },
    NOT_YOUR_TURN: {
      meaning: "It is another seat's turn.",
      nextStep: 'Wait until `waitingFor` includes your seat.',
    },
    TASK_NOT_AVAILABLE: {
      meaning: 'That task was not drawn, is already taken, or is not yours to offer.',
      nextStep: 'Choose one of the tasks in `legalMoves`.',
    },
    TOKEN_NOT_MOVABLE: {
      meaning: 'The mission does not allow moving that order token to that task.',
      nextStep: 'Choose a `MOVE_TOKEN` move from `legalMoves`, or send `SKIP`.',
    },
    ALREADY_ANSWERED: {
      meaning: 'You have already answered this question.',
      nextStep: 'Wait for the other seats and the commander.',
    },
    ANSWER_NOT_ALLOWED: {
      meaning: 'That is not a valid answer to this question.',
      nextStep: 'Choose one of the answers in `legalMoves`.',
    },
    SEAT_NOT_ALLOWED: {
      meaning: 'You cannot choose that seat, or offer it a task.',
      nextStep: 'Choose one of the seats in `legalMoves`.',
    },
    OFFER_OPEN: {
      meaning: 'An earlier offer has not been answered yet.',
      nextStep: 'Wait for its answer, or answer it if it was made to you.',
    },
    NO_OFFER_OPEN: {
      meaning: 'There is no offer to answer.',
      nextStep: 'Read the game again, and choose from `legalMoves`.',
    },
    ALREADY_OFFERED: {
      meaning: 'You have skipped the handover, or your offer was declined.',
      nextStep: 'Keep your tasks, and wait for the other seats.',
    },
    ALREADY_VOTED: {
      meaning: 'You have already cast that very vote on the distress signal.',
      nextStep: 'Wait for the other votes, or cast a different one.',
    },
    ALREADY_PASSED: {
      meaning: 'You have already chosen that very card to pass.',
      nextStep: 'Wait for the other seats to choose theirs, or choose a different one.',
    },
    CARD_NOT_IN_HAND: {
      meaning: 'You do not hold that card, or JARVIS does not have it face up.',
      nextStep: 'Choose one of the cards in `legalMoves`.',
    },
    ROCKET_NOT_ALLOWED: {
      meaning: 'A rocket cannot be passed or communicated.',
      nextStep: 'Choose a pink, blue, green or yellow card.',
    },
    MUST_FOLLOW_SUIT: {
      meaning:
        'You hold a card of the suit that was led, and must play that suit. So `nextTrick` cannot name your only such card.',
      nextStep: 'Play a card of that suit. `legalMoves` lists them.',
    },
    WAITING_FOR_HOLD: {
      meaning: 'A player or a bot has placed a hold, and must communicate or skip first.',
      nextStep: 'Lead when `waitingFor` includes your seat again.',
    },
    ALREADY_COMMUNICATED: {
      meaning: 'You have already communicated in this attempt.',
      nextStep: 'Play on. You can communicate again in the next attempt.',
    },
    SILENCED: {
      meaning: 'The mission forbids you to communicate.',
      nextStep: 'Play on without communicating.',
    },
    TRICK_UNDER_WAY: {
      meaning: 'Nobody may communicate once a card has been played to the trick.',
      nextStep: 'Communicate before the next lead. Send `HOLD` to make the leader wait for you.',
    },
    COMMUNICATION_DISRUPTED: {
      meaning: 'The mission does not allow communication yet.',
      nextStep: 'Wait for the trick from which the mission allows it.',
    },
    NOT_HIGHEST_LOWEST_OR_ONLY: {
      meaning: 'The card is not your highest, lowest or only card of its colour.',
      nextStep: 'Choose a `COMMUNICATE` move from `legalMoves`.',
    },
    ALREADY_HELD: {
      meaning: 'Your hold is still active, or you have already held since the last lead.',
      nextStep: 'If your hold is active, communicate or send `SKIP`. Otherwise wait for the lead.',
    },
    NO_LEAD_TO_COME: {
      meaning: 'The last trick has been led, so there is no lead to hold.',
      nextStep: 'Play the trick to its end.',
    },
    NOTHING_TO_SKIP: {
      meaning: 'You have no optional step to skip.',
      nextStep: 'Read the game again, and choose from `legalMoves`.',
    },
    ALREADY_CONCEDED: {
      meaning: 'You have already conceded since the last completed trick.',
      nextStep: 'Wait for the others to concede, or play on.',
    },
    NOT_CONCEDED: {
      meaning: 'You have not conceded since the last completed trick.',
      nextStep: 'Play on. There is nothing to withdraw.',
    },
    TOO_MANY_CHANGES: {
      meaning:
        'You have reached the limit of changed votes, passes and concessions in one attempt.',
      nextStep: 'Keep the choice that you have made.',
    },
    NO_COMMUNICATION_LEFT: {
      meaning: 'The crew has used up the communications that it shares.',
      nextStep: 'Play on without communicating.',
    },
    PREDICTION_OUT_OF_RANGE: {
      meaning: 'A prediction must be from 0 to the number of tricks.',
      nextStep: 'Choose a number up to `Attempt.trickCount`.',
    },
    OTHER_EDITION: {
      meaning: 'The move, or one of its fields, belongs to the other edition of the game.',
      nextStep: 'Look at `Game.edition`, or send the `id` of one of `legalMoves`.',
    },
  },

  WRONG_STATE: {
    NO_ATTEMPT_RUNNING: {
      meaning: 'You cannot move, because no attempt is running.',
      nextStep: 'Deal with `startAttempt`.',
    },
    ATTEMPT_RUNNING: {
      meaning: 'The running attempt must end before the next deal.',
      nextStep: 'Play it to its end, or have the crew send `CONCEDE`.',
    },
    ALL_MISSIONS_WON: {
      meaning: 'The crew has won every mission, so you must say which one to deal.',
      nextStep: 'Deal again with `mission` or `custom`.',
    },
    TIME_UP: {
      meaning: "The mission's clock ran out before the move arrived, so the attempt is lost.",
      nextStep: 'Fetch the game again, and start another attempt.',
    },
    NO_TASKS_TO_KEEP: {
      meaning: '`keepTasks` needs a lost attempt at the same mission, with drawn tasks.',
      nextStep: 'Deal again without `keepTasks`.',
    },
    SEATS_FREE: {
      meaning: 'Every seat must be taken before a deal.',
      nextStep: 'Share the invite code, or seat a bot with `addBot`.',
    },
    TABLE_FULL: {
      meaning: 'There is no seat for you to take, or no free seat for a bot.',
      nextStep: 'Ask the host to free a seat, or for a spectator code.',
    },
    FORMER_SEAT_TAKEN: {
      meaning:
        'The seat that you left in this attempt is taken, and the table has no bot to replace.',
      nextStep: 'Join again when the attempt has ended.',
    },
    TOO_MANY_SPECTATORS: {
      meaning: 'The game has reached its limit of spectators.',
      nextStep: 'Try again when a spectator has left.',
    },
    GAME_CLOSED: {
      meaning: 'The game is closed, and is read-only.',
      nextStep: 'To play on with its logbook, call `createGame` with `continueFrom`.',
    },
    ENTROPY_ALREADY_GIVEN: {
      meaning: 'You have already contributed entropy to the next deal.',
      nextStep: 'Wait for the deal. You can then contribute to the one after it.',
    },
    TOO_MANY_TOKENS: {
      meaning: 'The account has reached its limit of tokens.',
      nextStep: 'Revoke one with `revokeToken`.',
    },
    FORCED_PLAY_FORBIDDEN: {
      meaning: 'This table does not allow the order `playForcedCards`.',
      nextStep: 'Leave that order out, and play each card yourself.',
    },
    NO_CARD_TO_COME: {
      meaning:
        'You cannot preselect, because no trick is in progress or you have already played to it. For `nextTrick`, there is no next trick.',
      nextStep: 'Preselect once the next trick has been led.',
    },
    TAKE_BACKS_FORBIDDEN: {
      meaning: 'This table allows no take-backs and no call-offs.',
      nextStep: 'Play on, or ask the host to set `allowsTakeBacks` with `setPace`.',
    },
    CLOCK_RUNNING: {
      meaning: "Nothing can be taken back or called off while a real-time mission's clock runs.",
      nextStep: 'Play on, or have the crew send `CONCEDE`.',
    },
    NOTHING_TO_TAKE_BACK: {
      meaning:
        'You have played no card and taken no task since the deal, or since a hidden card was turned up, passed or drawn.',
      nextStep: 'Offer a take-back only while `Game.canAskTakeBack` is true.',
    },
    ALREADY_LED: {
      meaning: 'The first card has been led, so it is too late to call the attempt off.',
      nextStep: 'Play on, or have the crew send `CONCEDE`.',
    },
    REQUEST_OPEN: {
      meaning: 'Another request to take back or call off is waiting for answers.',
      nextStep: 'Answer `Game.takeBackRequest` first, or withdraw it if it is yours.',
    },
    NO_REQUEST_OPEN: {
      meaning: 'No request to take back or call off is waiting for an answer.',
      nextStep: 'Read the game again. The request may have been answered, or have lapsed.',
    },
    TOO_MANY_TAKE_BACKS: {
      meaning:
        'Your seat has reached the limit of requests to take back or call off in one attempt.',
      nextStep: 'Play on.',
    },
    TALK_FULL: {
      meaning: 'The game holds as many messages as it may.',
      nextStep:
        'Play on without messages, or carry the logbook on to a new game with `continueFrom`.',
    },
    ONLY_PHRASES: {
      meaning: 'During an attempt, a message must be one of the fixed phrases.',
      nextStep:
        'Send the text of one of `phrases`, wait for the end of the attempt, or ask the host to set `allowsFreeTalk`.',
    },
    NOT_WAITED_FOR: {
      meaning: 'You can nudge only a person whom the game is waiting for.',
      nextStep: 'Read the game again, and see whom it waits for.',
    },
    NO_MOVE_TO_HINT: {
      meaning: 'You asked for a hint while the game was not waiting for a move of yours.',
      nextStep: 'Ask when `Game.canAskForHint` is true.',
    },
    HINTS_NOT_ALLOWED: {
      meaning: 'Hints are given only in a practice attempt, or when every other seat has a bot.',
      nextStep: 'Play on without one, or practise the mission in a game of your own.',
    },
    NO_TIME_ZONE: {
      meaning: 'You sent quiet hours without a time zone, and the account has none.',
      nextStep: 'Send a `timeZone` with the quiet hours.',
    },
    HOLIDAY_TOO_LONG: {
      meaning: 'The holiday is longer than the time that you have left.',
      nextStep: 'Choose a shorter holiday. The message says how much time is left.',
    },
    EMAIL_NOT_SET_UP: {
      meaning: "The service's operator has named no sender, so it sends no email.",
      nextStep: 'Offer only the channels that `channelTypes` lists.',
    },
    EMAIL_UNCONFIRMED: {
      meaning: 'The address has not been confirmed, or has bounced since.',
      nextStep: 'Follow the link in the confirmation mail. `addEmailAddress` sends a new one.',
    },
    TOO_MANY_CHANNELS: {
      meaning: 'The account, or the app, has reached its limit of that type of channel.',
      nextStep: 'Delete one with `deleteChannel`, or ask the player to delete one of theirs.',
    },
    TOO_MANY_WEBHOOKS: {
      meaning: 'The account, or the app, has reached its limit of webhooks.',
      nextStep: 'Delete one with `deleteWebhook`, or ask the player to delete one of theirs.',
    },
    PROGRAM_FOR_GOOD: {
      meaning: 'The account has declared itself a program, which cannot be undone.',
      nextStep: 'To play as a person, register another account.',
    },
    NO_ATTEMPT_ENDED: {
      meaning: 'No attempt has ended, so the export code has nothing to export yet.',
      nextStep: 'Use the code again when an attempt has ended.',
    },
    TOO_MANY_EXPORT_CODES: {
      meaning: 'The game has reached its limit of export codes.',
      nextStep: 'Revoke one with `revokeExportCode`.',
    },
    TOO_MANY_GAMES: {
      meaning: 'You have reached your limit of seats in open games.',
      nextStep: 'Leave or close one of your games.',
    },
    TOO_MANY_SUBSCRIPTIONS: {
      meaning: 'The socket has reached its limit of subscriptions.',
      nextStep: 'Complete one, or open another socket.',
    },
    ENTRY_CODE_USED: {
      meaning: 'A game has already been created with this entry code.',
      nextStep: "Ask its crew for the game's invite code, or the organiser for another entry code.",
    },
    CONTEST_CLOSED: {
      meaning:
        'The contest has closed, so its codes are late and its games take no more moves. A game that has already been closed with it gives GAME_CLOSED instead.',
      nextStep: 'Read its final standings with `contest`.',
    },
    CONTEST_NOT_CLOSED: {
      meaning: "This would show the contest's deals to people who have not played them.",
      nextStep: 'Wait until `Contest.status` is CLOSED.',
    },
    CONTEST_FORBIDS: {
      meaning: 'The game is in a contest, which does not allow what the message names.',
      nextStep: 'Play on without it. `Game.contest` has the missions that can be dealt.',
    },
    NO_ATTEMPTS_LEFT: {
      meaning: 'The crew has used its attempts at this mission, or has no mission left to play.',
      nextStep: 'Deal one of `ContestEntry.openMissions`, or wait for the contest to close.',
    },
    IN_ANOTHER_CREW: {
      meaning: 'An account can belong to only one crew of a contest.',
      nextStep: 'Play on with that crew. Until its first deal, you can leave it and join another.',
    },
  },

  FORBIDDEN: {
    NOT_SEATED: {
      meaning: 'You have no seat, so you can only watch.',
      nextStep: 'Get an invite code, and take a seat with `joinGame`.',
    },
    NOT_HOST: {
      meaning: 'Only the host may do this.',
      nextStep: 'Ask the host to do it.',
    },
    NOT_ORGANISER: {
      meaning: "Only the contest's organiser may do this.",
      nextStep: 'Ask the organiser to do it.',
    },
    DEAL_NOT_PLAYED: {
      meaning: 'This would show a deal of an open contest that you did not play.',
      nextStep: 'Wait for the contest to close, or ask for a later attempt or entry.',
    },
    MISSING_SCOPE: {
      meaning: "The token's scopes do not allow this.",
      nextStep: 'Use a token with the scope that the message names.',
    },
    LIMITED_TO_GAMES: {
      meaning: 'The token is limited to some games, and this would reach beyond them.',
      nextStep: 'Use a token that was made without `gameIds`.',
    },
    REGISTRATION_CLOSED: {
      meaning: 'The operator has turned `register` off.',
      nextStep: 'Sign in at the issuer that `signInOptions` names, or ask the operator.',
    },
  },

  BAD_USER_INPUT: {
    WRONG_SIGNATURE: {
      meaning: 'The signature of a move or an order does not verify. Nothing has changed.',
      nextStep: 'Check the statement that you sign against the page on signing.',
    },
    INVALID_TABLE: {
      meaning: 'The number of players is invalid, or a chosen rule does not allow it.',
      nextStep: 'Change the number of players or the rule, as the message says.',
    },
    INVALID_MISSION: {
      meaning: 'The mission does not exist, or a custom mission exceeds its limits.',
      nextStep:
        'Choose a number from `missions`, or correct the custom mission as the message says.',
    },
    INVALID_DEAL: {
      meaning: 'A chosen deal is not the whole deck, or has the wrong hand sizes or tasks.',
      nextStep: 'Correct it as the message says, or leave `deal` out for a shuffle.',
    },
    IDEMPOTENCY_KEY_REUSED: {
      meaning: 'You have already used that key for a different request.',
      nextStep: 'Use a new key for each new request.',
      status: 422,
    },
    RESULT_TOO_LARGE: {
      meaning: 'The result is too large for a socket message or an HTTP response.',
      nextStep:
        'Read fewer fields or a smaller page. The operation has run, so do not repeat a change.',
    },
    EXPORT_TOO_LARGE: {
      meaning: 'The export does not fit in one response, so none of it was sent.',
      nextStep: 'Accept gzip, as `curl --compressed` does, or fetch its pages with `crew export`.',
      status: 406,
    },
    REQUEST_TOO_LARGE: {
      meaning: 'The body or the socket message is too large.',
      nextStep: 'Send less in one request.',
      status: 413,
    },
    UNSUPPORTED_ENCODING: {
      meaning: "The body's `Content-Encoding` is not gzip, deflate or br.",
      nextStep: 'Use one of those, or send the body uncompressed.',
      status: 415,
    },
    QUERY_TOO_DEEP: {
      meaning: 'Fields and fragments are nested too deeply.',
      nextStep: 'Nest less, or split the document into several requests.',
    },
    TOO_MANY_ALIASES: {
      meaning: 'An operation has too many aliases.',
      nextStep: 'Split it into several requests.',
    },
    TOO_MANY_REPEATS: {
      meaning: 'One field is selected too often in one place.',
      nextStep: 'Select the field once.',
    },
    QUERY_TOO_COSTLY: {
      meaning: 'The operation requests too much data at once.',
      nextStep: 'Ask for smaller pages or fewer fields.',
    },
    GRAPHQL_PARSE_FAILED: {
      meaning: 'The document has a syntax error, too many lexical tokens or too many levels.',
      nextStep: 'Correct or shorten the document, as the message says.',
    },
    GRAPHQL_VALIDATION_FAILED: {
      meaning: 'The document does not match the schema.',
      nextStep: 'Correct the field or argument that the message names.',
    },
    OPERATION_RESOLUTION_FAILURE: {
      meaning: '`operationName` is missing or unknown.',
      nextStep: 'Set it to the name of one operation in the document.',
    },
    PERSISTED_QUERY_NOT_SUPPORTED: {
      meaning: 'Persisted queries are not supported.',
      nextStep: 'Send the whole document.',
    },
    BAD_REQUEST: {
      meaning: 'The body or message is not JSON, or is not a GraphQL request.',
      nextStep:
        'Correct it as the message says. A GraphQL request is a JSON object with a `query`.',
    },
    METHOD_NOT_ALLOWED: {
      meaning: 'The REST path does not accept this method.',
      nextStep: 'Use a method that the `Allow` header lists.',
      status: 405,
    },
  },

  VERSION_CONFLICT: {
    OTHER_VERSION: {
      meaning: 'The game is not at the version in `expectedVersion` or `If-Match`.',
      nextStep: 'Read the game again, and send its new version if you still want the change.',
      status: 412,
    },
    STALE_SIGNATURE: {
      meaning:
        "A signature's `seenVersion` is from before the present decision or your own last move, or is not one of the attempt's latest 200.",
      nextStep: 'Read the game again, and sign for its present `version`, `hash` and `step`.',
    },
    OTHER_STEP: {
      meaning:
        "The game is not at `expectedStep` or at the step of the move's id, or its step changed while the server stored the move.",
      nextStep: 'Read the game again, and choose from its new `legalMoves`.',
    },
    MOVE_NOT_OFFERED: {
      meaning:
        'None of your legal moves has that id. The move was made already, is no longer legal, or belongs to another player or game.',
      nextStep: 'Read the game again, and choose from its new `legalMoves`.',
    },
    OTHER_COMMITMENT: {
      meaning: "The entropy's commitment is not the one for the next deal.",
      nextStep: 'Read `nextDealCommitment` again, and send a new value with it.',
    },
    ORDER_CARRIED_OUT: {
      meaning: 'The server made a queued communication instead of your lead.',
      nextStep: 'Look at the communication, and lead again.',
    },
  },

  UNAUTHENTICATED: {
    TOKEN_EXPIRED: {
      meaning: 'The token or JWT has expired.',
      nextStep: 'Get a new token, or sign in again.',
    },
    JWT_REFUSED: {
      meaning: "The JWT's signature, issuer, audience or format is wrong.",
      nextStep: 'Get a JWT from the issuer that `signInOptions` names.',
    },
    ACCOUNT_DELETED: {
      meaning: 'The JWT was issued before its account was deleted.',
      nextStep: 'Sign in again, which makes a new account.',
    },
  },

  RATE_LIMITED: {
    NUDGED_RECENTLY: {
      meaning: 'That seat was nudged too recently.',
      nextStep: 'Give the player time. The error says when you can nudge again.',
    },
    TOO_MANY_CONFIRMATIONS: {
      meaning: 'Too many confirmation mails were asked for, by the caller or for that address.',
      nextStep:
        'Look for an earlier mail, whose link still works, or wait as long as the error says.',
    },
    TESTED_RECENTLY: {
      meaning: 'That channel was tested too recently.',
      nextStep: 'Wait as long as the error says, and test again.',
    },
    TOO_MANY_REQUESTS: {
      meaning:
        'Too many requests from the token or IP address, or too many analyses, test notices, inbox cursors or games with `continueFrom`.',
      nextStep: 'Wait as long as the error says. To follow a game, subscribe instead of polling.',
    },
    TOO_MANY_MESSAGES: {
      meaning: 'The player has sent too many messages this minute, or this day.',
      nextStep: 'Wait as long as the error says, and send it again.',
    },
    TOO_MANY_REGISTRATIONS: {
      meaning: 'The IP address has registered too many players this hour.',
      nextStep: 'Use an account that you have, or wait as long as the error says.',
    },
    TOO_MANY_WRONG_CODES: {
      meaning: 'Too many wrong codes from the account or, without a token, from the IP address.',
      nextStep:
        'Check the code, and wait as long as the error says. Until then, correct codes are refused too.',
    },
    TOO_MANY_SUBSCRIBERS: {
      meaning: 'The player or the spectators have too many subscriptions to this game or inbox.',
      nextStep: 'Complete one of them, or wait as long as the error says.',
    },
  },

  NOT_FOUND: {
    WRONG_ENTRY_CODE: {
      meaning: 'No contest has this entry code.',
      nextStep: 'Copy the whole code or link again, or ask the organiser for it.',
    },
    NO_SUCH_ROUTE: {
      meaning: 'No REST route has that path.',
      nextStep: 'Look the path up in the reference, at `/docs`.',
    },
  },

  UNAVAILABLE: {
    LOG_UNREADABLE: {
      meaning: 'A log entry is damaged or has a newer format.',
      nextStep: 'Tell the operator. Sending the request again will not help.',
    },
    ISSUER_UNAVAILABLE: {
      meaning: "The JWT's issuer is not responding.",
      nextStep: 'Try again later. If you are using a socket, open a new one.',
    },
  },
} satisfies Record<ErrorCode, Record<string, ReasonExplanation>>;

export type ErrorReason = { [Code in ErrorCode]: keyof (typeof REASONS)[Code] }[ErrorCode];
