set -euo pipefail
scratch=$1 seed=18446744073709551615 level=levels/every-key.json

tercet check "$level" --json | jq -e '.errors == [] and .warnings == []' >/dev/null
tercet matches levels/bare.json --json | jq -e '.matches == [["a3", "b3", "c3"]]' >/dev/null
echo '{}' >"$scratch/empty.json"
tercet run "$scratch/empty.json" 2>/dev/null || [ $? != 2 ] || echo "an empty level is an error"

tercet run "$level" c2-d2 a2-h8 --seed $seed --json | jq -r '.turns |
  (.[0] | "c2-d2: \(.points) points in \(.steps) steps, \(.cleared) gems; piece \(.events[0].id), \(.events[0].piece), \(.events[0].kind)s"),
  (.[1] | select(.accepted | not) | "\(.move) is refused")'
show='"\($name): \(.status), score \(.score), \(.moves_left) moves left, \(.legal | length) swaps from \(.legal[0]), b2 is \(.grid[1] | split(" ")[1]) with id \(.ids[1][1]), \(.hash)"'
tercet run "$level" c2-d2 --seed $seed --json | jq -r --arg name copy "$show"
tercet run "$level" c2-d2 hammer:a8 --seed $seed --save "$scratch/game.json" --json | jq -r --arg name restored "$show"
tercet verify "$scratch/game.json" >/dev/null

for boosters in 9 2; do
  { tercet verify replays/every-key.json --level "$level" --seed $seed --max-boosters $boosters --json || [ $? = 1 ]; } |
    jq -r --arg n $boosters '"with \($n) boosters: \(if .valid then "valid" else "invalid" end), mismatch \(.mismatch // "none"), score \(.score)"'
done

tercet generate --win-rate 50% --bot casual --seed 1 --mechanics jelly --size 6x6 --output "$scratch/new.json" --json | jq -e '.moves > 0 and .goals and .stars and .win_rate' >/dev/null
tercet tune "$scratch/new.json" --win-rate 0.55 --output "$scratch/tuned.json" --json | jq -e '.moves > 0 and .win_rate' >/dev/null
tercet playtest "$level" --bot greedy --games 20 --seed 3 --threads 2 --calibration calibration.json --csv "$scratch/out.csv" --report "$scratch/out.html" --json |
  jq -r '.levels[0] | select(.name and .wins >= 0 and .interval[0] <= .win_rate and .moves_played and .mean_legal and .mean_cleared and .mean_steps) | "a playtest of \(.games) games"'
