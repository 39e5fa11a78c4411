#include "format/listings.hpp"

#include <functional>

#include "format/game_json.hpp"
#include "tercet/notation.hpp"

namespace tercet::format {
namespace {

Json special_listing(const rulebook::OwnSpecial& special) {
  Json json = Json::object();
  json.add("name", special.name);
  json.add("family", Json::unless_empty(special.family));
  json.add("colored", special.colored);
  json.add("fired_by", Json::list_of(fired_by_names(special.fired_by), std::identity{}));
  return json;
}

}  // namespace

std::string_view played_by(const Rules& rules) { return rules.groups ? "groups" : "swaps"; }

std::vector<std::string_view> fired_by_names(rulebook::FiredBy fired_by) {
  std::vector<std::string_view> names;
  if (fired_by.hit) names.emplace_back("hit");
  if (fired_by.tap) names.emplace_back("tap");
  if (fired_by.swap) names.emplace_back("swap");
  if (fired_by.next_step) names.emplace_back("next_step");
  return names;
}

Json rulebook_listing(const LevelDesign& design) {
  Json json = Json::object();
  json.add("played_by", played_by(design.rules));
  json.add("specials", Json::list_of(design.specials, special_listing));
  json.add("boosters", Json::list_of(design.boosters, std::mem_fn(&rulebook::Booster::name)));
  return json;
}

Json groups_listing(const Game& game) {
  const auto name_of = [&](Special special) { return name(special, game.level()); };
  return Json::list_of(game.groups(), [&](const TapGroup& group) {
    Json json = Json::object();
    json.add("color", name(group.color));
    json.add("cells", cells_json(group.cells));
    json.add("makes", Json::list_of(group.makes, name_of));
    return json;
  });
}

}  // namespace tercet::format
