#include "rules/checks/causes.hpp"

#include <algorithm>

#include "rules/turn/chain.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine::checks {
namespace {

using wording::quote;

// Otherwise a step could run out of effects before it gets to a `become`.
bool every_trigger_has_its_say(const Survey& survey) {
  std::int64_t effects = 0;
  for (const int index : each_bit(survey.held.rows)) {
    const Blocker& row = survey.design.pieces[index];
    const bool is_hit_often = survey.design.rules.each_hit || row.hit_per_cell ||
                              !row.needs.empty() || !row.drained_by.empty();
    const int most_hits = row.endless ? max_step_hits : std::max(row.max_layers, row.layers);
    const std::int64_t pieces =
        std::min<std::int64_t>(survey.ledger.most(kinds::of_blocker(index), Goal::Measure::pieces),
                               std::ssize(survey.cells));
    effects += pieces * (((is_hit_often ? most_hits : 1) * std::ssize(row.on.hit)) +
                         std::ssize(row.on.destroyed));
  }
  return effects <= max_trigger_effects;
}

// One of these on a cell leaves no room there for another.
Kinds rivals_in(Tier tier, const RowSorts& sorts) {
  return sorts.of(tier) | kinds::gems.only_if(tier == Tier::piece) |
         kinds::lock.only_if(tier == Tier::cover);
}

// What could take the place of a thing between its going and its triggers.
Kinds intruders(const Survey& survey) {
  const Powers& powers = survey.outlook.powers;
  const RowSorts& sorts = survey.sorts;
  const Kinds layers = sorts.covers | sorts.floors | kinds::lock;
  Kinds found =
      powers.filled | ((powers.placed | powers.wandering) & layers) | (survey.held & sorts.carried);
  for (const int row : each_bit(survey.held.rows)) {
    Powers own;
    for (const Trigger trigger : {Trigger::hit, Trigger::destroyed})
      own.add(survey.table, effects_of(survey.table.triggers[row], trigger), kinds::colors, {},
              kinds::of_blocker(row));
    found |= own.staged & ~rivals_in(survey.design.pieces[row].kind, sorts);
  }
  return found;
}

bool always_becomes_kin(const Survey& survey, int index) {
  const Blocker& row = survey.design.pieces[index];
  Kinds kin = Kinds{.rows = rows_named(row.family, survey.design)} & survey.sorts.of(row.kind);
  // Nothing fixed finds room on a conveyor.
  if (row.loose && !survey.design.conveyors.empty()) kin &= survey.sorts.loose;
  bool is_sure = false;
  for (const Trigger trigger : {Trigger::hit, Trigger::destroyed}) {
    // A buried floor goes without a hit.
    const bool always_runs = trigger == Trigger::destroyed || !row.buried;
    for (const Effect& effect : effects_of(survey.table.triggers[index], trigger).effects) {
      if (effect.kind != Effect::Kind::become) continue;
      for (const engine::Offer& offer : effect.offers)
        if (!(kinds_of(offer, {}) & kin)) return false;
      is_sure |= always_runs && !effect.is_conditional;
    }
  }
  return is_sure;
}

}  // namespace

std::string list_colors(Kinds colors) {
  std::vector<std::string> names;
  for (const int color : each_bit(colors.marks))
    names.push_back(quote(name(static_cast<Color>(color))));
  return wording::one_of(names);
}

std::string why_never_hit(const Survey& survey, int row) {
  const Blocker& traits = survey.design.pieces[row];
  const std::string name = quote(traits.name);
  if (!traits.drained_by.empty()) return "nothing in the level damages or drains " + name;
  return traits.can_be_hit() ? "no match or blast can damage " + name : "nothing damages " + name;
}

std::string why_never_destroyed(const Survey& survey, int row) {
  const Blocker& traits = survey.design.pieces[row];
  const std::string name = quote(traits.name);
  if (traits.endless) return name + " is endless, and never goes";
  if (traits.buried) return name + " never lies bare";
  if (!(survey.outlook.anywhere(&CellOutlook::removed) & kinds::of_blocker(row)))
    return why_never_hit(survey, row);
  return "no match of " +
         list_colors(kinds::of(traits.needs) & ~survey.outlook.rows[row].matched_by) +
         " can reach " + name + ", and no blast can damage it";
}

std::string why_never_triggered(const Survey& survey, int row, Trigger trigger) {
  const std::string name = quote(survey.design.pieces[row].name);
  if (!(survey.held & kinds::of_blocker(row))) return "the level never holds " + name;
  if (!survey.outlook.playable) return "no move can be made";
  if (trigger == Trigger::turn) return name + " never gets free of its lock or cover";
  return trigger == Trigger::hit ? why_never_hit(survey, row) : why_never_destroyed(survey, row);
}

std::optional<std::string> broken_chain(const Survey& survey, Subject subject) {
  const Kinds wanted = survey.goods(subject);
  const bool is_counter = subject.kind == Subject::Kind::counter;
  const auto supplies = [&](const Powers& powers) {
    return is_counter ? (powers.counters >> subject.index & 1) != 0
                      : static_cast<bool>((powers.brought() | powers.converted) & wanted);
  };
  if (supplies(survey.outlook.powers)) return std::nullopt;
  std::optional<std::string> found;
  for (int row = 0; row < std::ssize(survey.design.pieces); ++row) {
    // A thing that the level holds is likelier to be what its author had in mind.
    if (found && !(survey.held & kinds::of_blocker(row))) continue;
    for (const Trigger trigger : all_triggers) {
      Powers powers;
      powers.add(survey.table, effects_of(survey.table.triggers[row], trigger), {});
      if (supplies(powers))
        found = "The " + quote(key_of(trigger)) + " effects of " +
                quote(survey.design.pieces[row].name) + " would " +
                (is_counter ? "count" : "bring") + " it, but " +
                why_never_triggered(survey, row, trigger) + ".";
    }
  }
  return found;
}

Kinds always_leaving_kin(const Survey& survey) {
  if (!every_trigger_has_its_say(survey)) return {};
  const Kinds in_the_way = intruders(survey);
  Kinds found;
  for (const int row : each_bit(survey.held.rows))
    if (!(in_the_way & rivals_in(survey.design.pieces[row].kind, survey.sorts)) &&
        always_becomes_kin(survey, row))
      found |= kinds::of_blocker(row);
  return found;
}

}  // namespace tercet::engine::checks
