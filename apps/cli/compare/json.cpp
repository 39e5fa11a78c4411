// The JSON of `tercet compare`.
#include "printing/json.hpp"

#include "arguments/play_options.hpp"
#include "compare/results.hpp"
#include "lab/experiment_json.hpp"

namespace tercet::cli {
namespace {

Json side_row_json(const SideRow* row) {
  Json json = Json::object();
  json.add("name", row->name);
  json.add("file", row->file);
  json.add("id", Json::unless_empty(row->id));
  json.add("bot", row->bot);
  json.add("set", Json::unless_empty(row->settings));
  return json;
}

Json pair_json(const CompareRun& run, std::size_t place) {
  const lab::RatePair rates = run.pairs[place].rates();
  Json json = side_row_json(run.pairs[place].after);
  lab::add_difference(json, rates, run.comparison.differences[place]);
  if (const auto& players = run.calibration)
    json.add("predicted_difference",
             players->predict(rates.after.rate()) - players->predict(rates.before.rate()));
  return json;
}

}  // namespace

void print_comparison_json(const CompareRun& run) {
  const auto json_of = [&](std::size_t place) { return pair_json(run, place); };
  Json unchanged = Json::list();
  for (std::size_t place = 0; place < run.pairs.size(); ++place)
    if (!run.comparison.differences[place].is_real()) unchanged.add(json_of(place));
  Json json = Json::object();
  json.add("changed", Json::list_of(run.comparison.changed, json_of));
  json.add("unchanged", std::move(unchanged));
  json.add("alike_count", run.alike);
  json.add("added", Json::list_of(run.added, side_row_json));
  json.add("removed", Json::list_of(run.removed, side_row_json));
  lab::add_overall_difference(json, run.comparison);
  json.add("seed", std::to_string(run.options.seed));
  add_conditions(json, run.options);
  json.add("interrupted", run.unplayed > 0);
  json.add("passed_over", findings_json(run.passed_over));
  print_json(json);
}

}  // namespace tercet::cli
