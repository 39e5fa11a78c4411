// Triggers, and single effects of theirs, that never run.
#include <optional>

#include "rules/checks/causes.hpp"
#include "rules/checks/survey.hpp"
#include "rules/level_check.hpp"
#include "rules/pieces/meeting.hpp"
#include "rules/wording.hpp"

namespace tercet::engine {
namespace {

using checks::Trigger;
using wording::quote;

std::string key_of(const Blocker& row, Trigger trigger) {
  return "pieces." + row.name + ".on." + checks::key_of(trigger);
}

std::string key_of(const Blocker& row, Trigger trigger, std::size_t effect) {
  return key_of(row, trigger) + '[' + std::to_string(effect) + ']';
}

// What the row's traits rule out on any board.
std::optional<std::string> why_never_run(const Blocker& row, Trigger trigger) {
  const std::string name = quote(row.name);
  if (trigger == Trigger::turn) return std::nullopt;
  if (trigger == Trigger::destroyed && row.endless)
    return name +
           R"( is endless, and never goes. Move them to "hit", or give it a count of layers.)";
  if (row.can_be_hit()) return std::nullopt;
  if (row.buried) {
    if (trigger == Trigger::destroyed) return std::nullopt;
    return R"(a buried floor takes no hits. Move them to "destroyed".)";
  }
  if (row.carried) return "a carried floor takes no hits. Remove them.";
  return "nothing damages " + name + (row.exits ? ", and leaving by an exit runs no trigger" : "") +
         R"(. Add to its "damaged_by".)";
}

std::optional<std::string> why_never_run(const Blocker& row, Trigger trigger,
                                         const rulebook::Effect& effect) {
  if (trigger == Trigger::destroyed && effect.kind == rulebook::Effect::Kind::move)
    return R"(nothing moves once it has gone. Move it to "hit" or "turn".)";
  const bool follows_a_hit =
      trigger == Trigger::hit || (trigger == Trigger::destroyed && !row.buried);
  if (follows_a_hit && !effect.unless.empty() &&
      (effect.unless == row.name || effect.unless == row.family))
    return quote(effect.unless) + R"( has always just been hit by then. Remove "unless".)";
  return std::nullopt;
}

}  // namespace

std::vector<Problem> find_idle_triggers(const LevelDesign& design) {
  std::vector<Problem> warnings;
  const RowSet met = design.grid.empty() ? ~RowSet{} : met_rows(design);
  for (std::size_t index = 0; index < design.pieces.size(); ++index) {
    const Blocker& row = design.pieces[index];
    for (const Trigger trigger : checks::all_triggers) {
      const rulebook::Effects& effects = checks::effects_of(row.on, trigger);
      if (!met[index] || effects.empty()) continue;
      if (const auto cause = why_never_run(row, trigger)) {
        warnings.push_back({"These effects never run: " + *cause, key_of(row, trigger)});
        continue;
      }
      for (std::size_t place = 0; place < effects.size(); ++place)
        if (const auto cause = why_never_run(row, trigger, effects[place]))
          warnings.push_back({"This effect never runs: " + *cause, key_of(row, trigger, place)});
    }
  }
  return warnings;
}

void checks::check_triggers(Survey& survey) {
  if (!survey.outlook.playable) return;
  const std::optional<int> moves = survey.design.moves;
  for (const int index : each_bit(survey.held.rows)) {
    const Blocker& row = survey.design.pieces[index];
    for (const Trigger trigger : all_triggers) {
      const rulebook::Effects& effects = effects_of(row.on, trigger);
      if (effects.empty() || engine::why_never_run(row, trigger)) continue;
      if (!survey.outlook.rows[index].runs(trigger))
        survey.warn(engine::key_of(row, trigger), "These effects never run in this level: " +
                                                      why_never_triggered(survey, index, trigger) +
                                                      ".");
      for (std::size_t place = 0; moves && place < effects.size(); ++place)
        if (effects[place].every > *moves)
          survey.warn(engine::key_of(row, trigger, place),
                      R"(This effect never runs in this level: "every" is )" +
                          std::to_string(effects[place].every) + R"(, and "moves" is only )" +
                          std::to_string(*moves) + ".");
    }
  }
}

}  // namespace tercet::engine
