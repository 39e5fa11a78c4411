// Makes the imported levels, writes them and lists them.
#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "files.hpp"
#include "import/job.hpp"
#include "import/plumbing.hpp"
#include "interrupt.hpp"
#include "level_file.hpp"
#include "output/guard.hpp"
#include "output/level_output.hpp"
#include "output/streams.hpp"
#include "printable.hpp"
#include "printing/json.hpp"
#include "printing/table.hpp"
#include "report.hpp"
#include "results/words.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {
namespace {

using importing::ImportedLevel;

bool names_level_folder(const std::string& output) {
  if (is_folder(output)) return true;
  std::error_code missing;
  return !is_stream(output) && !std::filesystem::exists(output, missing) &&
         !wording::lowercase(output).ends_with(".json");
}

std::string imported_path(const std::string& output, const std::string& file_name) {
  return names_level_folder(output) ? (std::filesystem::path(output) / file_name).string() : output;
}

std::vector<Output> claim_imported(const ImportJob& job, const std::vector<ImportedLevel>& levels) {
  if (!job.arguments.output) return {};
  const std::string& output = *job.arguments.output;
  const bool into_folder = names_level_folder(output);
  if (!into_folder && levels.size() > 1)
    refuse(output,
           fmt::format("There are {} levels, and a file holds one. Name a folder.", levels.size()));
  OutputGuard guard(job.inputs, job.audience, job.arguments.force);
  std::vector<Output> outputs;
  outputs.reserve(levels.size());
  std::vector<PlannedLevel> plans;
  for (const ImportedLevel& level : levels) {
    outputs.push_back(
        guard.claim(imported_path(output, level.file_name), FileKind::level, "", into_folder));
    plans.push_back({&outputs.back(), &level.level});
  }
  confirm_replacing(plans);
  return outputs;
}

void write_imported(const Output& output, const ImportedLevel& level,
                    std::vector<Finding>& warnings) {
  // Such a level counts as the same one, but its values may have taken a long run to find.
  const bool was_tuned = holds_other_tuning(output, level.level);
  write_level_text(output, level.text, level.level, warnings);
  if (was_tuned)
    warnings.push_back(
        {output.path, {"This replaced the level's earlier moves, goals, stars or target."}});
}

// A level that moves in its sheet gets a new number, and its old file would be played twice.
void warn_of_old_numbers(const std::string& folder, const std::vector<ImportedLevel>& levels,
                         std::vector<Finding>& warnings) {
  const auto after_number = [](const std::string& name) {
    const std::size_t end = name.find_first_not_of("0123456789");
    return end == 0 || end == std::string::npos ? "" : name.substr(end);
  };
  std::set<std::string> written;
  std::set<std::string> titles;
  for (const ImportedLevel& level : levels) {
    written.insert(level.file_name);
    if (const std::string rest = after_number(level.file_name); rest.starts_with('-'))
      titles.insert(rest);
  }
  std::error_code no_folder;
  std::set<std::string> old;
  for (const auto& entry : std::filesystem::directory_iterator(folder, no_folder))
    if (const std::string name = entry.path().filename().string();
        !written.contains(name) && titles.contains(after_number(name)))
      old.insert(entry.path().string());
  for (const std::string& path : old)
    warnings.push_back({path,
                        {"This level now has another number. Remove this file if it is left "
                         "from an earlier import."}});
}

Json imported_json(const std::vector<ImportedLevel>& levels, const std::vector<Output>& written,
                   const ImportJob& job, const std::vector<Finding>& warnings) {
  Json entries = Json::list();
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const ImportedLevel& level = levels[index];
    Json entry = Json::object();
    entry.add("name", title(level.level, level.file_name));
    entry.add("file", level.source);
    entry.add("width", level.level.design().width);
    entry.add("height", level.level.design().height);
    entry.add("output", index < written.size() ? Json(written[index].path) : Json());
    entries.add(std::move(entry));
  }
  Json json = Json::object();
  json.add("levels", std::move(entries));
  json.add("mapping", job.arguments.mapping);
  json.add("interrupted", interrupted());
  json.add("warnings", findings_json(warnings));
  return json;
}

void print_imported(const std::vector<ImportedLevel>& levels, const std::vector<Output>& written,
                    const ImportJob& job) {
  Table table("<<><<");
  table.add({"Level", "Size", "Moves", "Goals", "File"});
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const LevelDesign& design = levels[index].level.design();
    table.add({shortened(title(levels[index].level, levels[index].file_name)),
               fmt::format("{}x{}", design.width, design.height),
               design.moves ? std::to_string(*design.moves) : "", goals_text(design),
               index < written.size() ? written[index].label() : ""});
  }
  table.print();
  if (!job.arguments.output) {
    fmt::print("\nNothing was written. Add --output FOLDER to keep {}.\n",
               levels.size() == 1 ? "this level" : "these levels");
  } else if (written.size() < levels.size()) {
    fmt::print("\nStopped after {} of {}.\n", written.size(), counted(levels.size(), "level"));
  } else {
    fmt::print("\nWrote {}.\n", counted(levels.size(), "level"));
  }
}

}  // namespace

ExitStatus make_levels(ImportJob& job) {
  // A stream has no folder, so its level is written as if for the current one.
  const std::string output = job.arguments.output.value_or("-");
  const std::string beside = is_stream(output) ? "-" : imported_path(output, "level.json");
  job.request.path_for_extends = [&](const std::string& rulebook) {
    return path_for_extends(rulebook, beside);
  };
  const importing::Import made =
      value_of(importing::import_levels(job.request, import_host(job.inputs)), "");
  std::vector<Finding> warnings = in_file("", made.warnings);
  std::vector<Output> outputs = claim_imported(job, made.levels);

  catch_interrupt();
  std::size_t written = 0;
  for (; written < outputs.size() && !interrupted(); ++written)
    write_imported(outputs[written], made.levels[written], warnings);
  outputs.resize(written);
  if (job.arguments.output) warn_of_old_numbers(output, made.levels, warnings);
  print_findings(stderr, warnings, "warning");
  if (job.audience == Audience::programs) {
    print_json(imported_json(made.levels, outputs, job, warnings));
  } else {
    print_imported(made.levels, outputs, job);
  }
  return interrupted() ? ExitStatus::interrupted : ExitStatus::ok;
}

}  // namespace tercet::cli
