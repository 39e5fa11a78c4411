#include "rules/turn/changes.hpp"

#include <algorithm>
#include <array>

#include "rules/events/trips.hpp"
#include "rules/turn/areas.hpp"
#include "rules/turn/board_turn.hpp"
#include "rules/turn/objects.hpp"

namespace tercet::engine {
namespace {

using Layer = Offer::Layer;

template <int Words>
Bits<Words> as_far_as_allowed(const Play<Words>& play, const Offer& offer, Bits<Words> room) {
  if (offer.is_fixed) room &= ~play.level.conveyors;
  return room.only_if(offer.piece.special == Special::none || play.counts.steps < calm_step);
}

// The cells that hold nothing of the offer's kind.
template <int Words>
Bits<Words> vacancies(const Play<Words>& play, const Offer& offer) {
  const auto& board = play.board;
  switch (offer.layer) {
    case Layer::piece: return ~board.filled | board.objects.hollow;
    case Layer::jelly: return ~board.jelly.nonzero();
    case Layer::floor: return ~board.objects.cells(Tier::floor);
    case Layer::lock:
    case Layer::cover: break;
  }
  return ~locked(play);
}

template <int Words>
class Changer {
 public:
  using Cells = Bits<Words>;

  Changer(Play<Words>& play, const Change& change, Actor* actor)
      : play_(play), board_(play.board), change_(change), effect_(*change.effect), actor_(actor) {}

  bool run() {
    if (effect_.kind == Effect::Kind::place) place();
    if (effect_.kind == Effect::Kind::become) actor_ ? replace_actor() : fill_origin();
    if (effect_.kind == Effect::Kind::move) actor_ ? move_actor() : move_loose_piece();
    return changed_;
  }

 private:
  Cells area() const {
    return cells_in(play_, effect_.area, change_.origin, false, [&](Hue hue) {
      if (hue == Hue::own || hue == Hue::partner)
        hue = hue == Hue::own ? change_.own : change_.partner;
      return hue == Hue::commonest ? commonest_color(play_, 0) : static_cast<int>(hue);
    });
  }

  template <class Room>
  void find_rooms(Cells cells, Room room) {
    for (std::size_t i = 0; i < effect_.offers.size(); ++i)
      rooms_[i] = cells & as_far_as_allowed(play_, effect_.offers[i], room(effect_.offers[i]));
  }

  // The cells where some offer may go. An offer whose budget is spent goes nowhere.
  Cells candidates() {
    Cells cells;
    for (std::size_t i = 0; i < effect_.offers.size(); ++i)
      cells |= rooms_[i] =
          rooms_[i].only_if((effect_.offers[i].budgets & board_.spent_budgets) == 0);
    return cells;
  }

  void fill_rooms() {
    int picks = effect_.pick > 0 ? effect_.pick : Cells::slots;
    for (Cells left = candidates(); picks > 0 && left.any(); --picks) {
      const Slot slot = effect_.pick > 0 ? pick_cell(play_, left) : left.first();
      const Offer& offer = effect_.offers[pick_offer(Cells::of(slot))];
      fill(slot, offer);
      left ^= Cells::of(slot);
      if (offer.budgets == 0) continue;
      board_.spend_budgets(offer.budgets);
      left &= candidates();
    }
  }

  void place() {
    find_rooms(area(), [&](const Offer& offer) { return room_to_place(play_, offer); });
    fill_rooms();
  }

  void fill_origin() {
    find_rooms(cells_of<Words>(change_.origin), [&](const Offer& offer) {
      return offer.layer == Layer::piece ? ~board_.filled : room_to_place(play_, offer);
    });
    fill_rooms();
  }

  void replace_actor() {
    const Origin origin = actor_->origin;
    if (actor_->fate == Actor::Fate::stands) {
      const Object<Words> old = object_at(play_, origin.row, origin.slot);
      if (effect_.keep_layers && !old.row.endless && old.row.needs == 0)
        kept_layers_ = static_cast<int>(board_.objects.state(old.row, old.corner));
      remove_object(play_, old);
      actor_->fate = Actor::Fate::replaced;
      changed_ = true;
    }
    const Cells own = cells_of<Words>(origin);
    find_rooms(own, [&](const Offer& offer) {
      const Cells room = as_far_as_allowed(play_, offer, vacancies(play_, offer));
      return room.only_if(!offer.is_large || (own & ~room).none());
    });
    if (std::ranges::none_of(effect_.offers, &Offer::is_large)) return fill_rooms();

    // With a large token among them, one is picked for the whole piece.
    if (candidates().none()) return;
    const std::size_t chosen = pick_offer(own);
    const Offer& offer = effect_.offers[chosen];
    in_reading_order(offer.is_large ? Cells::of(origin.slot) : rooms_[chosen],
                     [&](Slot slot) { fill(slot, offer); });
  }

  // Among those that may go on any of the cells.
  std::size_t pick_offer(Cells cells) {
    const std::vector<Offer>& offers = effect_.offers;
    const auto weight = [&](std::size_t i) {
      return (rooms_[i] & cells).any() ? offers[i].weight : 0;
    };
    int total = 0;
    int choices = 0;
    for (std::size_t i = 0; i < offers.size(); ++i) {
      total += weight(i);
      choices += weight(i) > 0;
    }
    int left = choices > 1 ? board_.chance.below(total) : 0;
    std::size_t chosen = 0;
    while ((left -= weight(chosen)) >= 0) ++chosen;
    return chosen;
  }

  void fill(Slot slot, const Offer& offer) {
    spend_scans(play_, effort::scans_of_changed_cell + static_cast<int>(effect_.offers.size()));
    changed_ = true;
    if (offer.layer == Layer::jelly || offer.layer == Layer::lock)
      return lay_jelly_or_lock(slot, offer);
    Piece piece = offer.piece;
    if (actor_ && effect_.kind == Effect::Kind::become && piece.kind == PieceKind::blocker) {
      const Blocker& written = play_.level.design.pieces[piece.blocker];
      if (kept_layers_ > 0 && !written.endless && written.needs.empty())
        piece.layers = static_cast<std::uint8_t>(std::min(kept_layers_, written.max_layers));
      actor_->left_kin |=
          (play_.level.rows[actor_->origin.row].family & row_bit(piece.blocker)) != 0;
    }
    if (offer.layer != Layer::piece) return add_blocker(play_, slot, piece);
    replace_piece(play_, slot, piece);
  }

  void lay_jelly_or_lock(Slot slot, const Offer& offer) {
    const bool is_jelly = offer.layer == Layer::jelly;
    (is_jelly ? board_.jelly : board_.locks).set(Cells::of(slot), 1);
    board_.mark_hollows();
    report(play_, [&](Recorder& recorder) {
      recorder.laid(is_jelly ? EventKind::jelly : EventKind::lock, Cells::cell_of(slot));
    });
  }

  void move_loose_piece() {
    const Slot from = change_.origin.slot;
    if (change_.origin.is_large() || !loose(play_).has(from)) return;
    const Slot to = exchange_with_gem(from, area());
    // Its triggers may still be to run.
    play_.chain->blows.for_each([&](Blow& blow) {
      if (blow.corner == from && !blow.is_gone && play_.level.rows[blow.row].tier == Tier::piece)
        blow.corner = static_cast<std::uint8_t>(to);
    });
  }

  void move_actor() {
    if (actor_->fate != Actor::Fate::stands) return;
    Slot& slot = actor_->origin.slot;
    const Object<Words> object = object_at(play_, actor_->origin.row, slot);
    Cells room = area() & board_.plain_unlocked();
    if (object.row.tier == Tier::floor) {
      room &= ~board_.objects.cells(Tier::floor);
    } else if (!object.row.loose) {
      room &= ~play_.level.conveyors;
    }
    if (object.row.tier == Tier::piece) {
      if (!is_pinned(play_, object)) slot = exchange_with_gem(slot, room);
    } else if (room.any()) {
      const Piece piece = board_.blocker_on(object.row.tier, slot, play_.level.rows);
      slot = pick_cell(play_, room);
      remove_object(play_, object);
      add_blocker(play_, slot, piece);
      changed_ = true;
    }
  }

  // Returns where the piece now is.
  Slot exchange_with_gem(Slot from, Cells cells) {
    const PieceRows& rows = play_.level.rows;
    const Cells gems = cells & board_.plain_unlocked() & ~Cells::of(from);
    if (gems.none()) return from;
    const Action swap{from, pick_cell(play_, gems)};
    const Piece piece = board_.piece(swap.from, rows);
    const Piece gem = board_.piece(swap.to, rows);
    board_.erase(Cells::of(swap.from) | Cells::of(swap.to));
    board_.put(swap.to, piece, rows);
    board_.put(swap.from, gem, rows);
    report(play_, [&](Follower& follower) { report_swap(follower, swap, board_.filled); });
    changed_ = true;
    return swap.to;
  }

  Play<Words>& play_;
  Position<Words>& board_;
  const Change& change_;
  const Effect& effect_;
  Actor* actor_;
  int kept_layers_ = 0;
  bool changed_ = false;
  std::array<Cells, rulebook::max_choices> rooms_;  // Where each of the effect's offers may go.
};

}  // namespace

template <int Words>
Bits<Words> room_to_place(const Play<Words>& play, const Offer& offer) {
  const bool lies_under = offer.layer == Layer::jelly || offer.layer == Layer::floor;
  return lies_under ? play.level.cells & vacancies(play, offer) & ~play.board.anchored
                    : play.board.plain_unlocked();
}

template <int Words>
bool run_change(Play<Words>& play, const Change& change, Actor* actor) {
  const Effect& effect = *change.effect;
  if (effect.kind != Effect::Kind::count) return Changer<Words>(play, change, actor).run();
  play.board.counters[effect.counter] += effect.count;
  report(play, [&](Recorder& recorder) {
    recorder.counted(Bits<Words>::cell_of(change.origin.slot), effect.counter, effect.count);
  });
  return false;
}

template <int Words>
void run_changes(Play<Words>& play) {
  report(play, [](Recorder& recorder) { recorder.began_changes(); });
  while (play.chain->changes.any())
    if (const Change change = play.chain->changes.pop(); is_due(play, *change.effect))
      run_change(play, change, nullptr);
  report(play, [](Recorder& recorder) { recorder.ended_changes(); });
}

#define TERCET_INSTANTIATE(Words)                                \
  template bool run_change(Play<Words>&, const Change&, Actor*); \
  template void run_changes(Play<Words>&);                       \
  template Bits<Words> room_to_place(const Play<Words>&, const Offer&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
