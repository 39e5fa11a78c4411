// `tercet verify`: whether a replay is true.
#include <fmt/core.h>

#include <memory>

#include <algorithm>
#include <limits>

#include "arguments/options.hpp"
#include "command.hpp"
#include "files.hpp"
#include "format/replay_effort.hpp"
#include "format/report_json.hpp"
#include "interrupt.hpp"
#include "level_file.hpp"
#include "printable.hpp"
#include "printing/json.hpp"
#include "report.hpp"
#include "results/words.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"
#include "tercet/replay.hpp"

namespace tercet::cli {
namespace {

struct VerifyArguments {
  std::string replay;
  std::optional<std::string> level;
  std::optional<std::uint64_t> seed;
  std::optional<int> max_boosters;
};

Json verify_json(const Verdict& verdict, const Replay& replay, bool cut_short) {
  Json json = format::verdict_json(verdict, replay);
  // A script that looks only at `valid` must not accept a replay that is half checked.
  if (cut_short) std::ranges::find(json.items, "valid", &Json::key)->text = Json(false).text;
  json.add("interrupted", cut_short);
  return json;
}

ExitStatus verify_file(const VerifyArguments& arguments, Audience audience) {
  const Replay replay =
      value_of(read_replay(load_text(arguments.replay, max_replay_bytes)), arguments.replay);
  Expected expected{.seed = arguments.seed, .max_boosters = arguments.max_boosters};
  if (arguments.level) expected.level = load_level(*arguments.level);
  catch_interrupt();
  std::optional<std::size_t> stopped_after;
  Verdict verdict = format::verify_while(replay, expected, [&](std::size_t checked) {
    if (interrupted()) stopped_after = checked;
    return !stopped_after;
  });
  if (stopped_after)
    verdict.message = fmt::format("Interrupted after {} of {}, with nothing wrong so far.",
                                  grouped(*stopped_after), counted(replay.moves.size(), "move"));

  if (audience == Audience::programs) {
    print_json(verify_json(verdict, replay, stopped_after.has_value()));
  } else if (stopped_after) {
    fmt::print("{}: not verified. {}\n", printable(arguments.replay), verdict.message);
  } else if (verdict.valid()) {
    fmt::print("{}: valid. {}, score {}, {}, {}.\n", printable(arguments.replay),
               counted(replay.moves.size(), "move"), grouped(verdict.outcome.score),
               name(verdict.outcome.status), counted(verdict.outcome.boosters, "booster"));
  } else {
    fmt::print("{}: not valid. {}\n", printable(arguments.replay), verdict.message);
  }
  if (stopped_after) return ExitStatus::interrupted;
  return verdict.valid() ? ExitStatus::ok : ExitStatus::no;
}

}  // namespace

Command verify_command() {
  const auto arguments = std::make_shared<VerifyArguments>();
  return {
      .name = "verify",
      .summary = "Play a replay again, and say whether it gives the recorded result",
      .footer =
          "Example: tercet verify game.json --level levels/classic.json --seed 7 --max-boosters 0",
      .options = {required(file_option("replay", arguments->replay, "A replay file")),
                  file_option("--level", arguments->level, "The level that it must be a game of"),
                  seed_option(arguments->seed, "The seed that it must have"),
                  number_option("--max-boosters", arguments->max_boosters, 0,
                                std::numeric_limits<int>::max(),
                                "The most boosters that it may use")},
      .run = [arguments](Audience audience) { return verify_file(*arguments, audience); }};
}

}  // namespace tercet::cli
