#include "lab/booster_sense.hpp"

#include <algorithm>
#include <array>

#include "lab/imagination.hpp"
#include "rules/access.hpp"
#include "rules/turn/moves.hpp"

namespace tercet::lab {
namespace {

bool has_last_fuse(const Game& game) {
  return engine::Access::visit(game, [](const auto& /*layout*/, const auto& board) {
    return (board.fuse.equal_to(1) & board.fuse.nonzero()).any();
  });
}

// Every way of aiming it, whether or not the game would allow that.
std::vector<Move> aims_of(Move booster, const LevelDesign& design) {
  if (booster.kind == MoveKind::shuffle) return {booster};
  std::vector<Move> aims;
  for (const Cell cell : design.cells()) {
    booster.cell = cell;
    if (booster.kind != MoveKind::free_swap) {
      aims.push_back(booster);
      continue;
    }
    for (const Direction direction : {Direction::right, Direction::down})
      aims.push_back(Move::free_swap({cell, neighbor(cell, direction)}));
  }
  return aims;
}

// Tries boosters on copies of one game. All are tried in the same few imagined futures.
class BoosterTrials {
 public:
  static constexpr int futures = 4;

  struct Trial {
    Move move;
    Merit worth = 0;
  };
  struct Outlook {
    Merit worth = 0;
    int wins = 0;
    int losses = 0;
  };

  BoosterTrials(const Game& game, const Critic& critic, engine::Random& random, Watch& watch)
      : game_(game), copy_(game), critic_(critic), watch_(watch) {
    for (std::uint64_t& future : futures_) future = random.next();
  }

  // After the booster, if there is one, and then the best move.
  Outlook look_ahead(const std::optional<Move>& booster) {
    Outlook outlook;
    for (const std::uint64_t future : futures_) {
      engine::Random random = start(future);
      if (booster) play(*booster);
      if (copy_.status() == Status::playing) play(critic_.choose(copy_, greedy_, random));
      outlook.worth += worth();
      outlook.wins += copy_.status() == Status::won;
      outlook.losses += is_lost();
    }
    return outlook;
  }

  // The aims that do most by themselves. They have a future of their own, so that an aim which was
  // only lucky there does not get to count its luck again.
  std::vector<Trial> promising(const Move& booster) {
    constexpr std::size_t most = 5;
    std::vector<Trial> trials;
    for (const Move& aim : aims_of(booster, game_.level().design())) {
      if (watch_.stopped() || !is_allowed(aim)) continue;
      start(~futures_[0]);
      play(aim);
      const Trial trial{aim, worth()};
      trials.insert(std::ranges::upper_bound(trials, trial.worth, std::greater{}, &Trial::worth),
                    trial);
      if (trials.size() > most) trials.pop_back();
    }
    return trials;
  }

 private:
  bool is_allowed(const Move& move) const {
    return engine::Access::visit(game_, [&](const auto& layout, const auto& board) {
      return engine::find_refusal(layout, board, move) == Refusal::none;
    });
  }

  engine::Random start(std::uint64_t future) {
    copy_ = game_;
    return engine::Access::visit(
        copy_, [&](const auto& layout, auto& board) { return imagine(layout, board, future, 2); });
  }

  void play(const Move& move) {
    watch_.count(engine::Access::visit(copy_, [&](const auto& layout, auto& board) {
      return engine::play_move(layout, board, move);
    }));
  }

  bool is_lost() const {
    return copy_.status() != Status::playing && copy_.status() != Status::won;
  }

  Merit worth() const {
    constexpr Merit win = 1000;
    if (copy_.status() == Status::won) return win;
    return critic_.standing(copy_) - (is_lost() ? merit::loss : 0);
  }

  const Game& game_;
  Game copy_;
  const Critic& critic_;
  Watch& watch_;
  Habits greedy_{greedy_as_own()};
  std::array<std::uint64_t, futures> futures_{};
};

}  // namespace

std::optional<Move> pick_booster(const Game& game, bool is_last_move,
                                 std::vector<BoosterStock>& stocks, const Critic& critic,
                                 engine::Random& random, Watch& watch) {
  if (!is_last_move && !has_last_fuse(game)) return std::nullopt;
  std::erase_if(stocks, [](const BoosterStock& stock) { return stock.count == 0; });
  if (stocks.empty()) return std::nullopt;

  BoosterTrials trials(game, critic, random, watch);
  BoosterTrials::Outlook best = trials.look_ahead(std::nullopt);
  if (is_last_move ? best.wins == BoosterTrials::futures : best.losses == 0) return std::nullopt;

  std::optional<Move> choice;
  BoosterStock* source = nullptr;
  for (BoosterStock& stock : stocks) {
    for (const BoosterTrials::Trial& trial : trials.promising(stock.move)) {
      const BoosterTrials::Outlook outlook = trials.look_ahead(trial.move);
      if (outlook.worth <= best.worth) continue;
      best = outlook;
      choice = trial.move;
      source = &stock;
    }
  }
  if (source) --source->count;
  return choice;
}

}  // namespace tercet::lab
