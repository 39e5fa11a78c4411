#include "arguments/level_loader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "arguments/options.hpp"
#include "files.hpp"
#include "lab/targets.hpp"
#include "level_file.hpp"
#include "results/words.hpp"

namespace tercet::cli {

std::optional<Target> LoadedLevel::target() const {
  return listed.pack ? lab::target_in(listed.pack->pack, listed.place, level.design())
                     : level.design().target;
}

std::optional<Interval> LoadedLevel::allowed(std::optional<double> tolerance) const {
  const std::optional<Target> wanted = target();
  if (!wanted) return std::nullopt;
  if (!tolerance && listed.pack) tolerance = listed.pack->pack.tolerance;
  return lab::allowed_rates(*wanted, tolerance.value_or(lab::usual_tolerance));
}

std::string LoadedLevel::chapter() const {
  const auto* const own = listed.pack ? listed.pack->pack.chapter_of(listed.place) : nullptr;
  return own ? own->name : "";
}

LevelLoader::LevelLoader(const std::vector<std::string>& sets) {
  Result<std::vector<format::Settings>> variants = format::parse_variants(sets);
  if (!variants) throw BadInput{in_file("", {{variants.problems()[0].message, "--set"}})};
  variants_ = *std::move(variants);
}

void LevelLoader::add(const FoundLevels& found) {
  constexpr std::size_t most_rows = 10'000;
  if (found.levels.size() * variants_.size() > most_rows)
    refuse("", fmt::format("{} times {} of --set are more than the limit of {}.",
                           counted(found.levels.size(), "level"),
                           counted(variants_.size(), "combination"), grouped(most_rows)));
  for (const FoundLevel& level : found.levels) {
    if (const Result<std::string> text = read_file(level.file, max_level_bytes)) {
      add(level, *text);
    } else {
      ++files_;
      keep_errors(level.file, in_file(level.file, text.problems()));
    }
  }
}

void LevelLoader::add(const FoundLevel& found, std::string_view text) {
  ++files_;
  const LevelFiles files = files_on_disk(found.file, &rulebooks_);
  for (const format::Settings& settings : variants_) {
    const auto [level, unapplied] = format::read_level_with(text, files, settings);
    if (!level) {
      std::vector<Problem> problems = level.problems();
      if (!settings.empty() && read_level(text, files))
        for (Problem& problem : problems)
          problem.message += fmt::format(" (With --set {}.)", format::settings_text(settings));
      keep_errors(found.file, in_file(found.file, problems));
      return;
    }
    for (const auto& [key, reason] : unapplied)
      if (Misses& misses = misses_[key]; misses.count++ == 0)
        misses.first = {found.file, {reason, "--set " + key}};
    levels_.push_back({found.file, title(*level, found.file), *level, settings, found.listed});
  }
  warn_of_reading(text, found.file);
}

void LevelLoader::keep_errors(const std::string& file, const std::vector<Finding>& errors) {
  std::ranges::copy(shared_.sift(file, errors), std::back_inserter(bad_.errors));
}

std::vector<LoadedLevel> LevelLoader::finish() {
  std::ranges::copy(shared_.in_rulebooks(files_), std::back_inserter(bad_.errors));
  if (!bad_.errors.empty()) throw BadInput{bad_};
  for (auto& [key, misses] : misses_) {
    if (misses.count == levels_.size()) throw BadInput{{misses.first}};
    const std::size_t files = std::max<std::size_t>(misses.count / variants_.size(), 1);
    misses.first.problem.message +=
        fmt::format(" It changes nothing in {} of {}.", grouped(files), counted(files_, "level"));
    print_findings(stderr, {misses.first}, "warning");
  }
  return std::move(levels_);
}

void refuse_without_targets() {
  refuse("",
         "No level has a target. Give each a \"target\", or list them in a pack that has a "
         "\"curve\".");
}

Option tolerance_option(std::optional<double>& target) {
  return {"--tolerance", "RATE", "How near to one rate is near enough (default 2%, or the pack's)",
          [&target](const std::string& text) {
            target = parse_rate("--tolerance", text);
            if (*target == 0) throw BadUsage{"--tolerance must be above 0"};
          }};
}

Option set_option(std::vector<std::string>& target, bool takes_lists) {
  return list_option("--set", "KEY=VALUE", target,
                     takes_lists ? "Change the levels for this run, as in moves=22, moves=20,25 or "
                                   "moves=18..24"
                                 : "Change the level for this run, as in moves=22");
}

Level load_one_level(const std::string& path, const std::vector<std::string>& sets) {
  LevelLoader loader(sets);
  if (loader.has_variants()) throw BadUsage{"Here --set takes one value for each key"};
  loader.add({path, path}, load_text(path, max_level_bytes));
  return loader.finish()[0].level;
}

}  // namespace tercet::cli
