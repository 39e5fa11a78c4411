// Every edit takes a level's text and gives the new text, with the author's comments and layout.
#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "design.hpp"
#include "exports.hpp"
#include "family.hpp"
#include "format/json_tree.hpp"
#include "format/level_json.hpp"
#include "format/level_revise.hpp"
#include "paint.hpp"
#include "request.hpp"
#include "rules/pieces/traits.hpp"

namespace tercet::studio {
namespace {

// The names are in the order of `Layer`.
Layer layer_named(std::string_view name) {
  constexpr std::array<std::string_view, 10> names{
      "piece", "jelly", "locks", "flow", "spawner", "exit", "portal", "conveyor", "fence", "all"};
  return static_cast<Layer>(std::ranges::find(names, name) - names.begin());
}

Stroke read_stroke(const Json& edit, const LevelDesign& design) {
  Stroke stroke{.layer = layer_named(text_at(edit, "layer")),
                .value = text_at(edit, "value"),
                .erase = flag_at(edit, "erase"),
                .cells = {},
                .box = edit.find("box") != nullptr && flag_at(edit, "box"),
                .fill = flag_at(edit, "fill"),
                .mirror_columns = flag_at(edit, "mirror_columns"),
                .mirror_rows = flag_at(edit, "mirror_rows")};
  for (const Json& index : edit.find("cells")->items) {
    const int place = static_cast<int>(index.number);
    stroke.cells.push_back({place % design.width, place / design.width});
  }
  return stroke;
}

// The old top left cell lands on `offset`. New cells get random gems and the nearest old flow.
// Something large goes whole if any of its cells does.
Result<LevelDesign> resize(const LevelDesign& old, int width, int height, Cell offset) {
  if (std::min(width, height) < 1 || std::max(width, height) > max_side)
    return Problem{"A board has 1 to 16 columns and 1 to 16 rows."};
  LevelDesign design = old;
  for (const Cell cell : old.cells()) {
    const Cell to{cell.column + offset.column, cell.row + offset.row};
    if (to.column >= 0 && to.column < width && to.row >= 0 && to.row < height) continue;
    for (const Tier tier : {Tier::cover, Tier::piece, Tier::floor})
      remove_whole(design, tier, cell);
  }
  design.width = width;
  design.height = height;
  const auto carry = [&](auto& layer, auto fresh) {
    if (layer.empty()) return;
    const auto before = std::exchange(layer, {});
    for (const Cell cell : design.cells()) {
      const Cell from{cell.column - offset.column, cell.row - offset.row};
      layer.push_back(old.contains(from) ? before[old.index(from)] : fresh(from));
    }
  };
  carry(design.grid, [](Cell) { return Piece::gem(Color::random); });
  carry(design.jelly, [](Cell) { return 0; });
  carry(design.locks, [](Cell) { return 0; });
  carry(design.covers, [](Cell) { return Piece{}; });
  carry(design.floors, [](Cell) { return Piece{}; });
  carry(design.flow, [&](Cell from) {
    return flow_at(
        old, {std::clamp(from.column, 0, old.width - 1), std::clamp(from.row, 0, old.height - 1)});
  });

  const auto move = [&](Cell& cell) {
    cell = {cell.column + offset.column, cell.row + offset.row};
  };
  if (design.spawners)
    for (Spawner& spawner : *design.spawners) std::ranges::for_each(spawner.cells, move);
  if (design.exits) std::ranges::for_each(*design.exits, move);
  for (std::vector<Cell>& loop : design.conveyors) std::ranges::for_each(loop, move);
  for (Portal& portal : design.portals) {
    move(portal.from);
    move(portal.to);
  }
  for (Fence& fence : design.fences) {
    move(fence.one);
    move(fence.other);
  }
  drop_lost_cells(design);
  drop_blank_layers(design, old);
  return design;
}

// `value` is as a level's file has it, and null removes the key.
Result<LevelDesign> set_key(const LevelDesign& design, const std::string& key, const Json& value) {
  Json json = format::level_to_json(design);
  // The value may need a later version.
  std::erase_if(json.items,
                [&](const Json& member) { return member.key == key || member.key == "tercet"; });
  json.add(key, value);
  format::DesignReading reading = format::design_from_json({&json});
  if (reading.errors.empty()) return std::move(reading.design);
  return Problem{reading.errors[0].message};
}

std::size_t row_of(const LevelDesign& design, const std::string& name) {
  return std::ranges::find(design.pieces, name, &Blocker::name) - design.pieces.begin();
}

// A token may have layers or needs after its name.
bool names_piece(const rulebook::Effects& effects, const std::string& name) {
  const auto is_it = [&](const std::string& text) {
    const std::string token = text.substr(0, text.find(':'));
    return token.substr(0, token.find_last_not_of("0123456789") + 1) == name;
  };
  const auto picks_it = [&](const rulebook::AreaPart& part) {
    return part.kind == rulebook::AreaPart::Kind::piece && is_it(part.name);
  };
  return std::ranges::any_of(effects, [&](const rulebook::Effect& effect) {
    return is_it(effect.unless) || std::ranges::any_of(effect.area, picks_it) ||
           std::ranges::any_of(effect.choices, is_it, &rulebook::Choice::token) ||
           names_piece(effect.does, name);
  });
}

// Its own triggers do not count, since they go with it.
bool is_named_by_others(const LevelDesign& design, const std::string& name) {
  const auto in_effects = [&](const auto& element) { return names_piece(element.does, name); };
  const auto in_triggers = [&](const Blocker& row) {
    return row.name != name &&
           (names_piece(row.on.hit, name) || names_piece(row.on.destroyed, name) ||
            names_piece(row.on.turn, name));
  };
  return std::ranges::any_of(design.specials, in_effects) ||
         std::ranges::any_of(design.combinations, in_effects) ||
         std::ranges::any_of(design.boosters, in_effects) ||
         std::ranges::any_of(design.pieces, in_triggers);
}

// With its goal, budget, weights, caps and cooldowns. Random gems take its place on the board.
Result<LevelDesign> remove_piece(LevelDesign design, const std::string& name) {
  const std::size_t row = row_of(design, name);
  const auto is_drained_by_it = [&](const Blocker& other) {
    return other.name != name && other.drained_by == name;
  };
  if (std::ranges::any_of(design.pieces, is_drained_by_it))
    return Problem{"A piece is drained by \"" + name + "\". Take that out of the JSON first."};
  if (is_named_by_others(design, name))
    return Problem{"An effect names \"" + name + "\". Take it out of the JSON first."};
  const auto is_it = [&](Piece piece) {
    return piece.kind == PieceKind::blocker && piece.blocker == row;
  };
  const Subject subject{Subject::Kind::blocker, static_cast<int>(row)};
  const auto is_about_it = [&](const auto& entry) { return entry.subject == subject; };
  const LevelDesign before = design;
  const Tier tier = design.pieces[row].kind;
  for (const Cell cell : design.cells())
    if (is_it(engine::whole_piece_on(cell, tier, design))) remove_whole(design, tier, cell);
  drop_blank_layers(design, before);
  std::erase_if(design.goals, is_about_it);
  std::erase_if(design.budget, is_about_it);
  if (design.spawners) {
    for (Spawner& spawner : *design.spawners) {
      std::erase_if(spawner.queue, is_it);
      std::erase_if(spawner.weights, [&](const auto& weight) { return is_it(weight.piece); });
      std::erase_if(spawner.caps, is_about_it);
      std::erase_if(spawner.cooldowns, is_about_it);
    }
  }
  Json pieces = *format::level_to_json(design).find("pieces");
  std::erase_if(pieces.items, [&](const Json& piece) { return piece.key == name; });
  return set_key(design, "pieces", pieces);
}

Result<LevelDesign> apply_edit(const LevelDesign& design, const Json& edit) {
  const std::string& kind = text_at(edit, "kind");
  if (kind == "paint") return paint(design, read_stroke(edit, design));
  if (kind == "set") return set_key(design, text_at(edit, "key"), *edit.find("value"));
  if (kind == "remove_piece") return remove_piece(design, text_at(edit, "name"));
  return resize(design, integer_at(edit, "width"), integer_at(edit, "height"),
                {integer_at(edit, "left"), integer_at(edit, "top")});
}

// {text, edit} gives a JSON string, which unlike bare text keeps its byte-order mark on the way.
TERCET_TEXT_EXPORT(studio_edit, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const std::string& text = text_at(*request, "text");
  const auto design = format::read_design(text);
  if (!design) return design.problems();
  const auto edited = apply_edit(*design, *request->find("edit"));
  if (!edited) return edited.problems();
  const auto revised = format::revise_level(text, *edited);
  if (!revised) return Problem{revised.problems()[0].message};
  return format::string_literal(*revised);
}

// {text, path, rulebooks, edit, used} gives the family after the edit. `used` names the elements
// that other levels need.
TERCET_TEXT_EXPORT(studio_edit_heir, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const Family family(*request);
  const auto design = format::read_design(family.text, family.files());
  if (!design) return design.problems();
  const auto edited = apply_edit(*design, *request->find("edit"));
  if (!edited) return edited.problems();
  const auto revised = revise_family(family, *edited, *request->find("used"));
  if (!revised) return Problem{revised.problems()[0].message};
  return format::print_compact(revised->json());
}

}  // namespace
}  // namespace tercet::studio
