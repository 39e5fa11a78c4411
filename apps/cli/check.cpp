// `tercet check`: the errors and warnings of levels.
#include <fmt/core.h>

#include <memory>

#include "arguments/options.hpp"
#include "command.hpp"
#include "files.hpp"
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

ExitStatus check_files(const std::vector<std::string>& files, Audience audience) {
  std::vector<Finding> errors;
  std::vector<Finding> warnings;
  bool all_parsed = true;
  for (const std::string& file : files) {
    const LevelReport report = check_file(file);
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

  if (audience == Audience::programs) {
    Json json = Json::object();
    json.add("errors", findings_json(errors));
    json.add("warnings", findings_json(warnings));
    print_json(json);
  } else {
    fmt::print("{}: {}, {}.\n", counted(files.size(), "level"), counted(errors.size(), "error"),
               counted(warnings.size(), "warning"));
  }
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
          .run = [files](Audience audience) { return check_files(level_files(*files), audience); }};
}

}  // namespace tercet::cli
