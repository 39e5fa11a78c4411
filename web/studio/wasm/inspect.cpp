// All that the Studio shows of a level's text. web/studio/engine/types.ts describes the answer.
#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "design.hpp"
#include "exports.hpp"
#include "family.hpp"
#include "format/file_kind.hpp"
#include "format/game_json.hpp"
#include "format/level_json.hpp"
#include "format/level_revise.hpp"
#include "format/level_rows.hpp"
#include "format/listings.hpp"
#include "format/piece_json.hpp"
#include "format/report_json.hpp"
#include "format/target_json.hpp"
#include "format/whole_file.hpp"
#include "request.hpp"
#include "rules/lanes.hpp"
#include "rules/level_supply.hpp"
#include "rules/pieces/meeting.hpp"
#include "rules/pieces/traits.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::studio {
namespace {

using Kind = Subject::Kind;

Json board_json(const LevelDesign& design) {
  const engine::Lanes lanes(design);
  return Json::list_of(design.cells(), [&](Cell cell) {
    const auto token_in = [&](Tier tier) {
      const Piece whole = engine::whole_piece_on(cell, tier, design);
      return whole == Piece{} ? Json() : Json(to_text(whole, design));
    };
    const Piece piece = engine::whole_piece_on(cell, Tier::piece, design);
    Json json = Json::object();
    json.add("name", to_text(cell));
    json.add("piece", to_text(piece, design));
    json.add("fixed", piece.kind == PieceKind::blocker && !design.pieces[piece.blocker].loose);
    json.add("cover", token_in(Tier::cover));
    json.add("floor", token_in(Tier::floor));
    json.add("jelly", layers_at(design, design.jelly, cell));
    json.add("locks", layers_at(design, design.locks, cell));
    json.add("flow", format::flow_token(flow_at(design, cell)));
    json.add("spawner", lanes.spawner(cell));
    json.add("exit", lanes.is_exit(cell));
    return json;
  });
}

// Without `rules.specials`, a level's own specials are made, and take their shapes from the others.
Json made_specials_json(const LevelDesign& design) {
  Rules::Specials made = design.rules.specials;
  std::vector<std::string> own = design.rules.own_specials.value_or(std::vector<std::string>{});
  if (!design.rules.own_specials) {
    bool across = false, down = false;
    for (const rulebook::OwnSpecial& special : design.specials) {
      own.push_back(special.name);
      across |= special.made_by.four_across;
      down |= special.made_by.four_down;
      made.bomb &= !special.made_by.cross;
      made.prism &= !special.made_by.five;
    }
    made.line &= !(across && down);
  }
  Json list = Json::list_of(own, std::identity{});
  for (const auto& [key, flag] : format::special_flags)
    if (made.*flag) list.add(key);
  return list;
}

Json full_rules_json(const LevelDesign& design) {
  const Rules& rules = design.rules;
  Json json = Json::object();
  json.add("match", rules.match);
  json.add("specials", made_specials_json(design));
  json.add("play", format::play_mode(rules));
  json.add("swap", rules.keep_swaps ? "keep" : "revert");
  json.add("no_moves", rules.shuffle ? "shuffle" : "end");
  for (const auto& [key, flag] : format::rule_flags) json.add(key, rules.*flag);
  json.add("points", Json::list_of(rules.points, std::identity{}));
  return json;
}

// What a brush may paint: its usual state, and those with a few layers.
Json tokens_json(int row, const LevelDesign& design) {
  const Blocker& blocker = design.pieces[row];
  Json tokens = Json::list();
  const bool has_count = !blocker.endless && blocker.needs.empty();
  const int most = has_count ? std::min(blocker.max_layers, max_blocker_layers) : 0;
  for (int layers = 1; layers <= most; ++layers)
    tokens.add(to_text(Piece::of_blocker(row, layers), design));
  if (blocker.layers > most) tokens.add(blocker.name);
  return tokens;
}

Json blockers_json(const LevelDesign& design) {
  Json list = Json::list();
  for (int row = 0; std::cmp_less(row, design.pieces.size()); ++row) {
    const Blocker& blocker = design.pieces[row];
    Json json = Json::object();
    json.add("name", blocker.name);
    json.add("own", row >= blockers::predefined);
    for (const auto& [key, flag] : format::blocker_flags) json.add(key, blocker.*flag);
    json.add("layers", blocker.layers);
    json.add("max_layers", blocker.max_layers);
    json.add("tokens", tokens_json(row, design));
    list.add(std::move(json));
  }
  return list;
}

bool is_clearable_family(const std::string& family, const LevelDesign& design) {
  bool has_members = false;
  for (const Blocker& blocker : design.pieces) {
    if (blocker.family != family) continue;
    if (blocker.endless || blocker.permanent() || blocker.carried) return false;
    has_members = true;
  }
  return has_members;
}

// What the level has to count, and whether a goal can ask for all of it.
Json possible_goals_json(const LevelDesign& design) {
  std::vector<Subject> subjects{{Kind::jelly}, {Kind::lock}};
  std::vector<Subject> endless, other_families;
  const std::vector<std::string> families = design.families();
  for (int index = 0; std::cmp_less(index, families.size()); ++index)
    (is_clearable_family(families[index], design) ? subjects : other_families)
        .push_back({Kind::family, index});
  for (int row = 0; std::cmp_less(row, design.pieces.size()); ++row) {
    const Blocker& blocker = design.pieces[row];
    if (blocker.endless && blocker.can_be_hit())
      endless.push_back({Kind::blocker, row});
    else if (!blocker.permanent() && !blocker.carried)
      subjects.push_back({Kind::blocker, row});
  }
  const std::size_t clearable = subjects.size();
  subjects.insert(subjects.end(), endless.begin(), endless.end());
  for (int color = 0; color < palette_size; ++color) subjects.push_back({Kind::color, color});
  subjects.insert(subjects.end(),
                  {{Kind::line}, {Kind::bomb}, {Kind::prism}, {Kind::flyer}, {Kind::score}});
  const auto add_each = [&](Kind kind, std::size_t count) {
    for (int index = 0; std::cmp_less(index, count); ++index) subjects.push_back({kind, index});
  };
  add_each(Kind::special, design.specials.size());
  subjects.insert(subjects.end(), other_families.begin(), other_families.end());
  add_each(Kind::counter, design.counters().size());

  Json list = Json::list();
  for (std::size_t index = 0; index < subjects.size(); ++index) {
    const engine::Supply supply = engine::supply_of(subjects[index], design);
    if (supply.written == 0 && !supply.listed && !supply.arises) continue;
    Json json = Json::object();
    json.add("name", to_text(subjects[index], design));
    json.add("all", index < clearable && supply.written > 0);
    json.add("written", supply.written);
    list.add(std::move(json));
  }
  return list;
}

Json design_json(const LevelDesign& design) {
  Json colors = Json::object();
  for (int color = 0; color < palette_size; ++color)
    colors.add(name(static_cast<Color>(color)), design.colors[color]);
  LevelDesign without_meta = design;
  without_meta.meta.clear();

  Json json = Json::object();
  json.add("keys", format::level_to_json(without_meta));
  json.add("width", design.width);
  json.add("height", design.height);
  json.add("cells", board_json(design));
  json.add("colors", std::move(colors));
  json.add("rules", full_rules_json(design));
  json.add("specials", *format::rulebook_listing(design).find("specials"));
  json.add("blockers", blockers_json(design));
  json.add("possible_goals", possible_goals_json(design));
  return json;
}

// Without what makes no difference to bots, so that a new name or comment restarts no playtest.
std::string played_text(LevelDesign design) {
  design.id = design.name = design.meta = "";
  design.stars.reset();
  return format::print_compact(format::level_of_game_json(design));
}

std::string inspection_text(std::string_view text, const LevelFiles& files) {
  const LevelReport report = check_level(text, files);
  const std::string whole = whole_text(text, files);
  const std::optional<LevelDesign> design = drawable_design(whole);
  Json json = Json::object();
  json.add("errors", format::problems_json(report.errors));
  json.add("warnings", format::problems_json(report.warnings));
  json.add("editable", report.errors.empty() || format::read_design(text, files));
  json.add("design", design ? design_json(*design) : Json());
  json.add("played", report.errors.empty() ? Json(played_text(*design)) : Json());
  json.add("whole", whole == text ? Json() : Json(whole));
  return format::print_compact(json);
}

TERCET_TEXT_EXPORT(studio_inspect, text) { return inspection_text(text, Family().files()); }

// {text, path, rulebooks}
TERCET_TEXT_EXPORT(studio_inspect_heir, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const Family family(*request);
  return inspection_text(family.text, family.files());
}

// The names of what the level can meet or asks for, other than plain gems.
Json elements_json(const LevelDesign& design) {
  std::set<std::string> names;
  const engine::RowSet met = engine::met_rows(design);
  for (std::size_t row = 0; row < design.pieces.size(); ++row)
    if (met[row]) names.insert(design.pieces[row].name);
  for (const Piece piece : design.grid) {
    if (piece.special != Special::none) names.emplace(name(piece.special, design));
    if (piece.fuse > 0) names.insert("fuse");
  }
  for (const Goal& goal : design.goals)
    if (goal.subject.kind != Subject::Kind::color) names.insert(to_text(goal.subject, design));
  for (const auto& [word, has] : {std::pair("jelly", !design.jelly.empty()),
                                  {"lock", !design.locks.empty()},
                                  {"portal", !design.portals.empty()},
                                  {"conveyor", !design.conveyors.empty()},
                                  {"fence", !design.fences.empty()}})
    if (has) names.insert(word);
  return Json::list_of(names, std::identity{});
}

// The same request. It gives what a list of levels shows, and is quick since it looks for no
// warning.
TERCET_TEXT_EXPORT(studio_glance, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const Family family(*request);
  std::vector<std::string> rulebooks;
  const format::WholeFile file(family.text, family.files(&rulebooks), format::Reading::level);
  const LevelDesign& design = file.design();
  const bool is_valid = static_cast<bool>(file.level());
  Json json = Json::object();
  json.add("name", Json::unless_empty(design.name));
  json.add("id", Json::unless_empty(design.id));
  json.add("width", design.width);
  json.add("height", design.height);
  json.add("moves", design.moves);
  json.add("has_goals", !design.goals.empty());
  json.add("target", design.target ? format::target_json(*design.target) : Json());
  json.add("elements", is_valid ? elements_json(design) : Json::list());
  json.add("rulebooks", Json::list_of(rulebooks, std::identity{}));
  json.add("played", is_valid ? Json(played_text(design)) : Json());
  return format::print_compact(json);
}

// What a file means to be, even if it is broken.
TERCET_TEXT_EXPORT(studio_identify, text) {
  const format::FileIdentity identity = format::identify(text);
  Json json = Json::object();
  json.add("kind", noun(identity.kind));
  json.add("may_be_level", identity.may_be_level());
  json.add("may_be_rulebook", identity.kind == format::FileKind::rulebook || !identity.marked);
  return format::print_compact(json);
}

}  // namespace
}  // namespace tercet::studio
