set -euo pipefail
scratch=$1 level=game/levels/swaps.json groups=game/levels/groups.json

cp "$level" "$scratch/alone.json"
tercet run "$scratch/alone.json" 2>/dev/null || [ $? != 2 ] || echo "a level needs its rulebooks"
tercet flatten "$level" | jq -r '"special \(.specials | keys[0]) of \(.specials.comet.family), booster \(.boosters | keys[0]), \(.pieces | length) pieces, \(.fences | length) fence"'
tercet run "$level" --seed 7 --json | jq -r '"\(.legal | length) swaps, and a tap on \(.taps[0])"'
tercet hint "$level" --seed 7 --bot game/bot.json --json | jq -r '"\(.moves | length) hints"'
tercet run "$level" tap:a1 use:rake:c3 --seed 7 --json |
  jq -r '"the tap gives \(.turns[0].points) points; \(.counters.bells) bells; \(.hash)"'
tercet run "$groups" --json | jq -r '"\(.taps | length) cells in groups"'
tercet playtest "$level" --bot game/bot.json --games 20 --deal 3 --boosters rake=1 --start-with comet --set moves=5 --save-games "$scratch/games" --json |
  jq -r '.levels[0] | select(.unaided and .boosters_spent >= 0) | "a playtest of \(.games) games, with boosters"'

tercet check game/pack.json --json | jq -e '.errors == []' >/dev/null
tercet playtest game/pack.json --games 20 --cohort new --expect targets --tolerance 50% --json | jq -e '.levels[1] | .chapter == "Two" and .standing and .predicted_win_rate' >/dev/null
tercet tune game/bot-pack.json --targets --games 200 --keep-all --goal-floor 10% --json >/dev/null || [ $? = 1 ]
tercet compare "$groups" "$groups" --games 20 --expect same --json | jq -e '.changed == [] and .alike_count == 1' >/dev/null
tercet seeds "$level" --deals 3 --first-deal 5 --games 5 --range 0:1 --count 2 --json | jq -e '.deals[0].seed == "5" and (.seeds | length) == 2' >/dev/null
tercet learn "$scratch/games" saves/replay-log.json --output "$scratch/bot.json" --json | jq -e '.games + .held_out_games == 22 and .bot.weights' >/dev/null
tercet generate --extends game/base.json --win-rate 50% --mechanics jelly --size 6x6 --games 300 --output "$scratch/new.json" --json | jq -e '.moves > 0' >/dev/null
tercet import import/sheet.csv --mapping import/mapping.json --output "$scratch/imported.json" --json | jq -e '.levels[0].name == "First Jelly"' >/dev/null
tercet compare import/level.json "$scratch/imported.json" --json | jq -e '.alike_count == 1' >/dev/null
tercet publish game --output "$scratch/site" --json >/dev/null
test -s "$scratch/site/index.html" -a -s "$scratch/site/stored-2.zip"
