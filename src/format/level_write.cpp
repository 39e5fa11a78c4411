#include <algorithm>
#include <functional>

#include "format/game_json.hpp"
#include "format/level_json.hpp"
#include "format/level_rows.hpp"
#include "format/rulebook_json.hpp"
#include "format/target_json.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::format {
namespace {

// A program may have put anything in `id` and `meta`; the file must be JSON all the same.
Json parsed_or_string(const std::string& text) {
  auto json = parse_json(text, {max_level_bytes, max_json_depth - 1});
  return json ? *std::move(json) : Json(text);
}

void add_labels(const LevelDesign& design, Json& json) {
  if (!design.id.empty()) {
    Json number = design.id_is_number ? parsed_or_string(design.id) : Json();
    json.add("id", number.type == Json::Type::number ? std::move(number) : Json(design.id));
  }
  if (!design.name.empty()) json.add("name", design.name);
  if (design.meta.empty()) return;
  Json meta = parsed_or_string(design.meta);
  // Indenting a long one could take the file past its size limit.
  constexpr std::size_t longest_indented = 4096;
  if (design.meta.size() > longest_indented) meta.layout = Json::Layout::compact;
  json.add("meta", std::move(meta));
}

Json colors_json(const std::array<int, palette_size>& colors) {
  const auto ones = std::ranges::count(colors, 1);
  if (ones + std::ranges::count(colors, 0) == palette_size &&
      std::ranges::is_sorted(colors, std::greater{}))
    return ones;
  Json weights = Json::object();
  for (int color = 0; color < palette_size; ++color)
    if (colors[color] > 0) weights.add(name(static_cast<Color>(color)), colors[color]);
  return weights;
}

Json goal_json(const Goal& goal) {
  if (goal.measure == Goal::Measure::fill) return "fill";
  if (!goal.count) return "all";
  if (goal.measure == Goal::Measure::usual) return *goal.count;
  Json json = Json::object();
  json.add("pieces", *goal.count);
  return json;
}

Json goals_json(const LevelDesign& design) {
  Json goals = Json::object();
  for (const Goal& goal : design.goals) goals.add(to_text(goal.subject, design), goal_json(goal));
  return goals;
}

Json points_json(const Rules& rules) {
  Json json = Json::object();
  for (std::size_t extra = 0; extra < rules.points.size(); ++extra) {
    // There are too many sizes of group to repeat a value for each.
    const bool repeats = extra > 0 && extra + 1 < rules.points.size() &&
                         rules.points[extra] == rules.points[extra - 1];
    if (!rules.groups || !repeats)
      json.add(std::to_string(rules.match + extra), rules.points[extra]);
  }
  return json;
}

Json rules_json(const Rules& rules) {
  const Rules usual;
  Json json = Json::object();
  if (rules.match != usual_match(rules)) json.add("match", rules.match);
  if (rules.specials != usual.specials || rules.own_specials) {
    Json specials = Json::list();
    for (const auto& [key, flag] : special_flags)
      if (rules.specials.*flag) specials.add(key);
    if (rules.own_specials)
      for (const std::string& own : *rules.own_specials) specials.add(own);
    json.add("specials", std::move(specials));
  }
  for (const RuleSwitch& rule : rule_switches)
    if (rules.*rule.flag != usual.*rule.flag) json.add(rule.key, rule.other);
  for (const auto& [key, flag] : rule_flags)
    if (rules.*flag != usual.*flag) json.add(key, rules.*flag);
  if (rules.points != usual.points) json.add("points", points_json(rules));
  return json;
}

Json counts_json(const auto& entries, const LevelDesign& design) {
  Json counts = Json::object();
  for (const auto& entry : entries) counts.add(to_text(entry.subject, design), entry.count);
  return counts;
}

Json spawner_json(const Spawner& spawner, const LevelDesign& design) {
  if (spawner.cells.size() == 1 && spawner == Spawner{.cells = spawner.cells})
    return to_text(spawner.cells[0]);
  Json json = Json::object();
  if (!spawner.cells.empty()) json.add("cells", cells_json(spawner.cells));
  std::string queue;
  for (const Piece piece : spawner.queue)
    queue.append(queue.empty() ? "" : " ").append(to_text(piece, design));
  if (!queue.empty()) json.add("queue", queue);
  Json weights = Json::object();
  for (const auto& entry : spawner.weights) weights.add(to_text(entry.piece, design), entry.weight);
  if (!weights.items.empty()) json.add("weights", std::move(weights));
  if (!spawner.caps.empty()) json.add("caps", counts_json(spawner.caps, design));
  if (!spawner.cooldowns.empty()) json.add("cooldown", counts_json(spawner.cooldowns, design));
  return json;
}

void add_board(const LevelDesign& design, Json& json) {
  const auto add_rows = [&](std::string_view key, const auto& values, auto token) {
    if (values.empty()) return;
    std::vector<std::string> tokens(values.size());
    std::ranges::transform(values, tokens.begin(), token);
    json.add(key, write_rows(tokens, design.width, Spacing::aligned));
  };
  add_rows("grid", design.grid, [&](Piece piece) { return to_text(piece, design); });
  add_rows("jelly", design.jelly, layers_token);
  add_rows("locks", design.locks, layers_token);
  add_rows("covers", design.covers, [&](Piece piece) { return tier_token(piece, design); });
  add_rows("floors", design.floors, [&](Piece piece) { return tier_token(piece, design); });
  add_rows("flow", design.flow, flow_token);

  if (design.spawners)
    json.add("spawners", Json::list_of(*design.spawners, [&](const Spawner& spawner) {
               return spawner_json(spawner, design);
             }));
  if (!design.budget.empty()) json.add("budget", counts_json(design.budget, design));
  if (design.exits) json.add("exits", cells_json(*design.exits));
  if (!design.portals.empty())
    json.add("portals", Json::list_of(design.portals, [](Portal portal) {
               return cells_json(std::array{portal.from, portal.to});
             }));
  if (!design.fences.empty())
    json.add("fences", Json::list_of(design.fences, [](Fence fence) {
               return cells_json(std::array{fence.one, fence.other});
             }));
  if (!design.conveyors.empty()) json.add("conveyors", Json::list_of(design.conveyors, cells_json));
}

}  // namespace

Json level_to_json(const LevelDesign& design, const FileFormat& format) {
  Json json = Json::object();
  json.layout = Json::Layout::stacked;
  add_labels(design, json);
  if (design.colors != LevelDesign{}.colors) json.add("colors", colors_json(design.colors));
  if (design.moves) json.add("moves", *design.moves);
  if (design.seconds) json.add("seconds", *design.seconds);
  if (!design.goals.empty()) json.add("goals", goals_json(design));
  if (design.stars) json.add("stars", Json::list_of(*design.stars, std::identity{}));
  if (design.target) json.add("target", target_json(*design.target));
  if (design.rules != Rules{}) json.add("rules", rules_json(design.rules));
  add_rulebook_keys(design, json);
  add_board(design, json);
  add_version(json, format);
  return json;
}

Json level_of_game_json(LevelDesign design) {
  design.target.reset();
  return level_to_json(design);
}

}  // namespace tercet::format

namespace tercet {

std::string write_level(const Level& level) {
  const format::Json json = format::level_to_json(level.design());
  const std::string text = format::print_for_people(json);
  // Indenting must not take the text past what can be read.
  return text.size() <= max_level_bytes ? text : format::print_compact(json);
}

}  // namespace tercet
