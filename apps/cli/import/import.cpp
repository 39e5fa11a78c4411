// `tercet import`: levels from a spreadsheet, a Tiled map or an LDtk project.
#include "command.hpp"

#include <memory>

#include "arguments/options.hpp"
#include "files.hpp"
#include "import/job.hpp"
#include "import/limits.hpp"
#include "import/plumbing.hpp"
#include "level_file.hpp"
#include "report.hpp"

namespace tercet::cli {
namespace {

importing::SourceFile load_source(const std::string& path, std::size_t limit, ImportJob& job) {
  job.inputs.push_back(path);
  return {.name = path, .path = files_on_disk(path).name, .text = load_text(path, limit)};
}

ExitStatus import_files(const ImportArguments& arguments, Audience audience) {
  if (arguments.mapping && arguments.new_mapping)
    throw BadUsage{"Give --mapping to use a mapping, or --new-mapping to start one, but not both"};
  ImportJob job{arguments, audience};
  std::size_t bytes = 0;
  for (const std::string& file : arguments.files) {
    // The importer refuses the file that went past the limit.
    if (bytes > importing::max_total_bytes) break;
    job.request.files.push_back(load_source(file, importing::max_source_bytes, job));
    bytes += job.request.files.back().text.size();
  }
  if (arguments.mapping) {
    job.request.mapping = load_source(*arguments.mapping, importing::max_mapping_bytes, job);
    return make_levels(job);
  }
  const importing::MappingDraft draft =
      value_of(importing::draft_mapping(job.request.files, import_host(job.inputs)), "");
  if (arguments.output && !arguments.new_mapping && draft.undecided == 0) return make_levels(job);
  return write_mapping_draft(job, draft);
}

}  // namespace

Command import_command() {
  const auto arguments = std::make_shared<ImportArguments>();
  Option output = file_option("--output", arguments->output,
                              "A folder for the levels, or a .json file for one");
  output.value = "PATH";
  return {.name = "import",
          .summary = "Make levels from a spreadsheet, a Tiled map or an LDtk project",
          .footer =
              "Without --mapping, it writes a mapping for you to fill in.\n"
              "Example: tercet import levels.csv --mapping mapping.json --output levels",
          .options = {required(list_option("files", "FILE", arguments->files,
                                           "CSV or TSV sheets, Tiled maps or LDtk projects")),
                      file_option("--mapping", arguments->mapping,
                                  "What the tiles, layers and properties stand for"),
                      output,
                      file_option("--new-mapping", arguments->new_mapping,
                                  "Where to write the mapping to fill in (default: beside FILE)"),
                      force_option(arguments->force)},
          .run = [arguments](Audience audience) { return import_files(*arguments, audience); }};
}

}  // namespace tercet::cli
