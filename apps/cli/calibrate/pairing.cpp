#include "calibrate/pairing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <utility>

#include "arguments/replay_files.hpp"
#include "calibrate/folded.hpp"
#include "files.hpp"
#include "format/level_compare.hpp"
#include "level_file.hpp"
#include "results/words.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {
namespace {

// Spreadsheets turn 007 into 7 and 7 into 7.0, and macOS takes the accents in a file's name apart.
std::string id_key(const std::string& id) {
  std::string key = folded(id).value_or(id);
  key.erase(key.find_last_not_of(' ') + 1);
  key.erase(0, key.find_first_not_of(' '));
  const std::string number = key.ends_with(".0") ? key.substr(0, key.size() - 2) : key;
  if (number.empty() || number.find_first_not_of("0123456789") != std::string::npos) return key;
  return number.substr(std::min(number.find_first_not_of('0'), number.size() - 1));
}

Finding at_row(const std::string& csv, const PlayerRow& row, std::string message) {
  return {csv, {.message = std::move(message), .line = row.line, .column = 1}};
}

class LevelIndex {
 public:
  LevelIndex(const std::vector<std::string>& files, std::vector<std::string>& rulebooks) {
    std::set<std::filesystem::path> seen;
    for (const std::string& file : files) {
      const Level level = load_level(file, &rulebooks);
      std::error_code pipe;
      if (!seen.insert(std::filesystem::canonical(file, pipe)).second && !pipe) continue;
      if (!level.design().id.empty()) by_id_[id_key(level.design().id)].push_back(levels.size());
      by_stem_[id_key(std::filesystem::path(file).stem().string())].push_back(levels.size());
      levels.push_back({file, level, {}});
    }
  }

  // Places in `levels`.
  std::vector<std::size_t> find(const std::string& id) const {
    const std::string key = id_key(id);
    for (const auto* index : {&by_id_, &by_stem_})
      if (const auto found = index->find(key); found != index->end()) return found->second;
    return {};
  }

  std::vector<PlayedLevel> levels;  // A row's line is 0 until there is one.

 private:
  std::map<std::string, std::vector<std::size_t>> by_id_;
  std::map<std::string, std::vector<std::size_t>> by_stem_;
};

struct CohortIndex {
  // Rows without a cohort share a place that is none of the names'.
  std::size_t place_of(const PlayerRow& row) {
    const std::string key = id_key(row.cohort);
    if (key.empty()) return std::string::npos;
    const auto [entry, is_new] = places.emplace(key, names.size());
    if (is_new) names.push_back(row.cohort);
    return entry->second;
  }

  std::vector<std::string>& names;
  std::map<std::string, std::size_t> places{};
};

void add_rows(Pairing& pairing, LevelIndex& index, const std::string& csv,
              const std::vector<PlayerRow>& rows) {
  CohortIndex cohorts{pairing.cohorts};
  for (const PlayerRow& row : rows) {
    const std::string id = wording::quote(row.id);
    const std::vector<std::size_t> found = index.find(row.id);
    if (found.empty()) {
      pairing.warnings.push_back(at_row(csv, row, "No level has the id or file name " + id + "."));
      continue;
    }
    PlayedLevel& played = index.levels[found[0]];
    if (found.size() > 1)
      throw BadInput{{at_row(csv, row,
                             fmt::format("{} could be {} or {}. Give each an \"id\" of its own.",
                                         id, played.file, index.levels[found[1]].file))}};
    const auto [same, is_first] = played.by_cohort.emplace(cohorts.place_of(row), row);
    if (!is_first)
      throw BadInput{{at_row(csv, row,
                             fmt::format("{} is the level of line {} again. Add the two rows up, "
                                         "or remove one.",
                                         id, same->second.line))}};
    if (played.row.line == 0) played.row = {row.line, row.id};
    played.row.attempts += row.attempts;
    played.row.wins += row.wins;
    if (row.attempts == 0) pairing.warnings.push_back(at_row(csv, row, id + " has no attempts."));
  }
}

// Bots buy no moves, so a game that needed them counts as lost.
bool is_plain_win(const Replay& replay) {
  return replay.result.status == Status::won &&
         std::ranges::none_of(replay.moves, [](const RecordedMove& recorded) {
           return recorded.move.kind == MoveKind::add_moves;
         });
}

void add_games(Pairing& pairing, LevelIndex& index, const std::string& source) {
  std::map<std::string, std::size_t> strays;
  std::map<std::string, std::size_t> outdated;
  const auto count = [&](const Replay& replay) -> std::optional<Problem> {
    if (const Verdict verdict = verify(replay); !verdict.valid()) return Problem{verdict.message};
    const std::string& id = replay.level.design().id;
    const std::vector<std::size_t> found = index.find(id);
    const auto alike = std::ranges::find_if(found, [&](std::size_t place) {
      return format::plays_alike(index.levels[place].level, replay.level);
    });
    if (alike == found.end()) {
      ++(found.empty() ? strays[id] : outdated[index.levels[found[0]].file]);
      return std::nullopt;
    }
    PlayerRow& row = index.levels[*alike].row;
    row = {1, id, row.attempts + 1, row.wins + (is_plain_win(replay) ? 1 : 0)};
    return std::nullopt;
  };
  const std::vector<ReplayFile> files = find_replay_files({source});
  for (const ReplayFile& file : files) pairing.inputs.push_back(file.path);
  pairing.warnings = read_games(files, count);
  for (const auto& [id, games] : strays)
    pairing.warnings.push_back(
        {source,
         {fmt::format("No level has the id or file name {}, which leaves out {}.",
                      wording::quote(id), counted(games, "game"))}});
  for (const auto& [file, games] : outdated)
    pairing.warnings.push_back(
        {file,
         {fmt::format("It has changed since it was played, which leaves out {}.",
                      counted(games, "game"))}});
}

bool holds_games(const std::string& path) {
  const format::FileKind kind = identify_file(path).kind;
  return is_folder(path) || kind == format::FileKind::replay_log ||
         kind == format::FileKind::replay;
}

}  // namespace

Pairing pair_results(const std::string& results, const std::vector<std::string>& files,
                     const std::string& cohort_heading) {
  const bool from_games = holds_games(results);
  if (from_games && !cohort_heading.empty())
    refuse(results,
           "Replays have no cohorts. Leave out --cohort-column, or give a table of results.");
  const std::vector<PlayerRow> rows =
      from_games ? std::vector<PlayerRow>{} : load_player_rows(results, cohort_heading);
  Pairing pairing;
  LevelIndex index(files, pairing.inputs);
  if (from_games) add_games(pairing, index, results);
  add_rows(pairing, index, results, rows);

  for (const PlayedLevel& played : index.levels) {
    if (played.row.line == 0)
      pairing.warnings.push_back({played.file,
                                  {from_games ? "No game was played on it."
                                              : "No row has this level's id or file name."}});
    else if (played.level.design().goals.empty())
      pairing.warnings.push_back({played.file, {"It has no goals, so no bot can win it."}});
    else if (played.row.attempts > 0)
      pairing.levels.push_back(played);
  }
  return pairing;
}

}  // namespace tercet::cli
