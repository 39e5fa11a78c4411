// Writes the mapping to fill in, and shows where each of its tiles is.
#include <fmt/core.h>

#include <filesystem>

#include "files.hpp"
#include "format/report_json.hpp"
#include "import/job.hpp"
#include "import/limits.hpp"
#include "interrupt.hpp"
#include "output/guard.hpp"
#include "printable.hpp"
#include "printing/json.hpp"
#include "printing/table.hpp"
#include "report.hpp"
#include "results/words.hpp"

namespace tercet::cli {
namespace {

std::string new_mapping_path(const ImportJob& job) {
  if (job.arguments.new_mapping) return *job.arguments.new_mapping;
  const importing::SourceFile& first = job.request.files[0];
  if (first.path.empty() || first.name.starts_with("/dev/")) return "mapping.json";
  std::filesystem::path path = first.name;
  return (job.request.files.size() == 1 ? path.replace_extension(".mapping.json")
                                        : path.replace_filename("mapping.json"))
      .string();
}

// Not even --force replaces one, since it may hold an hour of somebody's work.
void keep_other_mapping(const std::string& path, const std::string& draft) {
  if (identify_file(path).kind != FileKind::mapping) return;
  if (load_text(path, importing::max_mapping_bytes) == draft) return;
  refuse(path,
         "This mapping is there already, and is never replaced. Use it with --mapping, or name "
         "another file with --new-mapping.");
}

Json draft_json(const importing::MappingDraft& draft, const std::string& path) {
  Json json = Json::object();
  json.add("levels", Json::list());
  json.add("mapping", path);
  json.add("undecided", draft.undecided);
  json.add("tiles", Json::list_of(draft.tiles, [](const importing::Sighting& tile) {
             Json entry = Json::object();
             entry.add("tile", tile.name);
             entry.add("token", tile.meaning);
             entry.add("count", tile.count);
             entry.add("file", tile.first.file);
             entry.add("line", tile.first.line);
             entry.add("place", format::key_and_cell(tile.first));
             return entry;
           }));
  json.add("interrupted", false);
  json.add("warnings", Json::list());
  return json;
}

void print_draft(const importing::MappingDraft& draft, const Output& output) {
  Table table("<<><");
  table.add({"Tile", "Token", "Cells", "First at"});
  for (const auto& [name, meaning, count, first] : draft.tiles)
    table.add({shortened(name), meaning.value_or(""), grouped(count),
               fmt::format("{}:{}, {}", first.file, first.line, format::key_and_cell(first))});
  if (!draft.tiles.empty()) {
    table.print();
    fmt::print("\n");
  }
  fmt::print("Wrote the mapping {}, with {} to fill in. No level was made yet.\n", output.label(),
             draft.undecided == 0 ? "nothing" : counted(draft.undecided, "question mark"));
  fmt::print("To make the levels, add: --mapping {} --output FOLDER\n",
             output.stream ? "FILE" : output.label());
}

}  // namespace

ExitStatus write_mapping_draft(const ImportJob& job, const importing::MappingDraft& draft) {
  const std::string path = new_mapping_path(job);
  keep_other_mapping(path, draft.text);
  const Output output =
      OutputGuard(job.inputs, job.audience, job.arguments.force).claim(path, FileKind::mapping);
  catch_interrupt();  // The answer is ready, so it is written whole.
  output.write(draft.text);
  if (job.audience == Audience::programs) {
    print_json(draft_json(draft, path));
  } else {
    print_draft(draft, output);
  }
  // A script that asked for levels must not go on as if it had them.
  return job.arguments.output ? ExitStatus::no : ExitStatus::ok;
}

}  // namespace tercet::cli
