#include "format/listings.hpp"

#include <array>
#include <functional>

#include "format/game_json.hpp"
#include "format/rulebook_json.hpp"
#include "rules/pieces/traits.hpp"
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

Json colors_listing(const std::vector<Color>& colors) {
  return Json::list_of(colors, [](Color color) { return name(color); });
}

Json piece_listing(const Blocker& row) {
  Json json = Json::object();
  json.add("name", row.name);
  json.add("family", Json::unless_empty(row.family));
  json.add("tier", name(row.kind));
  json.add("width", row.width);
  json.add("height", row.height);
  json.add("layers", row.layers);
  json.add("needs", colors_listing(row.needs));
  json.add("endless", row.endless);
  json.add("hides", row.hides);
  return json;
}

Json fence_listing(Fence fence) { return cells_json(std::array{fence.one, fence.other}); }

PlacedThing placed_thing(Piece piece, Cell corner, const Blocker& row) {
  PlacedThing thing{.tier = row.kind, .piece = piece, .cells = engine::cells_of(row, corner)};
  for (std::size_t place = 0; place < row.needs.size(); ++place)
    if ((piece.met >> place & 1) == 0) thing.needs.push_back(row.needs[place]);
  return thing;
}

}  // namespace

std::string_view play_mode(const Rules& rules) { return rules.groups ? "groups" : "swaps"; }

std::vector<std::string_view> fired_by_names(rulebook::FiredBy fired_by) {
  std::vector<std::string_view> names;
  for (const auto& [word, flag] : firing_flags)
    if (fired_by.*flag) names.push_back(word);
  return names;
}

std::span<const Blocker> own_pieces(const LevelDesign& design) {
  return std::span(design.pieces).subspan(blockers::predefined);
}

Json rulebook_listing(const LevelDesign& design) {
  Json json = Json::object();
  json.add("play_mode", play_mode(design.rules));
  json.add("specials", Json::list_of(design.specials, special_listing));
  json.add("boosters", Json::list_of(design.boosters, std::mem_fn(&rulebook::Booster::name)));
  json.add("pieces", Json::list_of(own_pieces(design), piece_listing));
  json.add("fences", Json::list_of(design.fences, fence_listing));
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

std::vector<PlacedThing> things_on(const Game& game) {
  const LevelDesign& design = game.level().design();
  std::vector<PlacedThing> things;
  for (const Cell cell : design.cells())
    for (const Piece piece : {game.cover(cell), game.piece(cell), game.floor(cell)})
      if (piece.kind == PieceKind::blocker)
        things.push_back(placed_thing(piece, cell, design.pieces[piece.blocker]));
  return things;
}

Json things_listing(const Game& game) {
  const LevelDesign& design = game.level().design();
  return Json::list_of(things_on(game), [&](const PlacedThing& thing) {
    Json json = Json::object();
    json.add("tier", name(thing.tier));
    json.add("name", design.pieces[thing.piece.blocker].name);
    json.add("piece", to_text(thing.piece, design));
    json.add("cell", to_text(thing.cells.front()));
    json.add("cells", cells_json(thing.cells));
    json.add("layers", int{thing.piece.layers});
    json.add("needs", colors_listing(thing.needs));
    return json;
  });
}

}  // namespace tercet::format
