#include "model/moves.hpp"

#include <algorithm>
#include <utility>

namespace tercet::model {
namespace {

bool fits_name(const LevelDesign& design, const std::string& name, Piece piece) {
  if (!combines(design, piece)) return is_gem(piece) && name == "gem";
  return name == "any" || is_named(design, piece.special, name);
}

bool fits_either_way(const LevelDesign& design, const rulebook::Combination& entry, Piece first,
                     Piece second) {
  return fits_entry(design, entry, first, second) || fits_entry(design, entry, second, first);
}

bool is_legal(Board& board, Swap swap) {
  const LevelDesign& design = *board.design;
  if (board.is_fenced(swap.from, swap.to)) return false;
  const auto can_enter = [&](Cell from, Cell to) {
    return design.rules.swap_empty && board.is_loose(from) && board.is_empty(to);
  };
  const bool both_loose = board.is_loose(swap.from) && board.is_loose(swap.to);
  if (!both_loose && !can_enter(swap.from, swap.to) && !can_enter(swap.to, swap.from)) return false;
  if (both_loose && design.rules.keep_swaps) return true;

  Piece& first = board.pieces[swap.from];
  Piece& second = board.pieces[swap.to];
  if (combine_in_swap(design, first, second)) return true;
  if (is_fired_by_swap(design, first) || is_fired_by_swap(design, second)) return true;
  std::swap(first, second);
  const bool matched = board.is_in_match(swap.from) || board.is_in_match(swap.to);
  std::swap(first, second);
  return matched;
}

}  // namespace

bool combines(const LevelDesign& design, Piece piece) {
  return is_special(piece) && traits_of(design, piece.special).combines;
}

bool fits_entry(const LevelDesign& design, const rulebook::Combination& entry, Piece own,
                Piece partner) {
  return fits_name(design, entry.own, own) && fits_name(design, entry.partner, partner);
}

const rulebook::Combination* entry_for(const LevelDesign& design, Piece first, Piece second) {
  for (const rulebook::Combination& entry : design.combinations) {
    if (fits_either_way(design, entry, first, second)) return &entry;
  }
  return nullptr;
}

bool combine_in_swap(const LevelDesign& design, Piece first, Piece second) {
  if (!is_special(first) && !is_special(second)) return false;
  return entry_for(design, first, second) ||
         (combines(design, first) && combines(design, second)) ||
         (first.special == Special::prism && has_color(second)) ||
         (second.special == Special::prism && has_color(first));
}

bool is_fired_by_swap(const LevelDesign& design, Piece piece) {
  return combines(design, piece) && traits_of(design, piece.special).fired_by.swap;
}

bool is_fired_by_tap(const LevelDesign& design, Piece piece) {
  return is_special(piece) && traits_of(design, piece.special).fired_by.tap;
}

Cells joined_gems(const Board& board, Cell cell) {
  if (board.color(cell) == Color::none) return {};
  Cells joined{cell};
  Grid<bool> is_joined;
  is_joined[cell] = true;
  for (std::size_t next = 0; next < joined.size(); ++next) {
    for (const Cell beside : board.beside(joined[next])) {
      if (board.color(beside) == board.color(cell) && !std::exchange(is_joined[beside], true))
        joined.push_back(beside);
    }
  }
  std::ranges::sort(joined);
  return joined;
}

bool taps_group(const Board& board, Cell cell) {
  const LevelDesign& design = *board.design;
  return design.rules.groups && board.is_loose(cell) &&
         !is_fired_by_tap(design, board.pieces[cell]) &&
         std::ssize(joined_gems(board, cell)) >= design.rules.match;
}

std::optional<Cell> partner_of_tap(const Board& board, Cell cell) {
  const LevelDesign& design = *board.design;
  if (!design.rules.groups || !combines(design, board.pieces[cell])) return std::nullopt;
  for (const rulebook::Combination& entry : design.combinations) {
    for (const Cell beside : board.beside(cell)) {
      if (board.is_loose(beside) && combines(design, board.pieces[beside]) &&
          fits_either_way(design, entry, board.pieces[cell], board.pieces[beside])) {
        return beside;
      }
    }
  }
  return std::nullopt;
}

std::vector<Swap> legal_swaps(const Board& board) {
  std::vector<Swap> swaps;
  if (board.design->rules.groups) return swaps;
  Board trial = board;
  for (const Cell cell : board.cells) {
    for (const Direction direction : {Direction::right, Direction::down}) {
      const Swap swap{cell, neighbor(cell, direction)};
      if (is_legal(trial, swap)) swaps.push_back(swap);
    }
  }
  return swaps;
}

Cells legal_taps(const Board& board) {
  Cells taps;
  for (const Cell cell : board.cells) {
    const bool fires = board.is_loose(cell) && is_fired_by_tap(*board.design, board.pieces[cell]);
    if (fires || taps_group(board, cell)) taps.push_back(cell);
  }
  return taps;
}

bool has_move(const Board& board) {
  return !legal_swaps(board).empty() || !legal_taps(board).empty();
}

}  // namespace tercet::model
