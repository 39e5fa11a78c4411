// Which special each group of matches earns, and where it appears.
#include <algorithm>
#include <utility>

#include "model/step.hpp"

namespace tercet::model {
namespace {

bool share_cell(const Match& first, const Match& second) {
  return std::ranges::any_of(first.cells, [&](Cell cell) { return contains(second.cells, cell); });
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

std::vector<Special> specials_for(State& state, const Group& group) {
  using rulebook::MadeBy;
  const LevelDesign& design = state.design;
  std::vector<Special> made = made_by_size(design, static_cast<int>(cells_of(group).size()));
  if (!made.empty()) {
    state.cover("made by a number");
    return made;
  }
  const int match = design.rules.match;
  const std::array<std::pair<ShapeTrait, bool>, 5> table{{
      {&MadeBy::five, has(group, Shape::row, match + 2) || has(group, Shape::column, match + 2)},
      {&MadeBy::cross, !crossings(group).empty()},
      {&MadeBy::four_across, has(group, Shape::row, match + 1)},
      {&MadeBy::four_down, has(group, Shape::column, match + 1)},
      {&MadeBy::square, has(group, Shape::square, 4)},
  }};
  for (const auto& [shape, has_shape] : table) {
    if (has_shape && made.empty()) made = made_by_shape(design, shape);
  }
  if (std::ranges::any_of(made, is_own)) state.cover("own special made by a shape");
  return made;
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
    if (contains(cells, cell) && !board.is_shielded(cell)) return cell;
  }
  return std::nullopt;
}

}  // namespace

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
  std::ranges::sort(groups, {}, [](const Group& group) { return cells_of(group)[0]; });
  return groups;
}

Cells cells_of(const Group& group) {
  Cells cells;
  for (const Match& match : group)
    cells.insert(cells.end(), match.cells.begin(), match.cells.end());
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return cells;
}

std::optional<Earned> earned_special(State& state, const Group& group, const Trigger& trigger) {
  const std::vector<Special> kinds = specials_for(state, group);
  if (kinds.empty()) return std::nullopt;
  const std::optional<Cell> cell =
      trigger.tapped_group ? trigger.tapped_group : place_for(group, state.board, trigger.swap);
  if (!cell) return std::nullopt;
  return Earned{*cell, group[0].color, kinds};
}

}  // namespace tercet::model
