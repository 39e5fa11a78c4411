#include "arguments/replay_files.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <set>
#include <utility>

#include "files.hpp"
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
    if (is_folder(path)) {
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

}  // namespace

std::vector<ReplayFile> find_replay_files(const std::vector<std::string>& paths) {
  ReplaySearch search;
  for (const std::string& path : paths) search.add(path, true);
  return std::move(search.files);
}

std::vector<Finding> read_games(const std::vector<ReplayFile>& files,
                                const format::GameReader& read) {
  using format::FileKind;
  ProgressLine line;
  format::ReplayLogReader exports;
  const auto read_on = [&](const Replay& replay) {
    return interrupted() ? std::nullopt : read(replay);
  };
  std::vector<Finding> passed_over;
  for (std::size_t i = 0; i < files.size() && !interrupted(); ++i) {
    const auto& [path, was_named] = files[i];
    line.show(fmt::format("Reading replay {} of {}", i + 1, files.size()));
    const std::string text = load_text(path, max_replay_bytes);
    Result<Replay> replay = read_replay(text);
    const FileKind kind = replay ? FileKind::replay : format::identify(text).kind;
    if (kind == FileKind::replay_log) {
      const std::vector<Problem> problems = exports.read(text, read_on);
      if (!problems.empty()) throw BadInput{in_file(path, problems)};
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
