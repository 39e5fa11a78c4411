// Every edit takes a level's text and gives the new text, with the author's comments and layout.
#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "design.hpp"
#include "exports.hpp"
#include "format/json_tree.hpp"
#include "format/level_json.hpp"
#include "format/level_revise.hpp"
#include "paint.hpp"
#include "request.hpp"
#include "rules/level_check.hpp"
#include "rules/wording.hpp"

namespace tercet::studio {
namespace {

// The names are in the order of `Layer`.
Layer layer_named(std::string_view name) {
  constexpr std::array<std::string_view, 9> names{"piece", "jelly",  "locks",    "flow", "spawner",
                                                  "exit",  "portal", "conveyor", "all"};
  return static_cast<Layer>(std::ranges::find(names, name) - names.begin());
}

Stroke read_stroke(const Json& edit, const LevelDesign& design) {
  Stroke stroke{.layer = layer_named(text_at(edit, "layer")),
                .value = text_at(edit, "value"),
                .erase = flag_at(edit, "erase"),
                .cells = {},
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
Result<LevelDesign> resize(const LevelDesign& old, int width, int height, Cell offset) {
  if (std::min(width, height) < 1 || std::max(width, height) > max_side)
    return Problem{"A board has 1 to 16 columns and 1 to 16 rows."};
  LevelDesign design = old;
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
  drop_lost_cells(design);
  drop_blank_layers(design, old);
  return design;
}

// `value` is as a level's file has it, and null removes the key.
Result<LevelDesign> set_key(const LevelDesign& design, const std::string& key, const Json& value) {
  Json json = format::level_to_json(design);
  std::erase_if(json.items, [&](const Json& member) { return member.key == key; });
  json.add(key, value);
  format::DesignReading reading = format::design_from_json({&json});
  if (reading.errors.empty()) return std::move(reading.design);
  return Problem{reading.errors[0].message};
}

std::size_t row_of(const LevelDesign& design, const std::string& name) {
  return std::ranges::find(design.pieces, name, &Blocker::name) - design.pieces.begin();
}

// Calls `visit` with each name or token in the effects that may be a blocker's.
void for_each_piece_name(rulebook::Effects& effects,
                         const std::function<void(std::string&)>& visit) {
  for (rulebook::Effect& effect : effects) {
    visit(effect.unless);
    for (rulebook::AreaPart& part : effect.area)
      if (part.kind == rulebook::AreaPart::Kind::piece) visit(part.name);
    for (rulebook::Choice& choice : effect.choices) visit(choice.token);
    for_each_piece_name(effect.does, visit);
  }
}

// Returns whether any effect names it. A token keeps its number of layers.
bool rename_in_effects(LevelDesign& design, const std::string& old_name, const std::string& name) {
  bool named = false;
  const auto rename = [&](std::string& text) {
    if (text.substr(0, text.find_last_not_of("0123456789") + 1) != old_name) return;
    text.replace(0, old_name.size(), name);
    named = true;
  };
  for (auto& special : design.specials) for_each_piece_name(special.does, rename);
  for (auto& combination : design.combinations) for_each_piece_name(combination.does, rename);
  for (auto& booster : design.boosters) for_each_piece_name(booster.does, rename);
  return named;
}

// Renames one of the author's pieces wherever it is used, or without an old name adds one.
Result<LevelDesign> name_piece(LevelDesign design, const std::string& old_name,
                               const std::string& name) {
  const std::size_t row = old_name.empty() ? design.pieces.size() : row_of(design, old_name);
  if (row == design.pieces.size())
    design.pieces.push_back({.damaged_by_match = Blocker::any_color, .damaged_by_blast = true});
  design.pieces[row].name = wording::lowercase(name);
  if (!old_name.empty()) rename_in_effects(design, old_name, design.pieces[row].name);
  for (const Problem& error : engine::find_errors(design))
    if (error.key == "pieces" || error.key == "pieces." + design.pieces[row].name)
      return Problem{error.message};
  return design;
}

// With its goal, weights and caps. Random gems take its place on the board.
Result<LevelDesign> remove_piece(LevelDesign design, const std::string& name) {
  if (rename_in_effects(design, name, name))
    return Problem{"An effect names \"" + name + "\". Take it out of the JSON first."};
  const std::size_t row = row_of(design, name);
  const auto is_it = [&](Piece piece) {
    return piece.kind == PieceKind::blocker && piece.blocker == row;
  };
  const Subject subject{Subject::Kind::blocker, static_cast<int>(row)};
  std::ranges::replace_if(design.grid, is_it, Piece::gem(Color::random));
  std::erase_if(design.goals, [&](const Goal& goal) { return goal.subject == subject; });
  if (design.spawners) {
    for (Spawner& spawner : *design.spawners) {
      std::erase_if(spawner.queue, is_it);
      std::erase_if(spawner.weights, [&](const auto& weight) { return is_it(weight.piece); });
      std::erase_if(spawner.caps, [&](const auto& cap) { return cap.subject == subject; });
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
  if (kind == "name_piece") return name_piece(design, text_at(edit, "old"), text_at(edit, "name"));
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

}  // namespace
}  // namespace tercet::studio
