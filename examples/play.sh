#!/usr/bin/env bash
# Two players play an attempt with curl and jq.
#
#   CREW_URL=http://127.0.0.1:4000 bash examples/play.sh
set -euo pipefail

url=${CREW_URL:-http://127.0.0.1:4000}
url=${url%/}
url=${url%/graphql}

# region register
ana=$(curl -sS "$url/v1/players" -d '{"name": "Ana"}' | jq -er .token)
bo=$(curl -sS "$url/v1/players" -d '{"name": "Bo"}' | jq -er .token)
# endregion

# region deal
game=$(curl -sS "$url/v1/games" --oauth2-bearer "$ana" -d '{"players": 2}' | jq -e .game)
id=$(jq -r .id <<<"$game")

curl -fsS "$url/v1/games/join" --oauth2-bearer "$bo" -d "$(jq '{inviteCode}' <<<"$game")" >/dev/null
curl -fsS "$url/v1/games/$id/attempts" --oauth2-bearer "$ana" -d '{"mission": 1}' >/dev/null
# endregion

# region play
tokens=("$ana" "$bo")
game=$(curl -fsS "$url/v1/games/$id" --oauth2-bearer "$ana")

while seat=$(jq -e '.waitingFor[0]' <<<"$game"); do
  token=${tokens[seat]}
  move=$(curl -fsS "$url/v1/games/$id" --oauth2-bearer "$token" |
    jq 'first(.legalMoves[] | select(.type | IN("COMMUNICATE", "HOLD", "CONCEDE") | not))')
  echo "Seat $seat: $(jq -r .label <<<"$move")"
  game=$(curl -fsS "$url/v1/games/$id/moves" --oauth2-bearer "$token" -d "$move" | jq .game)
done
# endregion

echo "Game $id: $(jq -r .attempt.outcome.summary <<<"$game")"
