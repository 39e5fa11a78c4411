#include "format/game_json.hpp"

#include <algorithm>

#include "format/level_rows.hpp"
#include "rules/event_kinds.hpp"
#include "rules/rulebook_names.hpp"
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

unsigned fields_of(const Event& event, const engine::EventKindRow& row) {
  if (event.cells.empty()) return row.fields;
  const unsigned fields = row.fields | row.fields_with_cells;
  // The cells of a new special are those of its group. A large piece's are its own.
  const bool is_large = event.kind == EventKind::create && event.piece.kind == PieceKind::blocker;
  return is_large ? fields & ~unsigned{engine::has_group} : fields;
}

Json event_json(const Event& event, const LevelDesign& design) {
  using enum engine::EventField;
  const engine::EventKindRow row = engine::row_of(event.kind);
  const unsigned fields = fields_of(event, row);
  Json json = Json::object();
  json.add("kind", row.name);
  json.add("step", event.step);
  json.add("cause", name(event.cause));
  if (fields & has_id) json.add("id", event.id);
  if (fields & has_tier) json.add("tier", name(event.tier));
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
  using Layer = engine::Offer::Layer;
  const std::vector<engine::Offer> offers = engine::offers_in(design);
  const auto add_rows = [&](std::string_view key, const auto& written, Layer layer, auto token) {
    if (!written.empty() || std::ranges::count(offers, layer, &engine::Offer::layer) > 0)
      json.add(key, rows(token));
  };
  add_rows("jelly", design.jelly, Layer::jelly,
           [&](Cell cell) { return layers_token(game.jelly(cell)); });
  add_rows("locks", design.locks, Layer::lock,
           [&](Cell cell) { return layers_token(game.locks(cell)); });
  add_rows("covers", design.covers, Layer::cover,
           [&](Cell cell) { return tier_token(game.cover(cell), design); });
  add_rows("floors", design.floors, Layer::floor,
           [&](Cell cell) { return tier_token(game.floor(cell), design); });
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
