#include "paint.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "design.hpp"
#include "format/level_rows.hpp"
#include "reflection.hpp"
#include "routes.hpp"
#include "rules/pieces/traits.hpp"
#include "rules/wording.hpp"
#include "stamps.hpp"
#include "tercet/notation.hpp"

namespace tercet::studio {
namespace {

bool look_alike(const LevelDesign& design, Layer layer, Tier tier, Cell one, Cell other) {
  if (is_cell(design, one) != is_cell(design, other)) return false;
  if (layer == Layer::flow) return flow_at(design, one) == flow_at(design, other);
  if (layer != Layer::jelly && layer != Layer::locks)
    return engine::whole_piece_on(one, tier, design) == engine::whole_piece_on(other, tier, design);
  const std::vector<int>& cover = layer == Layer::jelly ? design.jelly : design.locks;
  return layers_at(design, cover, one) == layers_at(design, cover, other);
}

std::vector<Cell> area_around(const LevelDesign& design, Layer layer, Tier tier, Cell start) {
  std::vector<Cell> area{start};
  for (std::size_t next = 0; next < area.size(); ++next) {
    for (const Direction way : directions) {
      const Cell cell = neighbor(area[next], way);
      if (design.contains(cell) && std::ranges::count(area, cell) == 0 &&
          look_alike(design, layer, tier, start, cell))
        area.push_back(cell);
    }
  }
  return area;
}

void set_flow(LevelDesign& design, Cell cell, Direction way) {
  if (!is_cell(design, cell)) return;
  design.flow.resize(design.grid.size(), Direction::down);
  design.flow[design.index(cell)] = way;
}

void set_cover(LevelDesign& design, std::vector<int>& cover, Cell cell, int layers) {
  cover.resize(design.grid.size());
  cover[design.index(cell)] = layers;
}

bool covers_nothing(const LevelDesign& design, Cell cell) {
  const std::optional<Cell> corner = engine::corner_of(cell, Tier::cover, design);
  return std::ranges::all_of(design.cells(), [&](Cell each) {
    return design.grid[design.index(each)] == Piece{} ||
           engine::corner_of(each, Tier::cover, design) != corner;
  });
}

void remove_cover_and_floor(LevelDesign& design, Cell cell) {
  remove_whole(design, Tier::cover, cell);
  remove_whole(design, Tier::floor, cell);
}

void set_piece(LevelDesign& design, Cell cell, Piece piece) {
  if (piece == Piece::gap()) {
    set_cover(design, design.jelly, cell, 0);
    set_flow(design, cell, Direction::down);
    remove_cover_and_floor(design, cell);
  }
  remove_whole(design, Tier::piece, cell);
  design.grid[design.index(cell)] = piece;
  if (!can_lock(design, cell)) set_cover(design, design.locks, cell, 0);
  if (piece == Piece{} && covers_nothing(design, cell)) remove_whole(design, Tier::cover, cell);
}

// Each cell points to the next, and the last goes on as the one before.
void draw_flow_along(LevelDesign& design, const std::vector<Cell>& cells) {
  for (std::size_t index = 0; index + 1 < cells.size(); ++index) {
    for (const Direction way : directions) {
      if (neighbor(cells[index], way) != cells[index + 1]) continue;
      set_flow(design, cells[index], way);
      set_flow(design, cells[index + 1], way);
    }
  }
}

class Painter {
 public:
  Painter(LevelDesign& design, const Stroke& stroke, Piece piece, Tier tier)
      : design_(design), stroke_(stroke), piece_(piece), tier_(tier) {}

  void paint(const std::vector<Cell>& cells, Reflection reflection) {
    const Layer layer = stroke_.layer;
    if (stroke_.erase && (layer == Layer::portal || layer == Layer::all))
      remove_portals(design_, cells);
    if (stroke_.erase && (layer == Layer::conveyor || layer == Layer::all))
      remove_conveyors(design_, cells);
    if (!stroke_.erase && layer == Layer::portal)
      add_portal(design_, {cells.front(), cells.back()});
    if (!stroke_.erase && layer == Layer::conveyor) add_conveyor(design_, cells);
    if (layer == Layer::exit) set_exits(design_, cells, !stroke_.erase);
    if (layer == Layer::flow && stroke_.value == "along" && !stroke_.erase) {
      draw_flow_along(design_, cells);
      return;
    }
    for (const Cell cell : cells) paint(cell, reflection);
  }

 private:
  void paint(Cell cell, Reflection reflection) {
    const Layer layer = stroke_.layer;
    const bool all = layer == Layer::all;
    const int layers =
        stroke_.erase ? 0 : wording::parse_count(stroke_.value, 0, max_cover_layers).value_or(0);
    const std::optional<Direction> way = way_in(reflection);
    if (all) remove_cover_and_floor(design_, cell);
    if (tier_ != Tier::piece)
      remove_whole(design_, tier_, cell);
    else if (all || layer == Layer::piece)
      set_piece(design_, cell, piece_);
    if ((all || layer == Layer::jelly) && (layers == 0 || is_cell(design_, cell)))
      set_cover(design_, design_.jelly, cell, layers);
    if ((all || layer == Layer::locks) && (layers == 0 || can_lock(design_, cell)))
      set_cover(design_, design_.locks, cell, layers);
    for (const Direction side : directions)
      if (all || (layer == Layer::fence && side == way))
        set_fence(design_, {cell, neighbor(cell, side)}, !all && !stroke_.erase);
    if (all || layer == Layer::flow)
      set_flow(design_, cell, way && !stroke_.erase ? *way : Direction::down);
  }

  // Of a flow, or the side of a fence.
  std::optional<Direction> way_in(Reflection reflection) const {
    for (const Direction way : directions)
      if (format::flow_token(way) == stroke_.value) return reflection.of(way);
    return std::nullopt;
  }

  LevelDesign& design_;
  const Stroke& stroke_;
  Piece piece_;
  Tier tier_;  // Unless it is that of pieces, the stroke erases.
};

void paint_cells(LevelDesign& design, const Stroke& stroke, Piece piece, Tier tier) {
  std::vector<Cell> touched;
  for (const Reflection reflection : reflections_of(stroke)) {
    std::vector<Cell> cells = stroke.cells;
    for (Cell& cell : cells) cell = reflection.of(cell, design);
    Painter(design, stroke, piece, tier).paint(cells, reflection);
    touched.insert(touched.end(), cells.begin(), cells.end());
  }
  // All images at once, since an entry's number changes when one before it loses its last cell.
  if (stroke.layer == Layer::spawner)
    set_spawners(design, touched,
                 stroke.erase ? std::nullopt : wording::parse_count(stroke.value, 0, 999));
}

}  // namespace

Result<LevelDesign> paint(const LevelDesign& design, Stroke stroke) {
  std::erase_if(stroke.cells, [&](Cell cell) { return !design.contains(cell); });
  if (stroke.cells.empty()) return design;
  const Result<Piece> token =
      parse_piece(stroke.layer == Layer::piece ? stroke.value : ".", design);
  // A brush from another level can still erase.
  if (!token && !stroke.erase) return token.problems();
  const Piece piece = stroke.erase ? Piece::gem(Color::random) : *token;
  if (piece == Piece::part()) return Problem{R"(A "+" is painted with its large piece.)"};
  const Blocker row =
      token && token->kind == PieceKind::blocker ? design.pieces[token->blocker] : Blocker{};
  if (!stroke.erase && (row.width > design.width || row.height > design.height))
    return Problem{"The board is too small for " + wording::quote(row.name) + "."};
  if (stroke.fill) stroke.cells = area_around(design, stroke.layer, row.kind, stroke.cells.back());

  LevelDesign painted = design;
  if (!stroke.erase && (row.is_large() || row.kind != Tier::piece))
    stamp(painted, stroke, piece);
  else
    paint_cells(painted, stroke, piece, row.kind);
  if (stroke.layer == Layer::piece || stroke.layer == Layer::all) drop_lost_cells(painted);
  drop_blank_layers(painted, design);
  return painted;
}

}  // namespace tercet::studio
