// `tercet check`: the errors and warnings of levels and rulebooks.
#include <fmt/core.h>

#include <filesystem>
#include <map>
#include <memory>

#include "arguments/bot_choice.hpp"
#include "arguments/options.hpp"
#include "arguments/pack_sources.hpp"
#include "command.hpp"
#include "files.hpp"
#include "format/rulebook_file.hpp"
#include "interrupt.hpp"
#include "level_file.hpp"
#include "level_search.hpp"
#include "printing/json.hpp"
#include "report.hpp"
#include "results/words.hpp"
#include "rules/wording.hpp"
#include "shared_findings.hpp"
#include "tercet/json.hpp"

namespace tercet::cli {
namespace {

struct FileReport : LevelReport {
  bool is_rulebook = false;
  std::string id{};
  format::Location id_location{};
};

FileReport check_level_text(const std::string& text, const LevelFiles& files) {
  FileReport report{check_level(text, files)};
  const Result<Json> json = format::parse_json(text, {max_level_bytes, max_json_depth});
  if (const Json* const id = json ? json->find("id") : nullptr) {
    report.id = id->text;
    report.id_location = id->location;
  }
  return report;
}

// Saves, comparisons and the Studio know a level by its id.
class SeenIds {
 public:
  void check(const std::string& file, FileReport& report) {
    if (report.id.empty()) return;
    const auto [first, is_new] = files_.emplace(report.id, file);
    if (is_new || is_same_file(first->second, file)) return;
    report.warnings.push_back(
        {.message = fmt::format("{} has the id {} too. Give each level its own.", first->second,
                                wording::quote(report.id)),
         .key = "id",
         .line = report.id_location.line,
         .column = report.id_location.column});
  }

 private:
  std::map<std::string, std::string> files_;
};

FileReport check_file(const std::string& path) {
  const auto text = read_file(path, max_level_bytes);
  if (!text) return {{.errors = text.problems()}};
  const LevelFiles files = files_on_disk(path);
  if (format::identify(*text).kind == format::FileKind::rulebook)
    return {format::check_rulebook(*text, files), true};
  return check_level_text(*text, files);
}

// None if Ctrl-C comes while a pipe keeps it waiting.
std::optional<FileReport> check_in_time(const std::string& path) {
  std::error_code missing;
  if (std::filesystem::is_regular_file(path, missing)) return check_file(path);
  return finish_in_time([path] { return check_file(path); });
}

// The errors, or the warnings, of all the files.
struct Tally {
  std::string_view severity;
  std::vector<Finding> findings{};
  SharedFindings shared{};

  // With a null stream, they are not printed.
  void tell(const std::vector<Finding>& more, std::FILE* stream) {
    if (stream) print_findings(stream, more, severity);
    findings.insert(findings.end(), more.begin(), more.end());
  }
  void add(const std::string& file, const std::vector<Problem>& problems, std::FILE* stream) {
    tell(shared.sift(file, in_file(file, problems)), stream);
  }
};

std::string files_counted(std::size_t files, std::size_t rulebooks) {
  if (rulebooks == 0) return counted(files, "level");
  return (files > rulebooks ? counted(files - rulebooks, "level") + " and " : "") +
         counted(rulebooks, "rulebook");
}

void check_packs(const FoundLevels& found, Tally& errors, std::FILE* stream) {
  for (const auto& pack : found.packs) {
    const std::string text = load_text(pack->path, format::max_pack_bytes);
    errors.tell(in_file(pack->path, publish::check_presentation(text, sources_on_disk(pack->path))),
                stream);
    try {
      bots_of_pack(*pack);
    } catch (const BadInput& bad) {
      errors.tell(bad.errors, stream);
    }
  }
}

ExitStatus check_files(const FoundLevels& found, Audience audience) {
  std::FILE* const for_people = audience == Audience::people ? stdout : nullptr;
  Tally errors{"error"};
  Tally warnings{"warning"};
  SeenIds ids;
  bool all_parsed = true;
  std::size_t checked = 0;
  std::size_t rulebooks = 0;
  warnings.findings = found.warnings;  // The search has printed them.
  check_packs(found, errors, for_people);
  catch_interrupt();
  for (const std::string& file : found.files()) {
    if (interrupted()) break;
    std::optional<FileReport> report = check_in_time(file);
    if (!report) break;
    ++checked;
    ids.check(file, *report);
    if (report->is_rulebook) ++rulebooks;
    all_parsed = all_parsed && report->parsed;
    // What is not JSON is bad input, rather than an answer.
    errors.add(file, report->errors, report->parsed ? for_people : stderr);
    warnings.add(file, report->warnings, for_people);
  }
  for (Tally* tally : {&errors, &warnings})
    tally->tell(tally->shared.in_rulebooks(found.levels.size()), for_people);

  const bool cut_short = checked < found.levels.size();
  if (audience == Audience::programs) {
    Json json = Json::object();
    json.add("errors", findings_json(errors.findings));
    json.add("warnings", findings_json(warnings.findings));
    json.add("passed_over", findings_json(found.passed_over));
    json.add("checked", checked);
    json.add("interrupted", cut_short);
    print_json(json);
  } else {
    fmt::print("{}: {}, {}.\n", files_counted(checked, rulebooks),
               counted(errors.findings.size(), "error"),
               counted(warnings.findings.size(), "warning"));
    if (cut_short)
      fmt::print("Interrupted after {} of {}.\n", grouped(checked),
                 counted(found.levels.size(), "level"));
  }
  if (cut_short) return ExitStatus::interrupted;
  if (!all_parsed) return ExitStatus::bad_input;
  return errors.findings.empty() ? ExitStatus::ok : ExitStatus::no;
}

}  // namespace

Command check_command() {
  const auto files = std::make_shared<std::vector<std::string>>();
  return {.name = "check",
          .summary = "List the errors and warnings of levels and rulebooks",
          .footer = "Example: tercet check levels",
          .options = {levels_option(*files)},
          .run = [files](Audience audience) { return check_files(find_levels(*files), audience); }};
}

}  // namespace tercet::cli
