#include "playtest/outputs.hpp"

#include <fmt/core.h>

#include <array>
#include <filesystem>

#include "printable.hpp"
#include "printing/json.hpp"
#include "printing/valid_utf8.hpp"
#include "results/documents.hpp"
#include "results/words.hpp"

namespace tercet::cli {
namespace {

std::string with_suffix(const std::string& path, const std::string& suffix) {
  const std::size_t extension = std::filesystem::path(path).extension().string().size();
  return std::string(path).insert(path.size() - extension, suffix);
}

std::optional<Result<std::string>> first_replay(const Entry& entry, const PlaytestRun& run,
                                                bool won) {
  const auto number = won ? entry.result.first_win : entry.result.first_loss;
  if (!number)
    return Problem{fmt::format("The {} bot {} no game.", entry.bot.name(), won ? "won" : "lost")};
  return replay_text(entry, run, *number);
}

}  // namespace

PlaytestOutputs::PlaytestOutputs(const PlaytestPaths& paths, const PlaytestRun& plan,
                                 OutputGuard guard) {
  if (paths.csv) files_.push_back({Kind::csv, guard.claim(*paths.csv, FileKind::playtest_table)});
  if (paths.report)
    files_.push_back({Kind::report, guard.claim(*paths.report, FileKind::playtest_report)});
  const std::vector<std::string> suffixes = replay_suffixes(plan);
  for (const auto& [kind, path] :
       {std::pair(Kind::win, paths.win), std::pair(Kind::loss, paths.loss)}) {
    if (!path) continue;
    if (suffixes.size() > 1) guard.check_pattern(*path, FileKind::replay);
    for (std::size_t entry = 0; entry < suffixes.size(); ++entry)
      files_.push_back(
          {kind, guard.claim(with_suffix(*path, suffixes[entry]), FileKind::replay), entry});
  }
  if (paths.games) games_.emplace(*paths.games, plan, guard);
}

std::string_view PlaytestOutputs::name_of(Kind kind) {
  constexpr std::array<std::string_view, 4> names{"csv", "report", "win", "loss"};
  return names[static_cast<int>(kind)];
}

Result<TextSource> PlaytestOutputs::content(const File& file, const PlaytestRun& run) {
  if (file.entry >= run.entries.size()) return Problem{"No game was played for it."};
  // Both say that they are UTF-8, which a file's name need not be.
  if (file.kind == Kind::csv)
    return TextSource([&run](const TextSink& write) { write(valid_utf8(playtest_csv(run))); });
  if (file.kind == Kind::report)
    return TextSource([&run](const TextSink& write) {
      write_playtest_page(run, [&](std::string_view part) { write(valid_utf8(part)); });
    });
  auto text = first_replay(run.entries[file.entry], run, file.kind == Kind::win);
  cut_short_ = cut_short_ || !text;
  if (!text) return Problem{"Ctrl-C left no time to record the game."};
  if (!*text) return text->problems();
  return TextSource([replay = std::move(**text)](const TextSink& write) { write(replay); });
}

void PlaytestOutputs::save_one(File& file, const PlaytestRun& run) {
  const Result<TextSource> text = content(file, run);
  if (!text) {
    file.note = text.problems()[0].message;
    return;
  }
  try {
    file.output.write(*text);
  } catch (const BadInput& bad) {
    file.note = "Writing failed.";
    errors_.push_back(bad.errors[0]);
  }
}

void PlaytestOutputs::save_games(const PlaytestRun& run) {
  try {
    games_->save(run);
    cut_short_ = cut_short_ || games_->count() < run.games();
  } catch (const BadInput& bad) {
    errors_.push_back(bad.errors[0]);
  }
}

void PlaytestOutputs::save(const PlaytestRun& run) {
  // Streams come last, since a closed pipe ends the program.
  for (File& file : files_)
    if (!file.output.stream) save_one(file, run);
  if (games_) save_games(run);
  for (File& file : files_)
    if (file.output.stream) save_one(file, run);
}

void PlaytestOutputs::print() const {
  for (const File& file : files_) {
    if (file.note.empty()) {
      fmt::print("Wrote {}\n", file.output.label());
    } else {
      fmt::print("Did not write {}: {}\n", file.output.label(), printable(file.note));
    }
  }
  if (games_)
    fmt::print("Wrote {} to {}\n", counted(games_->count(), "replay"), printable(games_->folder()));
}

void PlaytestOutputs::add_to(Json& json) const {
  json.add("outputs", Json::list_of(files_, [](const File& file) {
             const bool replay = file.kind == Kind::win || file.kind == Kind::loss;
             Json item = Json::object();
             item.add("kind", name_of(file.kind));
             item.add("entry", replay ? Json(file.entry) : Json());
             item.add("output", file.note.empty() ? Json(file.output.path) : Json());
             item.add("note", Json::unless_empty(file.note));
             return item;
           }));
  if (games_) json.add("saved_games", games_->count());
  if (!errors_.empty()) json.add("errors", findings_json(errors_));
}

}  // namespace tercet::cli
