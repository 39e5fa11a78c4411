// Targets, comparisons, deals and learning. Python has the games played, wherever it likes.
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>

#include <functional>

#include "bindings.hpp"
#include "callbacks.hpp"
#include "format/file_kind.hpp"
#include "format/level_compare.hpp"
#include "format/replay_log.hpp"
#include "lab/experiment_json.hpp"
#include "tercet/json.hpp"

namespace tercet::python {
namespace {

using format::Json;
using Rates = std::pair<double, double>;                // The lowest and the highest.
using Count = std::pair<std::uint64_t, std::uint64_t>;  // Games and wins.

lab::WinCount win_count(Count count) { return {count.first, count.second}; }

// Each level has its target, its tolerance and its count.
nb::object judged_targets(
    const std::vector<std::tuple<Rates, std::optional<double>, Count>>& levels,
    const std::optional<Calibration>& calibration) {
  std::vector<Target> targets;
  std::vector<lab::TargetTrial> trials;
  for (const auto& [rates, tolerance, count] : levels) {
    targets.push_back({rates.first, rates.second});
    trials.push_back({lab::allowed_rates(targets.back(), tolerance.value_or(lab::usual_tolerance)),
                      win_count(count), calibration});
  }
  Json judged = Json::list();
  for (const lab::Standing standing : lab::judge_targets(trials)) {
    const std::size_t place = judged.items.size();
    judged.add(Json::object());
    lab::add_standing(judged.items.back(), targets[place], trials[place].allowed, standing);
  }
  return to_python(judged);
}

using Labels = std::vector<std::tuple<std::string, std::string, std::string>>;

std::vector<lab::LevelLabels> level_labels(const Labels& levels) {
  std::vector<lab::LevelLabels> labels;
  labels.reserve(levels.size());
  for (const auto& [id, path, name] : levels) labels.push_back({id, path, name});
  return labels;
}

nb::tuple paired_levels(const Labels& before, const Labels& after) {
  const lab::LevelPairs pairs = lab::pair_levels(level_labels(before), level_labels(after));
  return nb::make_tuple(pairs.both, pairs.removed, pairs.added);
}

nb::object compared_rates(const std::vector<std::pair<Count, Count>>& counts, std::size_t alike) {
  std::vector<lab::RatePair> pairs;
  pairs.reserve(counts.size());
  for (const auto& [before, after] : counts) pairs.push_back({win_count(before), win_count(after)});
  const lab::Comparison comparison = lab::compare_rates(pairs, alike);
  Json differences = Json::list();
  for (std::size_t place = 0; place < pairs.size(); ++place) {
    differences.add(Json::object());
    lab::add_difference(differences.items.back(), pairs[place], comparison.differences[place]);
  }
  Json json = Json::object();
  json.add("differences", std::move(differences));
  json.add("changed", Json::list_of(comparison.changed, std::identity{}));
  lab::add_overall_difference(json, comparison);
  return to_python(json);
}

// `play(seeds, first_game, games)` gives a count for each seed.
nb::object surveyed_deals(std::uint64_t deals, std::uint64_t first_deal, std::uint64_t games,
                          std::optional<Rates> wanted, std::uint64_t count,
                          const nb::callable& play) {
  lab::DealOptions options{deals, first_deal, games, std::nullopt, count};
  if (wanted) options.wanted = Interval{wanted->first, wanted->second};
  HeldException held;
  const lab::DealSurvey survey = lab::survey_deals(
      options, [&](std::span<const std::uint64_t> seeds, std::uint64_t first, std::uint64_t each) {
        const auto ask = [&] {
          const nb::object played = play(std::vector(seeds.begin(), seeds.end()), first, each);
          std::vector<lab::WinCount> counts;
          for (const nb::handle one : played) counts.push_back(win_count(nb::cast<Count>(one)));
          return counts;
        };
        return held.attempt(ask, std::vector<lab::WinCount>{});
      });
  held.rethrow();
  Json json = Json::object();
  lab::add_deal_survey(json, survey, options);
  return to_python(json);
}

struct Learning {
  lab::Learner learner;
  format::ReplayLogReader exports;
};

// One replay, or a player's export of many.
void add_games(Learning& learning, const nb::bytes& text) {
  const auto add = [&](const Replay& replay) {
    const nb::gil_scoped_release release;
    return learning.learner.add(replay);
  };
  Result<Replay> replay = read_replay(text_of(text));
  if (!replay && format::identify(text_of(text)).kind == format::FileKind::replay_log) {
    const std::vector<Problem> problems = learning.exports.read(text_of(text), add);
    if (!problems.empty()) raise_problems(problems);
  } else if (const std::optional<Problem> problem = add(value_of(std::move(replay)))) {
    raise_problems({*problem});
  }
}

nb::object learned_bot(const Learning& learning, const std::string& name) {
  const lab::Learner& learner = learning.learner;
  Json json = Json::object();
  lab::add_learned_bot(
      json, value_of(interruptibly([&](const auto& go_on) { return learner.learn(name, go_on); })));
  return to_python(json);
}

}  // namespace

void bind_experiments(nb::module_& module) {
  module.def("judge_targets", &judged_targets, nb::arg("levels"), nb::arg("calibration").none());
  module.def("plays_alike", &format::plays_alike);
  module.def("pair_levels", &paired_levels);
  module.def("compare_rates", &compared_rates);
  module.attr("max_deals") = lab::max_deals;
  module.attr("max_games_of_deal") = lab::max_games_of_deal;
  module.def("survey_deals", &surveyed_deals, nb::arg("deals"), nb::arg("first_deal"),
             nb::arg("games"), nb::arg("wanted").none(), nb::arg("count"), nb::arg("play"));
  nb::class_<Learning>(module, "Learner")
      .def(nb::init<>())
      .def("add", &add_games)
      .def("learn", &learned_bot);
}

}  // namespace tercet::python
