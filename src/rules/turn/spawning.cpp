#include "rules/turn/spawning.hpp"

#include "rules/turn/goals.hpp"

namespace tercet::engine {
namespace {

constexpr Piece random_gem = Piece::gem(Color::random);

// Follows the spawners' queues and weights through one round of spawning.
template <class Cpu, int Words>
class Dispenser {
 public:
  using Cells = Bits<Words>;

  explicit Dispenser(Play<Words>& play) : play_(play) {}

  // Makes that many draws if they all give random gems, since their order then makes no difference.
  bool draw_random_gems(const Lottery& lottery, int draws) {
    const Lottery::Bars bars = capped(lottery);
    int total = 0;
    Lottery::Bars at_stake = 0;
    for (const Lottery::Ticket& ticket : lottery.tickets) {
      total += ticket.weight_under(bars);
      at_stake |= (ticket.barred_by & bars) == 0 ? ticket.barred_by : 0;
    }
    // Its token sorts first.
    const int gems = lottery.tickets[0].piece == random_gem ? lottery.tickets[0].weight : 0;
    Random chance = play_.board.chance;
    if (total == gems) {
      chance.skip(total > 0 ? draws : 0);
    } else {
      if ((at_stake & Lottery::gave_traveler) != 0 && play_.gave_traveler.any()) return false;
      for (int left = draws; left > 0; --left)
        if (chance.below(total) >= gems) return false;
    }
    play_.board.chance = chance;
    spend_on_draws(lottery, draws);
    return true;
  }

  void fill(Slot cell, Slot spawner) {
    Piece piece = next_piece(cell, spawner);
    if (piece == random_gem) return;
    if (piece.digit != 0) piece.color = play_.board.digit_colors[piece.digit - 1];
    if (is_traveler(piece)) play_.gave_traveler |= Cells::of(spawner);
    play_.board.put(cell, piece, play_.level.rows);
    counted_ = nullptr;
  }

 private:
  bool is_traveler(Piece piece) const {
    return piece.kind == PieceKind::blocker && (play_.level.traits.exits >> piece.blocker & 1) != 0;
  }

  Piece next_piece(Slot cell, Slot spawner) {
    const Layout<Words>& level = play_.level;
    auto& board = play_.board;
    const int entry = level.map.spawner_entry[spawner];
    const std::vector<Piece>& queue = (*level.design.spawners)[entry].queue;
    const bool gave_traveler = play_.gave_traveler.has(spawner);
    if (std::uint8_t& place = board.queue_place[spawner]; place < queue.size())
      return gave_traveler && is_traveler(queue[place]) ? random_gem : queue[place++];
    board.queued &= ~Cells::of(cell) | level.map.tangled;
    const Lottery& lottery = level.lotteries[entry];
    if (lottery.tickets.empty()) return random_gem;
    return draw(lottery, gave_traveler ? Lottery::gave_traveler : 0);
  }

  void spend_on_draws(const Lottery& lottery, int draws) {
    spend(play_, effort::Scans::cap_in_draw, draws * static_cast<int>(lottery.caps.size()));
    play_.counts.other_effort += draws * effort::weight_in_draw * std::ssize(lottery.tickets);
  }

  Piece draw(const Lottery& lottery, Lottery::Bars bars) {
    spend_on_draws(lottery, 1);
    bars |= capped(lottery);
    int total = 0;
    for (const Lottery::Ticket& ticket : lottery.tickets) total += ticket.weight_under(bars);
    if (total == 0) return random_gem;
    int left = play_.board.chance.below(total);
    const Lottery::Ticket* ticket = lottery.tickets.data();
    while ((left -= ticket->weight_under(bars)) >= 0) ++ticket;
    if (ticket->barred_by > Lottery::gave_traveler) ration(lottery, ticket->barred_by);
    return ticket->piece;
  }

  // Spends the budgets of a piece that has been drawn, and starts its cooldowns.
  void ration(const Lottery& lottery, Lottery::Bars bars) {
    auto& board = play_.board;
    board.spend_budgets(static_cast<Budgets>(bars >> Lottery::first_budget));
    for (const Lottery::Cooldown& cooldown : lottery.cooldowns)
      if ((bars & cooldown.bar) != 0)
        board.ready_at[cooldown.place] = board.moves_spent + cooldown.moves;
  }

  int on_board(Thing thing) const {
    const auto& board = play_.board;
    if (thing.kind != Thing::Kind::pieces) return count<Cpu>(holders(board, thing));
    int pieces = 0;
    for (const int row : each_bit(thing.which))
      pieces += count<Cpu>(board.blocker[row] & ~board.objects.parts(play_.level.rows[row].tier));
    return pieces;
  }

  // Random gems change no count that a cap makes, so these are seldom made again.
  Lottery::Bars capped(const Lottery& lottery) {
    if (counted_ == &lottery) return capped_;
    counted_ = &lottery;
    capped_ = Lottery::bars_of(play_.board.spent_budgets);
    for (const Lottery::Cap& cap : lottery.caps)
      capped_ |= on_board(cap.thing) >= cap.count ? cap.bar : 0;
    for (const Lottery::Cooldown& cooldown : lottery.cooldowns)
      capped_ |= play_.board.moves_spent < play_.board.ready_at[cooldown.place] ? cooldown.bar : 0;
    return capped_;
  }

  Play<Words>& play_;
  const Lottery* counted_ = nullptr;
  Lottery::Bars capped_ = 0;
};

}  // namespace

template <class Cpu, int Words>
TERCET_FLATTEN void spawn_by_script(Play<Words>& play, Bits<Words> cells) {
  const LaneMap<Words>& map = play.level.map;
  // A spawner of specials would otherwise keep the finale going to its last step.
  const bool follows_scripts = play.has(feature::spawners) && play.board.status != Status::won;
  Dispenser<Cpu, Words> dispenser(play);
  if (follows_scripts && map.only_weighted_entry >= 0 && !play.follower() &&
      (cells & play.board.queued).none() &&
      dispenser.draw_random_gems(play.level.lotteries[map.only_weighted_entry], count<Cpu>(cells)))
    return;

  const auto* nearest = &map.nearest_spawner;
  typename LaneMap<Words>::SlotTable past_fixed;
  if ((fixed(play) & map.tangled).any())
    nearest = &(past_fixed = map.nearest_spawners(fixed(play)));
  for (const int rank : map.ranks_of(cells)) {
    const Slot cell = map.fall_order[rank];
    const Slot spawner = (*nearest)[cell];
    if (follows_scripts) dispenser.fill(cell, spawner);
    report(play, [&](Follower& follower) { follower.entered(trip<Words>(spawner, cell)); });
  }
}

#define TERCET_INSTANTIATE(Cpu, Words) \
  template void spawn_by_script<Cpu>(Play<Words>&, Bits<Words>);
TERCET_FOR_EACH_CPU_AND_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
