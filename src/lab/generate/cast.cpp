#include "lab/generate/cast.hpp"

#include <algorithm>

#include "rules/pieces/traits.hpp"
#include "rules/rulebook_names.hpp"
#include "tercet/notation.hpp"

namespace tercet::drawing {
namespace {

// The predefined blocker that it is most like. None if it is elaborate, or could neither be cleared
// nor stay put.
std::optional<int> part_of(const Blocker& blocker) {
  if (engine::is_elaborate(blocker)) return std::nullopt;
  if (blocker.exits) return blockers::acorn;
  if (blocker.permanent()) return blockers::wall;
  if (blocker.damaged_by_match == 0 && !blocker.damaged_by_blast) return std::nullopt;
  if (blocker.spreads) return blockers::moss;
  return blocker.loose ? blockers::rock : blockers::crate;
}

bool is_made(const rulebook::OwnSpecial& special, const Rules& rules) {
  const auto names_it = [&](const std::string& name) {
    return name == special.name || name == special.family;
  };
  if (special.made_by == rulebook::MadeBy{}) return false;
  return !rules.own_specials || std::ranges::any_of(*rules.own_specials, names_it);
}

}  // namespace

LevelDesign blank_design(const LevelDesign& rulebook, int width, int height) {
  return {.width = width,
          .height = height,
          .grid = std::vector(static_cast<std::size_t>(width) * height, Piece::gem(Color::random)),
          .colors = rulebook.colors,
          .seconds = rulebook.seconds,
          .spawners = rulebook.spawners,
          .pieces = rulebook.pieces,
          .rules = rulebook.rules,
          .specials = rulebook.specials,
          .combinations = rulebook.combinations,
          .boosters = rulebook.boosters,
          .budget = rulebook.budget};
}

bool sets_colors(const LevelDesign& rulebook) { return rulebook.colors != LevelDesign{}.colors; }

bool may_have_flyers(const LevelDesign& rulebook) {
  return rulebook.rules.specials.flyer || rulebook == LevelDesign{};
}

void cast_blockers(Sketch& sketch) {
  const std::vector<Blocker>& pieces = sketch.design.pieces;
  for (int part = 0; part < blockers::predefined; ++part) {
    std::vector<int> alike;
    for (int row = blockers::predefined; row < std::ssize(pieces); ++row)
      if (part_of(pieces[row]) == part) alike.push_back(row);
    if (!alike.empty() && !sketch.dice.one_in(4)) sketch.cast[part] = sketch.dice.pick(alike);
  }
}

std::vector<Piece> gifts(const LevelDesign& design) {
  std::vector<Piece> pieces;
  for (int index = 0; index < std::ssize(design.specials); ++index) {
    const rulebook::OwnSpecial& special = design.specials[index];
    if (is_made(special, design.rules) && !special.fired_by.next_step)
      pieces.push_back(
          Piece::gem(special.colored ? Color::random : Color::none, own_special(index)));
  }
  if (!design.specials.empty() || design.rules.groups) return pieces;
  if (design.rules.specials.line)
    pieces = {Piece::gem(Color::random, Special::row), Piece::gem(Color::random, Special::column)};
  if (design.rules.specials.bomb) pieces.push_back(Piece::gem(Color::random, Special::bomb));
  return pieces;
}

std::optional<Goal> pick_own_goal(Sketch& sketch) {
  const LevelDesign& design = sketch.design;
  std::vector<std::string> names = design.counters();
  // A piece's counter is a goal only where that piece is drawn.
  for (const Blocker& row : design.pieces)
    engine::for_each_effect(row.on, [&](const rulebook::Effect& effect) {
      if (effect.kind == rulebook::Effect::Kind::count) std::erase(names, effect.name);
    });
  for (const rulebook::OwnSpecial& special : design.specials)
    if (is_made(special, design.rules))
      names.push_back(special.family.empty() ? special.name : special.family);
  if (names.empty()) return std::nullopt;
  const Result<Subject> subject = parse_subject(sketch.dice.pick(names), design);
  if (!subject) return std::nullopt;
  return Goal{*subject, 1};
}

bool is_own_goal(const Goal& goal) {
  using enum Subject::Kind;
  const Subject::Kind kind = goal.subject.kind;
  return goal.count && kind != color && kind != flyer;
}

}  // namespace tercet::drawing
