// Packs, bot files and calibrations, and the statistics that span many levels.
#include "pack.hpp"

#include <functional>
#include <vector>

#include "exports.hpp"
#include "format/level_revise.hpp"
#include "format/lineage.hpp"
#include "format/pack.hpp"
#include "format/target_json.hpp"
#include "lab/bot_json.hpp"
#include "lab/calibration_json.hpp"
#include "lab/experiment_json.hpp"
#include "lab/result_json.hpp"

namespace tercet::studio {
namespace {

lab::WinCount count_of(const Json& result) {
  return {static_cast<std::uint64_t>(number_at(result, "games")),
          static_cast<std::uint64_t>(number_at(result, "wins"))};
}

// {text, path} gives what the pack says, with its paths from the top of the project.
TERCET_TEXT_EXPORT(studio_read_pack, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const auto pack = format::read_pack(text_at(*request, "text"));
  if (!pack) return pack.problems();
  const auto locate = [&](const std::string& path) {
    return path.empty() ? Json() : Json(format::resolve_path(text_at(*request, "path"), path));
  };
  Json json = Json::object();
  json.add("name", pack->name);
  json.add("id", pack->id);
  json.add("theme", locate(pack->theme));
  json.add("icon", locate(pack->icon));
  json.add("languages", Json::list_of(pack->languages, std::mem_fn(&format::Pack::Entry::path)));
  json.add("levels",
           Json::list_of(pack->levels, [&](const auto& entry) { return locate(entry.path); }));
  json.add("chapters", Json::list_of(pack->chapters, [&](const format::Pack::Chapter& chapter) {
             Json item = Json::object();
             item.add("name", chapter.name);
             item.add("first", locate(pack->levels[chapter.first].path));
             return item;
           }));
  json.add("curve", Json::list_of(pack->curve, format::target_json));
  json.add("tolerance", pack->tolerance.value_or(lab::usual_tolerance));
  const Result<Bot> built_in = parse_bot(pack->bot);
  json.add("bot", built_in ? Json(name(*built_in)) : locate(pack->bot));
  json.add("calibration", locate(pack->calibration));
  json.add("cohort", pack->cohort);
  return format::print_compact(json);
}

// {text, keys} gives a JSON object's text with those members, as a JSON string. Null removes one.
TERCET_TEXT_EXPORT(studio_set_members, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const std::string& text = text_at(*request, "text");
  const auto before = format::parse_json(text, {format::max_pack_bytes, max_json_depth});
  if (!before) return before.problems();
  Json after = *before;
  for (Json member : request->find("keys")->items) {
    if (member.key == "levels" || member.key == "chapters") member.layout = Json::Layout::stacked;
    const Json* const old = after.find(member.key);
    auto place = after.items.end();
    if (member.key == "extends") place = after.items.begin() + (after.find("tercet") ? 1 : 0);
    if (old) place = after.items.erase(after.items.begin() + (old - after.items.data()));
    if (member.type != Json::Type::null) after.items.insert(place, std::move(member));
  }
  return format::string_literal(format::revise_json(text, *before, after));
}

// {curve, levels} gives the curve's target for each of so many levels.
TERCET_TEXT_EXPORT(studio_curve, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  format::Pack pack;
  pack.levels.resize(integer_at(*request, "levels"));
  for (const Json& point : request->find("curve")->items) pack.curve.push_back(target_of(point));
  Json targets = Json::list();
  for (std::size_t place = 0; place < pack.levels.size(); ++place)
    if (const auto target = lab::target_in(pack, place, {}))
      targets.add(format::target_json(*target));
  return format::print_compact(targets);
}

// {trials, tolerance, calibration} gives the standing of each {target, games, wins}.
TERCET_TEXT_EXPORT(studio_judge, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  std::vector<lab::TargetTrial> trials;
  for (const Json& trial : request->find("trials")->items)
    trials.push_back(
        {lab::allowed_rates(target_of(*trial.find("target")), number_at(*request, "tolerance")),
         count_of(trial), calibration_in(*request)});
  return format::print_compact(Json::list_of(
      lab::judge_targets(trials), [](lab::Standing standing) { return name(standing); }));
}

// {pairs, alike} gives {changed, ...} as `tercet compare` does. Each change has its pair's `place`.
TERCET_TEXT_EXPORT(studio_compare, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  std::vector<lab::RatePair> pairs;
  for (const Json& pair : request->find("pairs")->items)
    pairs.push_back({count_of(pair.items[0]), count_of(pair.items[1])});
  const lab::Comparison comparison = lab::compare_rates(pairs, integer_at(*request, "alike"));
  Json json = Json::object();
  json.add("changed", Json::list_of(comparison.changed, [&](std::size_t place) {
             Json change = Json::object();
             change.add("place", place);
             lab::add_difference(change, pairs[place], comparison.differences[place]);
             return change;
           }));
  lab::add_overall_difference(json, comparison);
  return format::print_compact(json);
}

// {text, name} gives the bot as options take it.
TERCET_TEXT_EXPORT(studio_read_bot, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const auto bot = read_bot(text_at(*request, "text"), text_at(*request, "name"));
  if (!bot) return bot.problems();
  return format::print_compact(lab::own_bot_json(*bot));
}

// {text, cohort} gives {bot, intercept, slope, cohorts}.
TERCET_TEXT_EXPORT(studio_read_calibration, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const std::string& text = text_at(*request, "text");
  const auto calibration = lab::read_calibration(text, text_at(*request, "cohort"));
  if (!calibration) return calibration.problems();
  const Json root = *format::parse_json(text, {text.size(), max_json_depth});
  const Json cohorts = root.find("cohorts") ? *root.find("cohorts") : Json();
  Json json = Json::object();
  json.add("bot", lab::any_bot_json(lab::AnyBot::of(*calibration)));
  json.add("intercept", calibration->intercept);
  json.add("slope", calibration->slope);
  json.add("cohorts", Json::list_of(cohorts.items, std::mem_fn(&Json::key)));
  return format::print_compact(json);
}

// {calibration, rate} gives the players' win rate.
TERCET_TEXT_EXPORT(studio_predict, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  return format::print_compact(calibration_in(*request)->predict(number_at(*request, "rate")));
}

}  // namespace

Target target_of(const Json& value) {
  format::Reader unheard;
  return format::read_target(unheard, {&value});
}

std::optional<Calibration> calibration_in(const Json& request) {
  const Json* const line = request.find("calibration");
  if (!line || line->type != Json::Type::object) return std::nullopt;
  return Calibration{.intercept = number_at(*line, "intercept"),
                     .slope = number_at(*line, "slope")};
}

}  // namespace tercet::studio
