#include "arguments/replay_files.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <set>
#include <tuple>
#include <utility>

#include "files.hpp"
#include "format/replay_log.hpp"
#include "interrupt.hpp"
#include "name_order.hpp"
#include "printing/progress.hpp"
#include "results/words.hpp"
#include "rules/wording.hpp"
#include "tercet/json.hpp"

namespace tercet::cli {
namespace {

constexpr std::size_t max_replay_files = 100'000;

struct ReplaySearch {
  void add(const std::string& path, bool was_named) {
    std::error_code missing;  // Reading the file will say so.
    // A game that counted twice could be both fitted and held out.
    if (!seen.insert(true_path(path)).second) return;
    if (std::filesystem::is_directory(path, missing)) {
      for (const std::string& entry : visible_entries(path)) add(entry, false);
    } else if (was_named || (wording::lowercase(path).ends_with(".json") &&
                             std::filesystem::is_regular_file(path, missing))) {
      files.push_back({path, was_named});
    }
    if (files.size() > max_replay_files)
      refuse("", fmt::format("There are more replays than the limit of {}. Take some of them.",
                             grouped(max_replay_files)));
  }

  std::vector<ReplayFile> files;
  std::set<std::string> seen;
};

// A player's later export repeats the earlier one, where a lost game may since have had more moves.
class ExportReader {
 public:
  void read(const std::string& text, const std::string& path, const GameReader& read_game) {
    int number = 0;
    for (const Replay& replay : value_of(format::read_replay_log(text), path)) {
      ++number;
      if (interrupted() || !is_new(replay)) continue;
      if (std::optional<Problem> problem = read_game(replay)) {
        problem->message = fmt::format("Game {}: {}", number, problem->message);
        throw BadInput{in_file(path, {*problem})};
      }
    }
  }

 private:
  bool is_new(const Replay& replay) {
    std::uint64_t first_end = 0;
    for (const RecordedMove& recorded : replay.moves) {
      if (recorded.move.kind == MoveKind::add_moves) break;
      first_end = recorded.hash;
    }
    return seen_.emplace(replay.level.design().id, replay.seed, first_end).second;
  }

  std::set<std::tuple<std::string, std::uint64_t, std::uint64_t>> seen_;
};

}  // namespace

std::vector<ReplayFile> find_replay_files(const std::vector<std::string>& paths) {
  ReplaySearch search;
  for (const std::string& path : paths) search.add(path, true);
  return std::move(search.files);
}

std::vector<Finding> read_games(const std::vector<ReplayFile>& files, const GameReader& read) {
  using format::FileKind;
  ProgressLine line;
  ExportReader exports;
  std::vector<Finding> passed_over;
  for (std::size_t i = 0; i < files.size() && !interrupted(); ++i) {
    const auto& [path, was_named] = files[i];
    line.show(fmt::format("Reading replay {} of {}", i + 1, files.size()));
    const std::string text = load_text(path, max_replay_bytes);
    Result<Replay> replay = read_replay(text);
    const FileKind kind = replay ? FileKind::replay : format::identify(text).kind;
    if (kind == FileKind::replay_log) {
      exports.read(text, path, read);
    } else if (!was_named && kind != FileKind::replay && kind != FileKind::unknown) {
      passed_over.push_back(
          {path, {fmt::format("This is a {}, not a replay, so it was passed over.", noun(kind))}});
    } else if (const auto problem = read(value_of(std::move(replay), path))) {
      throw BadInput{in_file(path, {*problem})};
    }
  }
  return passed_over;
}

}  // namespace tercet::cli
