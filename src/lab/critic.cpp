#include "lab/critic.hpp"

#include <variant>

#include "lab/piece_judgment.hpp"
#include "lab/plain_tactics.hpp"
#include "lab/position_of.hpp"
#include "lab/tactics.hpp"
#include "rules/access.hpp"

namespace tercet::lab {
namespace {

// Each cell has that chance, out of `Habits::certain`. An even chance takes one draw of each word.
template <int Words>
engine::Bits<Words> cells_by_chance(const engine::Layout<Words>& level, int chance,
                                    engine::Random& random) {
  if (chance == 0) return {};
  if (chance == Habits::certain) return ~engine::Bits<Words>{};
  engine::Bits<Words> cells;
  for (int bit = chance & -chance; bit < Habits::certain; bit *= 2) {
    const engine::Bits<Words> flips = coin_flips<Words>(level, random);
    cells = (chance & bit) != 0 ? cells | flips : cells & flips;
  }
  return cells;
}

template <int Words, class Judge, class AnyTactics>
class CriticWith final : public Critic {
 public:
  using Cells = engine::Bits<Words>;
  using MoveSet = engine::MoveSet<Words>;

  CriticWith(Level level, const engine::Layout<Words>& layout, const engine::Cast& cast,
             typename Judge::Knowledge lore)
      : level_(std::move(level)),
        layout_(layout),
        lore_(std::move(lore)),
        kernel_(engine::kernel_for(layout, cast.features)),
        tactics_(layout, lore_, kernel_) {}

  std::vector<Appraisal> appraise(Game& game, bool both_ways) const override {
    auto& board = position_of<Words>(game);
    const MoveSet unmissed = tactics_.noticed(board, {});
    const MoveSet in_sight = tactics_.noticed(board, {~Cells{}, ~Cells{}});
    std::vector<Appraisal> all;
    for (const Weighed& weighed : weigh(board, board.legal, both_ways)) {
      const Move move = MoveSet::move_of(weighed.action);
      Notice notice = in_sight.has(move) ? Notice::attention : Notice::keenness;
      if (weighed.action.is_tap()) notice = Notice::gem_of_group;
      if (unmissed.has(move)) notice = Notice::always;
      all.push_back({move, weighed.terms, notice, engine::cell_list(weighed.rest_of_group)});
    }
    return all;
  }

  Move choose(Game& game, const Habits& habits, engine::Random& random) const override {
    auto& board = position_of<Words>(game);
    const MoveSet moves =
        tactics_.noticed(board, {cells_by_chance(layout_, habits.attention, random),
                                 cells_by_chance(layout_, habits.attention, random),
                                 cells_by_chance(layout_, habits.keenness(), random)});
    if (!moves.any()) return MoveSet::move_of(any_of<engine::Portable>(board.legal, random));

    Whim whim(random);
    Candidate best;
    for (const Weighed& weighed : weigh(board, moves, habits.keenness() > 0)) {
      const Merit worth = habits.worth(weighed.terms);
      best.keep_better({weighed.action, habits.misjudges > 0
                                            ? worth + whim.below(habits.misjudges)
                                            : (worth * tie_breaks) + whim.below(tie_breaks)});
    }
    return MoveSet::move_of(best.action);
  }

  Merit standing(const Game& game) const override {
    Judge judgment(layout_, lore_, position_of<Words>(game));
    judgment.look_closer();
    return judgment.standing();
  }

 private:
  struct Weighed {
    engine::Action action;
    Terms terms;
    Cells rest_of_group;
  };

  TERCET_NOINLINE std::vector<Weighed> weigh(engine::Position<Words>& board, const MoveSet& moves,
                                             bool both_ways) const {
    constexpr std::size_t usually_enough = 32;
    std::vector<Weighed> all;
    all.reserve(usually_enough);
    tactics_.template weigh_each<Terms>(board, moves, both_ways,
                                        [&](engine::Action action, const Terms& terms, Cells rest) {
                                          all.push_back({action, terms, rest});
                                        });
    return all;
  }

  Level level_;  // It owns the layout.
  const engine::Layout<Words>& layout_;
  typename Judge::Knowledge lore_;
  engine::Kernel<Words> kernel_;
  AnyTactics tactics_;
};

template <int Words>
std::unique_ptr<const Critic> critic_for(const Level& level, const engine::Layout<Words>& layout,
                                         const engine::Cast& cast) {
  using Cpu = engine::Portable;
  using Plain = Judgment<Cpu, Words>;
  if constexpr (Words >= engine::rulebook_words) {
    using OfPieces = PieceJudgment<Cpu, Words>;
    if (has_elaborate_pieces(layout, cast.features))
      return std::make_unique<CriticWith<Words, OfPieces, Tactics<Cpu, Words, OfPieces>>>(
          level, layout, cast, LoreWithPieces<Words>(layout, cast));
    if (has_own_play(layout))
      return std::make_unique<CriticWith<Words, Plain, Tactics<Cpu, Words>>>(level, layout, cast,
                                                                             Lore<Words>(layout));
  }
  return std::make_unique<CriticWith<Words, Plain, PlainTactics<Cpu, Words>>>(level, layout, cast,
                                                                              Lore<Words>(layout));
}

}  // namespace

std::unique_ptr<const Critic> make_critic(const Level& level, const engine::Cast& cast) {
  return std::visit([&](const auto& layout) { return critic_for(level, layout, cast); },
                    engine::Access::compiled(level).layout);
}

engine::Cast cast_in(const Game& game) {
  return engine::Access::visit(
      game, [](const auto& /*layout*/, const auto& board) { return board.cast; });
}

}  // namespace tercet::lab
