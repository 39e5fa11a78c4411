#include "tercet/level.hpp"

#include <algorithm>
#include <utility>

#include "rules/access.hpp"
#include "rules/level_check.hpp"
#include "rules/pieces/meeting.hpp"
#include "rules/sorting.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet {

std::vector<Blocker> predefined_blockers() {
  constexpr std::uint8_t any = Blocker::any_color;
  return {
      {.name = "wall", .max_layers = 1},
      {.name = "crate", .max_layers = 5, .damaged_by_match = any, .damaged_by_blast = true},
      {.name = "moss",
       .max_layers = 1,
       .damaged_by_match = any,
       .damaged_by_blast = true,
       .spreads = true},
      {.name = "rock",
       .loose = true,
       .max_layers = 1,
       .damaged_by_match = any,
       .damaged_by_blast = true},
      {.name = "acorn", .loose = true, .max_layers = 1, .exits = true},
  };
}

bool Blocker::can_be_hit() const {
  const bool takes_hits = damaged_by_match != 0 || damaged_by_blast || !needs.empty();
  return (takes_hits && !buried && !carried) || !drained_by.empty();
}

bool Blocker::permanent() const {
  const auto shifts_it = [](const rulebook::Effects& effects) {
    return std::ranges::any_of(effects, [](const rulebook::Effect& effect) {
      return effect.kind == rulebook::Effect::Kind::become ||
             effect.kind == rulebook::Effect::Kind::move;
    });
  };
  if (kind != Tier::piece || loose || shifts_it(on.turn)) return false;
  return !can_be_hit() || (endless && !shifts_it(on.hit));
}

std::vector<Cell> LevelDesign::cells() const {
  std::vector<Cell> all;
  for (int row = 0; row < height; ++row)
    for (int column = 0; column < width; ++column) all.push_back({column, row});
  return all;
}

Level::Level(std::shared_ptr<const engine::CompiledLevel> compiled)
    : compiled_(std::move(compiled)) {}

namespace {

// Weights are drawn in order, and a file cannot keep theirs.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than `max_flyer_depth`.
void sort_choices(rulebook::Effects& effects, const LevelDesign& design) {
  for (rulebook::Effect& effect : effects) {
    for (rulebook::Choice& choice : effect.choices) {
      const Result<Piece> piece = parse_piece(choice.token, design);
      choice.token = piece ? to_text(*piece, design) : wording::lowercase(choice.token);
    }
    sort_few(effect.choices, &rulebook::Choice::token);
    sort_choices(effect.does, design);
  }
}

// Gives `rules.own_specials` the one form that a file can hold.
void settle_own_specials(LevelDesign& design) {
  Rules& rules = design.rules;
  if (design.specials.empty()) {
    if (rules.own_specials && rules.own_specials->empty()) rules.own_specials.reset();
  } else if (!rules.own_specials && rules.specials != Rules::Specials{}) {
    rules.own_specials.emplace();
    for (const auto& special : design.specials) rules.own_specials->push_back(special.name);
  }
}

}  // namespace

Result<Level> Level::create(LevelDesign design) {
  settle_own_specials(design);
  if (auto errors = engine::find_errors(design); !errors.empty()) return errors;
  if (design.pieces.size() > blockers::predefined + max_own_pieces)
    if (auto problem = engine::drop_unmet_pieces(design)) return *std::move(problem);
  for (Blocker& row : design.pieces)
    for (auto* effects : {&row.on.hit, &row.on.destroyed, &row.on.turn})
      sort_choices(*effects, design);
  for (auto& special : design.specials) sort_choices(special.does, design);
  for (auto& combination : design.combinations) sort_choices(combination.does, design);
  for (auto& booster : design.boosters) sort_choices(booster.does, design);
  const auto token = [&](const Spawner::Weight& entry) { return to_text(entry.piece, design); };
  const auto by_name = [&](const auto& entry) { return to_text(entry.subject, design); };
  sort_few(design.budget, by_name);
  if (design.spawners) {
    for (Spawner& spawner : *design.spawners) {
      sort_few(spawner.weights, token);
      sort_few(spawner.cooldowns, by_name);
    }
  }
  return engine::Access::make_level(engine::LevelSource(std::move(design)));
}

const LevelDesign& Level::design() const { return compiled_->source.design; }
Direction Level::flow(Cell cell) const { return compiled_->lanes.flow(cell); }
bool Level::is_spawner(Cell cell) const { return compiled_->lanes.spawner(cell).has_value(); }
bool Level::is_exit(Cell cell) const { return compiled_->lanes.is_exit(cell); }

std::vector<Problem> Level::warnings() const {
  return engine::find_warnings(*this, compiled_->lanes);
}

Level engine::with_engine(const Level& level, EngineChoice choice) {
  LevelSource source = Access::compiled(level).source;
  source.engine = choice;
  return Access::make_level(std::move(source));
}

int engine::revision_of(const Level& level) {
  return Access::compiled(level).source.revision.number;
}

std::optional<Level> engine::at_revision(const Level& level, int number) {
  if (revision_of(level) == number) return level;
  for (const Revision& revision : revisions) {
    if (revision.number != number) continue;
    LevelSource source = Access::compiled(level).source;
    source.revision = revision;
    return Access::make_level(std::move(source));
  }
  return std::nullopt;
}

}  // namespace tercet
