#include "rules/turn/changes.hpp"

#include <array>

#include "rules/events/trips.hpp"
#include "rules/turn/areas.hpp"
#include "rules/turn/board_turn.hpp"

namespace tercet::engine {
namespace {

template <int Words>
class Changer {
 public:
  using Cells = Bits<Words>;

  Changer(Play<Words>& play, Change change)
      : play_(play), board_(play.board), change_(change), effect_(*change.effect) {}

  void run() {
    const Cells origin = Cells::of(change_.origin);
    if (effect_.kind == Effect::Kind::place) bring(area(), board_.plain_unlocked());
    if (effect_.kind == Effect::Kind::become) bring(origin, ~board_.filled);
    if (effect_.kind == Effect::Kind::move && (loose(play_) & origin).any()) wander(origin);
    if (effect_.kind == Effect::Kind::count) add_to_counter();
  }

 private:
  Cells area() const {
    return cells_in(play_, effect_.area, change_.origin, [&](Hue hue) {
      if (hue == Hue::own || hue == Hue::partner)
        hue = hue == Hue::own ? change_.own : change_.partner;
      return hue == Hue::commonest ? commonest_color(play_, 0) : static_cast<int>(hue);
    });
  }

  Cells room_for(const Offer& offer, Cells for_pieces) const {
    Cells room = for_pieces;
    if (offer.layer == Offer::Layer::jelly) room = ~board_.jelly.nonzero() & ~board_.anchored;
    if (offer.layer == Offer::Layer::lock) room = board_.plain_unlocked();
    if (offer.is_fixed) room &= ~play_.level.conveyors;
    return room.only_if(offer.piece.special == Special::none || play_.counts.steps < calm_step);
  }

  // `for_pieces` are the cells that a piece may take.
  void bring(Cells cells, Cells for_pieces) {
    Cells candidates;
    for (std::size_t i = 0; i < effect_.offers.size(); ++i)
      candidates |= rooms_[i] = cells & room_for(effect_.offers[i], for_pieces);
    if (effect_.pick == 0) return in_reading_order(candidates, [&](Slot slot) { fill(slot); });
    for (int left = effect_.pick; left > 0 && candidates.any(); --left) {
      const Slot slot = pick_cell(play_, candidates);
      candidates ^= Cells::of(slot);
      fill(slot);
    }
  }

  const Offer& pick_offer(Slot slot) {
    const std::vector<Offer>& offers = effect_.offers;
    const auto weight = [&](std::size_t i) { return rooms_[i].has(slot) ? offers[i].weight : 0; };
    int total = 0;
    int choices = 0;
    for (std::size_t i = 0; i < offers.size(); ++i) {
      total += weight(i);
      choices += weight(i) > 0;
    }
    int left = choices > 1 ? board_.chance.below(total) : 0;
    std::size_t chosen = 0;
    while ((left -= weight(chosen)) >= 0) ++chosen;
    return offers[chosen];
  }

  void fill(Slot slot) {
    spend_scans(play_, effort::scans_of_changed_cell + static_cast<int>(effect_.offers.size()));
    const Offer& offer = pick_offer(slot);
    if (offer.layer == Offer::Layer::piece) return replace_piece(play_, slot, offer.piece);
    const bool is_jelly = offer.layer == Offer::Layer::jelly;
    (is_jelly ? board_.jelly : board_.locks).set(Cells::of(slot), 1);
    report(play_, [&](Recorder& recorder) {
      recorder.laid(is_jelly ? EventKind::jelly : EventKind::lock, Cells::cell_of(slot));
    });
  }

  void wander(Cells origin) {
    const Cells gems = area() & board_.plain_unlocked() & ~origin;
    if (gems.none()) return;
    const Action swap{change_.origin, pick_cell(play_, gems)};
    const Piece piece = board_.piece(swap.from);
    const Piece gem = board_.piece(swap.to);
    board_.erase(origin | Cells::of(swap.to));
    board_.put(Cells::of(swap.to), piece, play_.level.design.pieces);
    board_.put(origin, gem, play_.level.design.pieces);
    report(play_, [&](Follower& follower) { report_swap(follower, swap, board_.filled); });
  }

  void add_to_counter() {
    board_.counters[effect_.counter] += effect_.count;
    report(play_, [&](Recorder& recorder) {
      recorder.counted(Cells::cell_of(change_.origin), effect_.counter, effect_.count);
    });
  }

  Play<Words>& play_;
  Position<Words>& board_;
  Change change_;
  const Effect& effect_;
  std::array<Cells, rulebook::max_choices> rooms_;  // Where each of the effect's offers may go.
};

}  // namespace

template <int Words>
void run_changes(Play<Words>& play) {
  report(play, [](Recorder& recorder) { recorder.began_changes(); });
  while (play.chain->changes.any())
    if (const Change change = play.chain->changes.pop(); is_due(play, *change.effect))
      Changer<Words>(play, change).run();
  report(play, [](Recorder& recorder) { recorder.ended_changes(); });
}

#define TERCET_INSTANTIATE(Words) template void run_changes(Play<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
