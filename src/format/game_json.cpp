#include "format/game_json.hpp"

#include <algorithm>

#include "format/level_rows.hpp"
#include "rules/event_kinds.hpp"
#include "rules/level_supply.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::format {
namespace {

Json waypoint_json(const Waypoint& waypoint) {
  Json json = Json::object();
  json.add("cell", to_text(waypoint.cell));
  json.add("tick", waypoint.tick);
  json.add("hop", name(waypoint.hop));
  return json;
}

std::string counter_name(int counter, const LevelDesign& design) {
  return to_text(Subject{Subject::Kind::counter, counter}, design);
}

// Whether the level has the key for these layers, or an effect brings some.
bool may_hold(const std::vector<int>& written, Subject::Kind kind, const LevelDesign& design) {
  const bool has_effects =
      !design.specials.empty() || !design.combinations.empty() || !design.boosters.empty();
  return !written.empty() || (has_effects && engine::supply_of({kind}, design).listed);
}

Json event_json(const Event& event, const LevelDesign& design) {
  using enum engine::EventField;
  const engine::EventKindRow row = engine::row_of(event.kind);
  const unsigned fields = row.fields | (event.cells.empty() ? 0 : row.fields_with_cells);
  Json json = Json::object();
  json.add("kind", row.name);
  json.add("step", event.step);
  json.add("cause", name(event.cause));
  if (fields & has_id) json.add("id", event.id);
  if (fields & has_piece) json.add("piece", to_text(event.piece, design));
  if (fields & has_cell) json.add("cell", to_text(event.cell));
  if (fields & has_to) json.add("to", to_text(event.to));
  if (fields & has_shape) json.add("shape", name(event.shape));
  if (fields & has_cells) json.add("cells", cells_json(event.cells));
  if (fields & has_group) json.add("group", event.group);
  if (fields & has_wave) json.add("wave", event.wave);
  if (fields & has_count) json.add("count", event.count);
  if (fields & has_counter) json.add("counter", counter_name(event.counter, design));
  if (fields & has_path) json.add("path", Json::list_of(event.path, waypoint_json));
  if (fields & has_ending) {
    json.add("status", name(event.status));
    json.add("reason", name(event.reason));
  }
  json.add("points", event.points);
  Json goals = Json::object();
  for (const GoalChange change : event.goals)
    goals.add(to_text(design.goals[change.goal].subject, design), change.remaining);
  json.add("goals", std::move(goals));
  return json;
}

// One at a time, since the tree of a long cascade's paths could take gigabytes.
void print_events(std::span<const Event> events, const Level& level, std::string& out) {
  out += '[';
  for (const Event& event : events)
    out.append(&event == events.data() ? "" : ",")
        .append(print_compact(event_json(event, level.design())));
  out += ']';
}

Json turn_summary_json(const Move& move, const Turn& turn, const Level& level) {
  Json json = Json::object();
  json.add("move", to_text(move, level.design()));
  json.add("accepted", turn.accepted());
  json.add("refusal", name(turn.refusal));
  json.add("steps", turn.steps);
  json.add("cleared", turn.cleared);
  json.add("points", turn.points);
  return json;
}

}  // namespace

std::string hash_text(std::uint64_t hash) {
  std::string text(16, '0');
  for (auto digit = text.rbegin(); digit != text.rend(); ++digit, hash >>= 4U)
    *digit = "0123456789abcdef"[hash & 15U];
  return text;
}

Json cells_json(std::span<const Cell> cells) {
  return Json::list_of(cells, [](Cell cell) { return to_text(cell); });
}

Json matches_json(std::span<const Match> matches) {
  return Json::list_of(matches, [](const Match& match) { return cells_json(match.cells); });
}

Json turn_json(const Move& move, const Turn& turn, const Level& level) {
  Json json = turn_summary_json(move, turn, level);
  json.add("events", Json::list_of(turn.events, [&](const Event& event) {
             return event_json(event, level.design());
           }));
  return json;
}

std::string turn_text(const Move& move, const Turn& turn, const Level& level) {
  std::string text = print_compact(turn_summary_json(move, turn, level));
  text.back() = ',';
  text += "\"events\":";
  print_events(turn.events, level, text);
  text += '}';
  return text;
}

Json position_json(const Game& game) {
  const LevelDesign& design = game.level().design();
  const auto rows = [&](auto token) {
    std::vector<std::string> tokens(design.grid.size());
    std::ranges::transform(design.cells(), tokens.begin(), token);
    return write_rows(tokens, design.width, Spacing::single);
  };
  Json json = Json::object();
  json.add("grid", rows([&](Cell cell) { return to_text(game.piece(cell), design); }));
  if (may_hold(design.jelly, Subject::Kind::jelly, design))
    json.add("jelly", rows([&](Cell cell) { return cover_token(game.jelly(cell)); }));
  if (may_hold(design.locks, Subject::Kind::lock, design))
    json.add("locks", rows([&](Cell cell) { return cover_token(game.locks(cell)); }));
  json.add("score", game.score());
  json.add("moves_left", game.moves_left());
  Json goals = Json::object();
  for (const std::int64_t remaining : game.goals())
    goals.add(to_text(design.goals[goals.items.size()].subject, design), remaining);
  json.add("goals", std::move(goals));
  Json counters = Json::object();
  const std::vector<std::string> names = design.counters();
  for (const std::int64_t value : game.counters())
    counters.add(names[counters.items.size()], value);
  json.add("counters", std::move(counters));
  json.add("status", name(game.status()));
  json.add("reason", name(game.end_reason()));
  json.add("stars", game.stars());
  json.add("legal", Json::list_of(game.legal_swaps(), [](Swap swap) { return to_text(swap); }));
  json.add("taps", cells_json(game.legal_taps()));
  json.add("matches", matches_json(game.matches()));
  json.add("hash", hash_text(game.hash()));
  return json;
}

}  // namespace tercet::format

namespace tercet {

std::string write_events(std::span<const Event> events, const Level& level) {
  std::string text;
  format::print_events(events, level, text);
  return text;
}

std::string write_position(const Game& game) {
  return format::print_compact(format::position_json(game));
}

}  // namespace tercet
