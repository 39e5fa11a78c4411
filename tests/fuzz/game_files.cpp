// What a published game reads besides its levels, and what its players export.
#include "format/replay_log.hpp"
#include "lab/targets.hpp"
#include "play/app.hpp"
#include "play/theme/theme.hpp"
#include "play/words/words_file.hpp"
#include "targets.hpp"

namespace tercet::fuzz {
namespace {

constexpr std::string_view short_level = R"({"name": "One", "meta": {"lesson": "Swap."}, "moves": 2,
  "goals": {"red": 30}, "boosters": {"rake": [{"blast": {"rows": 1}}]},
  "grid": ["....", "....", "...."]})";

void walk_through(const play::Campaign& campaign) {
  play::App app({.campaigns = {campaign}}, {640, 400});
  using enum play::Key;
  for (const play::Key key : {enter, enter, next_booster, left, enter, restart, cancel, pause}) {
    app.press(key);
    app.take_speech();
    app.caption();
    insist(!app.draw().empty(), "A screen was not drawn.\n");
  }
}

}  // namespace

bool pack(std::string_view text) {
  const Result<format::Pack> read = format::read_pack(text);
  for (std::size_t place = 0; read && place < read->levels.size(); ++place) {
    const auto target = lab::target_in(*read, place, {}).value_or(tercet::Target{});
    insist(target.low >= 0 && target.low <= target.high && target.high <= 1,
           "A curve gave no range of rates.\n");
    const auto* const chapter = read->chapter_of(place);
    insist(!chapter || chapter->first <= place, "A level stands before its chapter.\n");
  }
  const LevelFiles files{"", [](const std::string& /*path*/) -> Result<std::string> {
                           return std::string(short_level);
                         }};
  if (const auto campaign = play::read_campaign(text, files)) walk_through(*campaign);
  return static_cast<bool>(read);
}

bool replay_log(std::string_view text) {
  const Result<std::string> rewritten = format::extend_replay_log(text, {}, max_replay_bytes);
  const Result<std::vector<Replay>> replays = format::read_replay_log(text);
  if (!replays) return false;
  const auto again = rewritten ? format::read_replay_log(*rewritten) : rewritten.problems();
  insist(again && again->size() == replays->size(), "A log of replays lost a game.\n");
  return true;
}

bool words(std::string_view text) {
  const Result<format::Json> file = play::read_words(text);
  if (!file) return false;
  static const Level level = *read_level(short_level);
  walk_through({.levels = {level}, .languages = {*file}});
  return true;
}

bool theme(std::string_view text) {
  const std::string settings(take_until(text, '%'));
  return static_cast<bool>(
      play::read_theme({{"theme.json", settings}, {"gems/red.svg", std::string(text)}}));
}

}  // namespace tercet::fuzz
