// `tercet check`: the errors and warnings of levels.
#include <fmt/core.h>

#include <filesystem>
#include <memory>

#include "arguments/options.hpp"
#include "command.hpp"
#include "files.hpp"
#include "interrupt.hpp"
#include "level_search.hpp"
#include "printing/json.hpp"
#include "printing/words.hpp"
#include "report.hpp"
#include "tercet/json.hpp"

namespace tercet::cli {
namespace {

LevelReport check_file(const std::string& path) {
  const auto text = read_file(path, max_level_bytes);
  return text ? check_level(*text) : LevelReport{.errors = text.problems()};
}

// None if Ctrl-C comes while a pipe keeps it waiting.
std::optional<LevelReport> check_in_time(const std::string& path) {
  std::error_code missing;
  if (std::filesystem::is_regular_file(path, missing)) return check_file(path);
  return finish_in_time([path] { return check_file(path); });
}

ExitStatus check_files(const FoundLevels& found, Audience audience) {
  std::vector<Finding> errors;
  std::vector<Finding> warnings;
  bool all_parsed = true;
  std::size_t checked = 0;
  catch_interrupt();
  for (const std::string& file : found.files) {
    if (interrupted()) break;
    const std::optional<LevelReport> finished = check_in_time(file);
    if (!finished) break;
    ++checked;
    const LevelReport& report = *finished;
    all_parsed = all_parsed && report.parsed;
    const std::vector<Finding> own_errors = in_file(file, report.errors);
    const std::vector<Finding> own_warnings = in_file(file, report.warnings);
    if (!report.parsed) {
      print_findings(stderr, own_errors, "error");  // Bad input, rather than an answer.
    } else if (audience == Audience::people) {
      print_findings(stdout, own_errors, "error");
      print_findings(stdout, own_warnings, "warning");
    }
    errors.insert(errors.end(), own_errors.begin(), own_errors.end());
    warnings.insert(warnings.end(), own_warnings.begin(), own_warnings.end());
  }

  const bool cut_short = checked < found.files.size();
  if (audience == Audience::programs) {
    Json json = Json::object();
    json.add("errors", findings_json(errors));
    json.add("warnings", findings_json(warnings));
    json.add("passed_over", findings_json(found.passed_over));
    json.add("checked", checked);
    json.add("interrupted", cut_short);
    print_json(json);
  } else {
    fmt::print("{}: {}, {}.\n", counted(checked, "level"), counted(errors.size(), "error"),
               counted(warnings.size(), "warning"));
    if (cut_short)
      fmt::print("Interrupted after {} of {}.\n", grouped(checked),
                 counted(found.files.size(), "level"));
  }
  if (cut_short) return ExitStatus::interrupted;
  if (!all_parsed) return ExitStatus::bad_input;
  return errors.empty() ? ExitStatus::ok : ExitStatus::no;
}

}  // namespace

Command check_command() {
  const auto files = std::make_shared<std::vector<std::string>>();
  return {.name = "check",
          .summary = "List the errors and warnings of levels",
          .footer = "Example: tercet check levels",
          .options = {levels_option(*files)},
          .run = [files](Audience audience) { return check_files(find_levels(*files), audience); }};
}

}  // namespace tercet::cli
