#include "tune/plan.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <map>

#include "arguments/level_loader.hpp"
#include "files.hpp"
#include "format/level_revise.hpp"
#include "format/lineage.hpp"
#include "lab/curve.hpp"
#include "lab/targets.hpp"
#include "level_file.hpp"
#include "level_search.hpp"
#include "output/guard.hpp"
#include "output/level_output.hpp"
#include "output/streams.hpp"
#include "report.hpp"
#include "results/words.hpp"
#include "tercet/json.hpp"

namespace tercet::cli {
namespace {

namespace fs = std::filesystem;

bool writes_into_folder(const TuneRequest& request) {
  return request.output && !is_stream(*request.output) &&
         (request.is_batch() || is_folder(*request.output) || request.output->ends_with('/'));
}

// Each with the path of its output, which is not claimed yet.
std::vector<TuneJob> load_jobs(const FoundLevels& found, const TuneRequest& request) {
  const bool into_folder = writes_into_folder(request);
  std::vector<TuneJob> jobs;
  for (const FoundLevel& source : found.levels) {
    const std::string& file = source.file;
    const std::string text = load_text(file, max_level_bytes);
    std::vector<std::string> rulebooks;
    const Level level = level_from_text(text, file, &rulebooks);
    TuneJob& job = jobs.emplace_back(TuneJob{file, text, level, rulebooks});
    if (request.own_targets)
      job.allowed = LoadedLevel{file, "", level, {}, source.listed}.allowed(request.tolerance);
    if (request.in_place) job.output = {file == "-" ? "./-" : file};
    if (request.output) job.output = {*request.output};
    if (into_folder)
      job.output = {(fs::path(*request.output) / source.inner_name).generic_string()};
  }
  return jobs;
}

// A pattern such as levels/* also names what an earlier run wrote to levels/tuned.
void pass_over_results(TunePlan& plan) {
  std::map<std::string, Level> sources;  // By where they will be written.
  for (const TuneJob& job : plan.jobs)
    if (job.output && !is_same_file(job.output->path, job.file))
      sources.emplace(true_path(job.output->path), job.level);
  std::vector<Finding> results;
  std::erase_if(plan.jobs, [&](const TuneJob& job) {
    const auto source = sources.find(true_path(job.file));
    if (source == sources.end() || !is_same_level(source->second.design(), job.level.design()))
      return false;
    results.push_back({job.file, {"This is the output of another level, so it was passed over."}});
    return true;
  });
  print_findings(stderr, results, "warning");
  plan.passed_over.insert(plan.passed_over.end(), results.begin(), results.end());
}

void claim_outputs(std::vector<TuneJob>& jobs, const std::vector<std::string>& inputs,
                   const TuneRequest& request, Audience audience) {
  if (request.output && jobs.size() > 1 && is_stream(*request.output))
    refuse(*request.output, "Several levels cannot all go here. Give the name of a folder.");
  OutputGuard guard(inputs, audience, request.force);
  const bool into_folder = writes_into_folder(request);
  std::vector<PlannedLevel> planned;
  for (TuneJob& job : jobs) {
    if (!job.output) continue;
    job.output = guard.claim(job.output->path, FileKind::level, job.file, into_folder);
    planned.push_back({&*job.output, &job.level});
  }
  confirm_replacing(planned);
}

// With `extends` leading from the output to the same rulebooks. Where a stream ends up is unknown.
std::string as_moved(const std::string& text, const std::string& file, const Output& output) {
  if (output.stream) return text;
  const std::string old_name = files_on_disk(file).name;
  const std::string new_name = files_on_disk(output.path).name;
  return format::revise_extends(text, [&](std::string_view path) {
    const std::string rulebook = format::resolve_path(old_name, path);
    const bool still_leads = true_path(format::resolve_path(new_name, path)) == true_path(rulebook);
    return still_leads ? std::string(path) : path_for_extends(rulebook, output.path);
  });
}

BotChoice choose_tuning_bot(const TuneRequest& request, const FoundLevels& found) {
  if (request.own_targets) return choose_bots_for_targets(request.bot, found);
  if (request.bot.calibration) return choose_bots(request.bot);
  return choose_bots(request.bot, bots_of_packs(found, request.bot.cohort).value_or(BotChoice{}));
}

}  // namespace

bool TuneRequest::is_batch() const {
  return paths.size() > 1 || is_folder(paths[0]) || is_pack_file(paths[0]);
}

TunePlan plan_tuning(const TuneRequest& request, Audience audience) {
  const FoundLevels found =
      find_levels(request.paths, writes_into_folder(request) ? request.output : std::nullopt);
  const BotChoice choice = choose_tuning_bot(request, found);
  TunePlan plan{load_jobs(found, request), found.passed_over, choice};
  pass_over_results(plan);
  std::vector<TuneJob>& jobs = plan.jobs;
  std::vector<std::string> inputs = choice.files;
  for (const auto& pack : found.packs) inputs.push_back(pack->path);
  for (const TuneJob& job : jobs) {
    inputs.push_back(job.file);
    inputs.insert(inputs.end(), job.rulebooks.begin(), job.rulebooks.end());
  }
  if (request.own_targets) {
    plan.without_target = std::erase_if(jobs, [](const TuneJob& job) { return !job.allowed; });
    if (jobs.empty()) refuse_without_targets();
  }
  if (request.targets.size() > jobs.size())
    throw BadUsage{fmt::format("--curve has {} for only {}",
                               counted(request.targets.size(), "rate"),
                               counted(jobs.size(), "level"))};
  for (std::size_t i = 0; i < jobs.size(); ++i)
    jobs[i].target = request.own_targets ? lab::middle_of(*jobs[i].allowed)
                                         : lab::target_at(request.targets, i, jobs.size());
  claim_outputs(jobs, inputs, request, audience);
  return plan;
}

void save_tuned(const TuneJob& job, const LevelDesign& tuned, std::vector<Finding>& warnings) {
  const std::string& path = job.output->path;
  if (is_same_file(path, job.file)) {
    const Result<std::string> now = read_file(job.file, max_level_bytes);
    if (!now || *now != job.text)
      refuse(path,
             "The file changed while it was being tuned, so it is left as it is. Tune it again.");
  }
  // The tuned values could undo that change, and their win rate would no longer hold.
  if (const Result<Level> now = read_level(job.text, files_on_disk(job.file));
      !now || now->design() != job.level.design())
    refuse(job.file,
           "A rulebook changed while this level was being tuned, so nothing was written. "
           "Tune it again.");
  const std::string edited =
      value_of(format::revise_tuning(job.text, tuned, files_on_disk(job.file)), job.file);
  write_level_text(*job.output, as_moved(edited, job.file, *job.output), job.level, warnings);
}

}  // namespace tercet::cli
