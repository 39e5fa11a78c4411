// `tercet check`: the errors and warnings of levels.
#include <fmt/core.h>

#include "files.hpp"
#include "options.hpp"
#include "report.hpp"
#include "tercet/json.hpp"
#include "terminal.hpp"

namespace tercet::cli {
namespace {

LevelReport check_file(const std::string& path) {
  const auto text = read_file(path, max_level_bytes);
  return text ? check_level(*text) : LevelReport{.errors = text.problems()};
}

ExitStatus check_files(const std::vector<std::string>& files, Output output) {
  std::vector<Finding> errors;
  std::vector<Finding> warnings;
  bool all_parsed = true;
  for (const std::string& file : files) {
    const LevelReport report = check_file(file);
    all_parsed = all_parsed && report.parsed;
    // A file that could not be checked is bad input, which goes to standard error.
    std::FILE* const stream = report.parsed ? stdout : stderr;
    for (const Finding& error : in_file(file, report.errors)) {
      if (output == Output::people || !report.parsed)
        fmt::print(stream, "{}\n", describe(error, "error"));
      errors.push_back(error);
    }
    for (const Finding& warning : in_file(file, report.warnings)) {
      if (output == Output::people) fmt::print("{}\n", describe(warning, "warning"));
      warnings.push_back(warning);
    }
  }

  if (output == Output::json) {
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
          .footer = "Example: tercet check levels/*.json",
          .options = {required(
              list_option("levels", "PATH", *files, "Level files, or folders of them"))},
          .run = [files](Output output) { return check_files(level_files(*files), output); }};
}

}  // namespace tercet::cli
