#include "tune/plan.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "arguments/output_guard.hpp"
#include "command.hpp"
#include "files.hpp"
#include "format/level_revise.hpp"
#include "lab/curve.hpp"
#include "printing/words.hpp"
#include "report.hpp"
#include "tercet/json.hpp"

namespace tercet::cli {
namespace {

namespace fs = std::filesystem;

bool is_folder(const std::string& path) {
  std::error_code missing;
  return fs::is_directory(path, missing);
}

// Folders are made only when there is something to put in them, so this tries the first new one.
void check_writable_below(const std::string& file) {
  fs::path first_new = file;
  std::error_code missing;
  while (first_new.has_parent_path() && !fs::exists(first_new.parent_path(), missing))
    first_new = first_new.parent_path();
  check_writable(first_new.string());
}

}  // namespace

bool TuneRequest::is_batch() const { return paths.size() > 1 || is_folder(paths[0]); }

std::vector<TuneJob> plan_tuning(const TuneRequest& request) {
  const bool into_folder = request.output && (request.is_batch() || is_folder(*request.output) ||
                                              request.output->ends_with('/'));
  std::vector<std::string> inputs;
  std::vector<fs::path> inner_names;
  for (const std::string& path : request.paths) {
    for (const std::string& file : level_files({path})) {
      inputs.push_back(file);
      inner_names.push_back(file == path ? fs::path(file).filename()
                                         : fs::path(file).lexically_relative(path));
    }
  }
  check_level_count(inputs);

  std::vector<TuneJob> jobs;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const std::string& file = inputs[i];
    const std::string text = load_text(file, max_level_bytes);
    TuneJob& job = jobs.emplace_back(TuneJob{file, text, value_of(read_level(text), file)});
    job.output = request.in_place ? file : request.output;
    if (into_folder) job.output = (*request.output / inner_names[i]).generic_string();
  }
  if (request.targets.size() > jobs.size())
    throw BadUsage{fmt::format("--curve has {} for only {}",
                               counted(request.targets.size(), "rate"),
                               counted(jobs.size(), "level"))};

  if (request.calibration) inputs.push_back(*request.calibration);
  OutputGuard guard(inputs);
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    TuneJob& job = jobs[i];
    job.target = lab::target_at(request.targets, i, jobs.size());
    if (!job.output) continue;
    guard.claim(*job.output, job.file);
    if (into_folder) {
      check_writable_below(*job.output);
    } else {
      check_writable(*job.output);
    }
  }
  return jobs;
}

void save_tuned(const TuneJob& job, const LevelDesign& tuned) {
  const std::string& path = *job.output;
  if (is_same_file(path, job.file)) {
    const Result<std::string> now = read_file(job.file, max_level_bytes);
    if (!now || *now != job.text)
      refuse(path,
             "The file changed while it was being tuned, so it is left as it is. Tune it again.");
  }
  const std::string edited = value_of(format::revise_level(job.text, tuned), job.file);
  std::error_code unmade;  // Saving will say so.
  fs::create_directories(fs::path(path).parent_path(), unmade);
  save_file(path, edited);
}

}  // namespace tercet::cli
