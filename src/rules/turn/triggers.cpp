#include "rules/turn/triggers.hpp"

#include "rules/turn/areas.hpp"
#include "rules/turn/changes.hpp"
#include "rules/turn/objects.hpp"

namespace tercet::engine {
namespace {

// One round of triggers.
template <int Words>
class Round {
 public:
  explicit Round(Play<Words>& play) : play_(play) {
    report(play, [](Recorder& recorder) { recorder.began_changes(); });
  }
  Round(const Round&) = delete;
  Round& operator=(const Round&) = delete;
  ~Round() {
    report(play_, [](Recorder& recorder) { recorder.ended_changes(); });
  }

  void after_hits() {
    play_.chain->blows.for_each_in_order([this](const Blow& blow) { react(blow); });
  }

  // Returns whether they changed the board or held a strike.
  bool in_turn(Blows<Words>& listed) {
    listed.for_each_in_order([this](const Blow& entry) {
      Actor actor = actor_of(entry);
      run(play_.level.specials.triggers[entry.row].turn, actor);
    });
    return has_stirred_;
  }

 private:
  void react(const Blow& blow) {
    if ((play_.level.traits.reacts & row_bit(blow.row)) == 0) return;
    const Triggers& triggers = play_.level.specials.triggers[blow.row];
    Actor actor = actor_of(blow);
    for (int left = blow.lost(); left > 0 && run(triggers.hit, actor);) --left;
    if (!blow.is_gone) return;
    run(triggers.destroyed, actor);
    const PieceRow& row = play_.level.rows[blow.row];
    if (row.piece_goals == 0 || actor.left_kin) return;
    for (const int goal : each_bit(row.piece_goals)) ++play_.board.collected[goal];
    report(play_, [&](Recorder& recorder) {
      recorder.paid_piece(Bits<Words>::cell_of(blow.corner), row.tier);
    });
  }

  Actor actor_of(const Blow& blow) const {
    const PieceRow& row = play_.level.rows[blow.row];
    return {{blow.corner, row.width, row.height, static_cast<std::int8_t>(blow.row)},
            blow.is_gone ? Actor::Fate::gone : Actor::Fate::stands};
  }

  // Returns false if there was nothing more to run.
  bool run(const Script& script, Actor& actor) {
    if (script.effects.empty() || effects_left_ == 0 || actor.fate == Actor::Fate::replaced)
      return false;
    spend_scans(play_, script.scans);
    for (const Effect& effect : script.effects) {
      if (effects_left_ == 0) break;
      --effects_left_;
      if (!is_due(play_, effect)) continue;
      const Change change{&effect, actor.origin, Hue::commonest, Hue::commonest};
      if (!effect.is_strike()) {
        has_stirred_ |= run_change(play_, change, &actor);
      } else if (play_.counts.steps < calm_step) {
        play_.chain->held.push(change);
        has_stirred_ = true;
      }
    }
    return true;
  }

  Play<Words>& play_;
  int effects_left_ = max_trigger_effects;
  bool has_stirred_ = false;
};

}  // namespace

template <int Words>
void run_hit_triggers(Play<Words>& play) {
  Round<Words>(play).after_hits();
}

template <int Words>
bool run_turn_triggers(Play<Words>& play) {
  // The list of blows keeps them in order, and leaves out those that arrive meanwhile.
  Blows<Words>& listed = play.chain->blows;
  for_each_object(play, play.level.traits.has_turn, play.level.cells,
                  [&](const Object<Words>& object) {
                    if (!is_pinned(play, object))
                      listed.open(object.row.tier, object.corner, object.index);
                  });
  const bool has_stirred = Round<Words>(play).in_turn(listed);
  listed.clear();
  return has_stirred;
}

#define TERCET_INSTANTIATE(Words)               \
  template void run_hit_triggers(Play<Words>&); \
  template bool run_turn_triggers(Play<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
