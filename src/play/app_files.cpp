// What the window gives its host to store or export, and what it takes back.
#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "format/file_kind.hpp"
#include "format/game_json.hpp"
#include "format/level_compare.hpp"
#include "format/replay_log.hpp"
#include "play/app.hpp"

namespace tercet::play {
namespace {

bool is_same_game(const GameInHand* one, const GameInHand* other) {
  if (one == nullptr || other == nullptr) return one == other;
  return one->deal.seed == other->deal.seed && one->moves == other->moves &&
         format::plays_alike(one->deal.level, other->deal.level);
}

}  // namespace

void App::adopt(Save save) {
  const Save& own = progress_.save();
  const bool stands =
      own.boosters == save.boosters && is_same_game(in_slot(own, deal_), in_slot(save, deal_));
  if (!stands && std::ranges::count(screens_, Screen::game) > 0) open({Screen::title});
  progress_.adopt(std::move(save));
  apply_settings();
}

std::optional<std::string> App::add_replays_to(std::string_view log) {
  Result<std::string> longer = format::extend_replay_log(log, progress_.take_replays());
  if (longer) return *std::move(longer);
  show_notice({{"files.replay_lost"}, {.text = longer.problems().front().message}});
  return std::nullopt;
}

Export App::export_save() const {
  return {file_stem_of(progress_.campaigns().front().id) + "-save.json",
          write_save(progress_.save())};
}

std::optional<Export> App::export_replays(std::string_view log) {
  const std::vector<Replay> undecided = progress_.replays_in_hand();
  if (log.empty() && undecided.empty()) {
    show_notice({{"files.no_replays"}});
    return std::nullopt;
  }
  // A log that cannot be read is given as it is, since a person may still mend it.
  const Result<std::string> whole = format::extend_replay_log(log, undecided, max_replay_bytes);
  // The designer will put many players' files into one folder.
  const std::string mark = format::hash_text(next_seed_).substr(10);
  return Export{file_stem_of(progress_.campaigns().front().id) + "-replays-" + mark + ".json",
                whole ? *whole : std::string(log)};
}

void App::import_save(std::string_view text) {
  const Result<Save> save = read_save(text);
  if (!save) {
    const bool is_save = format::identify(text).kind == format::FileKind::save;
    show_notice({{"files.not_imported"},
                 is_save ? NoticePart{.text = save.problems().front().message}
                         : NoticePart{"files.not_a_save"}});
  } else if (std::ranges::count(progress_.campaigns(), save->pack, &Campaign::id) == 0) {
    show_notice({{"files.not_imported"}, {"files.other_game"}});
  } else {
    adopt(merged(progress_.save(), *save));
    progress_.renew_text();
    notice_ = words()("files.imported", std::ssize(progress_.save().levels));
  }
}

}  // namespace tercet::play
