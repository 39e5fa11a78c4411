#include "play/draw/fixtures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "play/cells.hpp"
#include "play/draw/piece.hpp"
#include "play/draw/theme.hpp"
#include "play/motion/belts.hpp"
#include "play/things.hpp"
#include "rules/rulebook_names.hpp"

namespace tercet::play {
namespace {

constexpr std::array<Rgb, 6> portal_tints{0x5ff0ff, 0xffa94d, 0xff8ae6,
                                          0xa6f75e, 0xfff07a, 0xb9a3ff};

/// A place on a cell's edge: `side` is 1 where pieces leave it, and -1 where they enter.
struct Edge {
  Cell cell;
  Direction heading;
  int side;

  Point at(double outward = 0, double across = 0) const {
    const Point along = step_of(heading);
    return center_of(cell) + along * (side * (0.5 + outward)) + Point{along.y, along.x} * across;
  }
};

Box mark_box(const BoardLayout& board, Point at, double side) {
  return Box::square(board.to_pixels(at), board.cell_size * side);
}

/// The pictures of the board's marks all point down.
Sprite mark(const char* name, Box box, Direction heading, Rgb tint = theme::white) {
  return {.name = name, .box = box, .rotation = angle_of(step_of(heading)) - pi / 2, .tint = tint};
}

/// A repeating picture that has moved `shift` of a cell, seen through that cell.
void draw_running(DrawList& list, const char* name, const BoardLayout& board, Cell cell,
                  Point offset, Direction heading, double shift) {
  for (const double along : {shift, shift - 1}) {
    if (std::abs(along) >= 1) continue;
    Sprite sprite = mark(
        name, mark_box(board, center_of(cell) + offset + step_of(heading) * along, 1), heading);
    sprite.clip = board.box(cell);
    list.emplace_back(sprite);
  }
}

/// On each side that pieces do not pass, which at a corner is the outer two.
void draw_rails(DrawList& list, const BoardLayout& board, Cell cell, Belt belt, double shift) {
  for (const Point side : {Point{0, 1}, Point{0, -1}, Point{1, 0}, Point{-1, 0}}) {
    if (side == step_of(belt.heading) || side == step_of(belt.arrival) * -1) continue;
    const bool behind = side == step_of(belt.heading) * -1;
    draw_running(list, "board/belt-rail", board, cell, side * 0.44,
                 behind ? belt.arrival : belt.heading, shift);
  }
}

/// An entrance and an exit that meet on one edge each step back into their own cell.
void draw_portals(DrawList& list, const BoardLayout& board, const LevelDesign& design) {
  std::vector<Edge> ends;
  for (const auto [from, to] : design.portals)
    ends.insert(ends.end(), {{from, flow_at(design, from), 1}, {to, flow_at(design, to), -1}});
  DrawList letters;
  for (int end = 0; end < std::ssize(ends); ++end) {
    const Edge edge = ends[end];
    const bool shared =
        std::ranges::count_if(ends, [&](const Edge& other) { return other.at() == edge.at(); }) > 1;
    const double inset = shared ? -0.085 : 0;
    const Rgb tint = portal_tints[end / 2 % portal_tints.size()];
    Sprite ring = mark(edge.side > 0 ? "board/portal-in" : "board/portal-out",
                       mark_box(board, edge.at(inset), 1), edge.heading, tint);
    if (shared) ring.scale.y = 0.66;
    list.emplace_back(ring);
    const Box badge = mark_box(board, edge.at(1.5 * inset, 0.27 * edge.side), 0.32);
    letters.emplace_back(Sprite{.name = "own/badge", .box = badge, .tint = tint});
    letters.emplace_back(Text{portal_label(end / 2), badge.center(), badge.width * 0.72,
                              theme::white, badge.width * 0.8});
  }
  list.insert(list.end(), letters.begin(), letters.end());
}

std::vector<Piece> supply_of(const Spawner& spawner) {
  std::vector<Piece> pieces = spawner.queue;
  for (const Spawner::Weight& weight : spawner.weights) pieces.push_back(weight.piece);
  std::erase(pieces, Piece::gem(Color::random));
  return pieces;
}

std::vector<Piece> supply_at(Cell cell, const LevelDesign& design) {
  std::vector<Piece> by_default;
  if (!design.spawners) return by_default;
  for (const Spawner& spawner : *design.spawners) {
    if (std::ranges::count(spawner.cells, cell) > 0) return supply_of(spawner);
    if (spawner.cells.empty()) by_default = supply_of(spawner);
  }
  return by_default;
}

/// Random gems need no hatch where they come in from outside the board.
void draw_spawner(DrawList& list, const BoardLayout& board, const LevelDesign& design, Edge edge) {
  const std::vector<Piece> supply = supply_at(edge.cell, design);
  const Point along = step_of(edge.heading);
  const Cell behind{edge.cell.column - static_cast<int>(along.x),
                    edge.cell.row - static_cast<int>(along.y)};
  if (supply.empty() && !is_cell(design, behind)) return;
  list.emplace_back(mark("board/spawner", mark_box(board, edge.at(0.02), 1), edge.heading));
  if (supply.empty()) return;

  const auto notable =
      std::ranges::find_if(supply, [](Piece piece) { return piece != Piece::gem(piece.color); });
  list.emplace_back(
      Sprite{.name = "own/badge", .box = mark_box(board, edge.at(0.1), 0.46), .tint = theme::gold});
  draw_piece(list, notable == supply.end() ? supply.front() : *notable, design,
             mark_box(board, edge.at(0.1), 0.34));
}

bool has_leavers(const LevelDesign& design) {
  const auto leaves = [&](Piece piece) {
    return piece.kind == PieceKind::blocker && design.pieces[piece.blocker].exits;
  };
  const auto supplies = [&](const Spawner& spawner) {
    return std::ranges::any_of(supply_of(spawner), leaves);
  };
  const auto brings = [&](const engine::Offer& offer) { return leaves(offer.piece); };
  return std::ranges::any_of(design.grid, leaves) ||
         std::ranges::any_of(engine::offers_in(design), brings) ||
         (design.spawners && std::ranges::any_of(*design.spawners, supplies));
}

}  // namespace

void draw_belts(DrawList& list, const BoardLayout& board, const LevelDesign& design, double shift) {
  for (const auto& [cell, belt] : belts_of(design)) {
    draw_running(list, "board/belt", board, cell, {}, belt.heading, shift);
  }
}

void draw_flow(DrawList& list, const BoardLayout& board, const LevelDesign& design, double shift) {
  for (const auto& [cell, belt] : belts_of(design)) draw_rails(list, board, cell, belt, shift);
  for (const Cell cell : design.cells()) {
    const Edge edge{cell, flow_at(design, cell), 1};
    if (edge.heading == Direction::down || !is_cell(design, cell)) continue;
    list.emplace_back(mark("board/flow", mark_box(board, edge.at(-0.02), 0.26), edge.heading));
  }
}

void draw_gates(DrawList& list, const BoardLayout& board, const Level& level) {
  draw_gates(
      list, board, level.design(), [&](Cell cell) { return level.is_spawner(cell); },
      [&](Cell cell) { return level.is_exit(cell); });
}

void draw_gates(DrawList& list, const BoardLayout& board, const LevelDesign& design,
                const CellTest& is_spawner, const CellTest& is_exit) {
  for (const auto& [cell, belt] : belts_of(design)) {
    for (const int side : {-1, 1}) {
      if (!(side > 0 ? belt.ends : belt.begins)) continue;
      list.emplace_back(mark(
          "board/belt-end", mark_box(board, Edge{cell, belt.heading, side}.at(), 1), belt.heading));
    }
  }
  for (const auto [one, other] : design.fences) {
    list.emplace_back(mark("board/fence",
                           mark_box(board, mix(center_of(one), center_of(other), 0.5), 1.2),
                           one.column == other.column ? Direction::down : Direction::right));
  }
  const bool shows_exits = has_leavers(design);
  for (const Cell cell : design.cells()) {
    const Direction heading = flow_at(design, cell);
    if (design.rules.refill && is_spawner(cell))
      draw_spawner(list, board, design, {cell, heading, -1});
    if (shows_exits && is_exit(cell))
      list.emplace_back(
          mark("board/exit", mark_box(board, Edge{cell, heading, 1}.at(0.07), 0.36), heading));
  }
  draw_portals(list, board, design);
}

}  // namespace tercet::play
