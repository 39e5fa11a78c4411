// Which special each group of matches earns, and where it appears.
#include <algorithm>

#include "model/state.hpp"

namespace tercet::model {
namespace {

using Group = std::vector<Match>;

bool share_cell(const Match& first, const Match& second) {
  return std::ranges::any_of(first.cells, [&](Cell cell) { return contains(second.cells, cell); });
}

std::vector<Group> groups_of(std::vector<Match> matches) {
  std::vector<Group> groups;
  while (!matches.empty()) {
    Group group{matches.back()};
    matches.pop_back();
    for (std::size_t member = 0; member < group.size(); ++member) {
      for (auto other = matches.begin(); other != matches.end();) {
        if (share_cell(group[member], *other)) {
          group.push_back(*other);
          other = matches.erase(other);
        } else {
          ++other;
        }
      }
    }
    groups.push_back(group);
  }
  return groups;
}

bool covers(const Group& group, Shape shape, Cell cell) {
  return std::ranges::any_of(group, [&](const Match& match) {
    return match.shape == shape && contains(match.cells, cell);
  });
}

bool has(const Group& group, Shape shape, int length) {
  return std::ranges::any_of(group, [&](const Match& match) {
    return match.shape == shape && std::ssize(match.cells) >= length;
  });
}

// In reading order, with repeats.
Cells cells_of(const Group& group) {
  Cells cells;
  for (const Match& match : group) {
    for (const Cell cell : match.cells) cells.push_back(cell);
  }
  std::ranges::sort(cells);
  return cells;
}

Cells crossings(const Group& group) {
  Cells cells = cells_of(group);
  std::erase_if(cells, [&](Cell cell) {
    return !covers(group, Shape::row, cell) || !covers(group, Shape::column, cell);
  });
  return cells;
}

bool outranks(const Match& run, const Match& other) {
  if (run.cells.size() != other.cells.size()) return run.cells.size() > other.cells.size();
  if (run.cells[0] != other.cells[0]) return run.cells[0] < other.cells[0];
  return run.shape == Shape::row;
}

const Match* longest_run(const Group& group) {
  const Match* longest = nullptr;
  for (const Match& match : group) {
    if (match.shape != Shape::square && (!longest || outranks(match, *longest))) longest = &match;
  }
  return longest;
}

std::optional<Piece> special_for(const Group& group, const Rules& rules) {
  const Color color = group[0].color;
  const auto [line, bomb, prism, flyer] = rules.specials;
  const Match* longest = longest_run(group);
  if (prism && longest && std::ssize(longest->cells) >= rules.match + 2) return Piece::prism();
  if (bomb && !crossings(group).empty()) return Piece::gem(color, Special::bomb);
  if (line && has(group, Shape::row, rules.match + 1)) return Piece::gem(color, Special::column);
  if (line && has(group, Shape::column, rules.match + 1)) return Piece::gem(color, Special::row);
  if (flyer && has(group, Shape::square, 4)) return Piece::gem(color, Special::flyer);
  return std::nullopt;
}

std::optional<Cell> place_for(const Group& group, const Board& board, std::optional<Swap> swap) {
  const Cells cells = cells_of(group);
  Cells choices;
  if (swap) choices = {swap->to, swap->from};
  for (const Cell cell : crossings(group)) choices.push_back(cell);
  if (const Match* run = longest_run(group))
    choices.push_back(run->cells[(run->cells.size() - 1) / 2]);
  for (const Cell cell : cells) choices.push_back(cell);

  for (const Cell cell : choices) {
    if (contains(cells, cell) && board.locks[cell] == 0) return cell;
  }
  return std::nullopt;
}

}  // namespace

std::vector<NewSpecial> earned_specials(const Board& board, const std::vector<Match>& matches,
                                        std::optional<Swap> swap) {
  std::vector<NewSpecial> specials;
  for (const Group& group : groups_of(matches)) {
    const std::optional<Piece> piece = special_for(group, board.design->rules);
    if (!piece) continue;
    if (const auto cell = place_for(group, board, swap)) specials.push_back({*cell, *piece});
  }
  return specials;
}

}  // namespace tercet::model
