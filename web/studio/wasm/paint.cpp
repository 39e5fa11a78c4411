#include "paint.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "design.hpp"
#include "format/level_rows.hpp"
#include "routes.hpp"
#include "rules/pieces/traits.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::studio {
namespace {

constexpr std::array directions{Direction::down, Direction::up, Direction::left, Direction::right};

struct Reflection {
  bool columns = false;
  bool rows = false;

  Cell of(Cell cell, const LevelDesign& design) const {
    return {columns ? design.width - 1 - cell.column : cell.column,
            rows ? design.height - 1 - cell.row : cell.row};
  }
  Direction of(Direction way) const {
    const bool vertical = way == Direction::down || way == Direction::up;
    if (vertical ? !rows : !columns) return way;
    return directions[static_cast<std::size_t>(way) ^ 1U];
  }
};

// The stroke itself comes last, so that it wins where it meets its images.
std::vector<Reflection> reflections_of(const Stroke& stroke) {
  std::vector<Reflection> all;
  for (const bool columns : {true, false})
    for (const bool rows : {true, false})
      if ((!columns || stroke.mirror_columns) && (!rows || stroke.mirror_rows))
        all.push_back({columns, rows});
  return all;
}

bool look_alike(const LevelDesign& design, Layer layer, Cell one, Cell other) {
  if (is_cell(design, one) != is_cell(design, other)) return false;
  if (layer == Layer::flow) return flow_at(design, one) == flow_at(design, other);
  if (layer != Layer::jelly && layer != Layer::locks)
    return engine::whole_piece_on(one, Tier::piece, design) ==
           engine::whole_piece_on(other, Tier::piece, design);
  const std::vector<int>& cover = layer == Layer::jelly ? design.jelly : design.locks;
  return layers_at(design, cover, one) == layers_at(design, cover, other);
}

std::vector<Cell> area_around(const LevelDesign& design, Layer layer, Cell start) {
  std::vector<Cell> area{start};
  for (std::size_t next = 0; next < area.size(); ++next) {
    for (const Direction way : directions) {
      const Cell cell = neighbor(area[next], way);
      if (design.contains(cell) && std::ranges::count(area, cell) == 0 &&
          look_alike(design, layer, start, cell))
        area.push_back(cell);
    }
  }
  return area;
}

bool can_lock(const LevelDesign& design, Cell cell) {
  if (engine::whole_piece_on(cell, Tier::cover, design) != Piece{}) return false;
  const Piece piece = engine::whole_piece_on(cell, Tier::piece, design);
  return piece.kind == PieceKind::gem ||
         (piece.kind == PieceKind::blocker && !design.pieces[piece.blocker].permanent());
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
  Painter(LevelDesign& design, const Stroke& stroke, Piece piece)
      : design_(design), stroke_(stroke), piece_(piece) {}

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
    if (all) remove_cover_and_floor(design_, cell);
    if (all || layer == Layer::piece) set_piece(design_, cell, piece_);
    if ((all || layer == Layer::jelly) && (layers == 0 || is_cell(design_, cell)))
      set_cover(design_, design_.jelly, cell, layers);
    if ((all || layer == Layer::locks) && (layers == 0 || can_lock(design_, cell)))
      set_cover(design_, design_.locks, cell, layers);
    if (!all && layer != Layer::flow) return;
    Direction flow = Direction::down;
    for (const Direction way : directions)
      if (!stroke_.erase && format::flow_token(way) == stroke_.value) flow = reflection.of(way);
    set_flow(design_, cell, flow);
  }

  LevelDesign& design_;
  const Stroke& stroke_;
  Piece piece_;
};

}  // namespace

Result<LevelDesign> paint(const LevelDesign& design, Stroke stroke) {
  std::erase_if(stroke.cells, [&](Cell cell) { return !design.contains(cell); });
  if (stroke.cells.empty()) return design;
  const bool has_token = stroke.layer == Layer::piece && !stroke.erase;
  const Result<Piece> piece = parse_piece(has_token ? stroke.value : ".", design);
  if (!piece) return piece.problems();
  if (*piece == Piece::part() ||
      (piece->kind == PieceKind::blocker && !is_paintable(design.pieces[piece->blocker])))
    return Problem{"A large piece, a cover or a floor has no brush. Write it in the JSON."};
  if (stroke.fill) stroke.cells = area_around(design, stroke.layer, stroke.cells.back());

  LevelDesign painted = design;
  std::vector<Cell> touched;
  for (const Reflection reflection : reflections_of(stroke)) {
    std::vector<Cell> cells = stroke.cells;
    for (Cell& cell : cells) cell = reflection.of(cell, design);
    Painter(painted, stroke, *piece).paint(cells, reflection);
    touched.insert(touched.end(), cells.begin(), cells.end());
  }
  // All images at once, since an entry's number changes when one before it loses its last cell.
  if (stroke.layer == Layer::spawner)
    set_spawners(painted, touched,
                 stroke.erase ? std::nullopt : wording::parse_count(stroke.value, 0, 999));
  if (stroke.layer == Layer::piece || stroke.layer == Layer::all) drop_lost_cells(painted);
  drop_blank_layers(painted, design);
  return painted;
}

}  // namespace tercet::studio
