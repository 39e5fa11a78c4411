// Defines the kernels. Each processor's source file instantiates them.
#pragma once

#include <type_traits>

#include "rules/turn/preview.hpp"
#include "rules/turn/turn.hpp"

namespace tercet::engine {

// Unnamed, so that the compiler sees every caller of a rule and inlines those called once.
namespace {  // NOLINT(misc-anonymous-namespace-in-header)

// Boards with nothing in the way.
constexpr Features open_board = feature::specials | feature::squares | feature::jelly;
constexpr Features open_rulebook = open_board | feature::rulebook | feature::taps;
constexpr Features open_groups = (open_rulebook & ~feature::squares) | feature::groups;
// Most levels with pieces of their own: all falls down its column, and the rarer traits are left
// out.
constexpr Features usual_pieces = open_rulebook | feature::locks | feature::blockers |
                                  feature::loose_blockers | feature::spawners | feature::each_hit |
                                  feature::swap_empty | feature::objects | feature::covers |
                                  feature::floors;

// A `Play` with the recorder and all features outside `Allowed` compiled away.
template <int Words, class FastCpu, Features Allowed>
struct SilentPlay : Play<Words> {
  using Cpu = FastCpu;
  static constexpr bool is_kernel = true;
  // A kernel that allows rulebooks gets no other levels, and the one for groups gets no swaps.
  static constexpr Features certain =
      ((Allowed & feature::rulebook) != 0 ? feature::rulebook | feature::specials : 0) |
      (Allowed == open_groups ? feature::groups | feature::taps : 0);

  TERCET_INLINE bool has(Features features) const {
    return (features & certain) != 0 || Play<Words>::has(features & Allowed);
  }
  TERCET_INLINE Follower* follower() const {
    return (Allowed & feature::ids) != 0 ? this->audience.follower : nullptr;
  }
  TERCET_INLINE static constexpr Recorder* recorder() { return nullptr; }
};

template <class Cpu, int Words, Features Allowed>
struct KernelBuild {
  using KernelPlay = SilentPlay<Words, Cpu, Allowed>;

  struct NoChain {};
  using KernelChain = std::conditional_t<(Allowed & feature::rulebook) != 0, Chain<Words>, NoChain>;
  static Chain<Words>* address(Chain<Words>& chain) { return &chain; }
  static Chain<Words>* address(NoChain /*chain*/) { return nullptr; }

  static void start(const Layout<Words>& level, Position<Words>& board, std::uint64_t seed) {
    KernelPlay play{Play<Words>{level, board}};
    start_game(play, seed);
  }

  TERCET_FLATTEN static TurnCounts turn(const Layout<Words>& level, Position<Words>& board,
                                        Action action, Follower* follower) {
    KernelChain chain;
    KernelPlay play{Play<Words>{level, board, {follower}, address(chain)}};
    take_turn(play, action);
    return play.counts;
  }

  TERCET_FLATTEN static void preview(const Layout<Words>& level, Position<Words>& board,
                                     Action action, Preview<Words>& seen) {
    KernelChain chain;
    KernelPlay play{Play<Words>{level, board, {}, address(chain)}};
    if (!preview_usual(play, action, seen)) preview_apart(level, board, action, seen);
  }

  // It has a `Play` of its own, so that the usual preview need not put one in memory.
  TERCET_NOINLINE TERCET_FLATTEN static void preview_apart(const Layout<Words>& level,
                                                           Position<Words>& board, Action action,
                                                           Preview<Words>& seen) {
    KernelChain chain;
    KernelPlay play{Play<Words>{level, board, {}, address(chain)}};
    preview_unusual(play, action, seen);
  }

  static constexpr Kernel<Words> kernel{start, turn, preview};
};

}  // namespace

template <class Cpu, int Words>
Kernel<Words> kernel_on(Features features) {
  const auto fits = [features](Features allowed) { return (features & ~allowed) == 0; };
  if constexpr (Words < 4 || !is_download)
    if (fits(0)) return KernelBuild<Cpu, Words, 0>::kernel;
  // Boards of four words are too rare to be worth every build's size.
  if constexpr (Words < 4)
    if (fits(open_board)) return KernelBuild<Cpu, Words, open_board>::kernel;
  if constexpr (!is_download)
    if (fits(feature::of_version_1)) return KernelBuild<Cpu, Words, feature::of_version_1>::kernel;
  constexpr bool for_rulebooks = !is_download && Words == rulebook_words;
  if constexpr (for_rulebooks && std::is_same_v<Cpu, UsualCpu>) {
    if (fits(open_rulebook)) return KernelBuild<Cpu, Words, open_rulebook>::kernel;
    if (fits(open_groups)) return KernelBuild<Cpu, Words, open_groups>::kernel;
    if (fits(usual_pieces)) return KernelBuild<Cpu, Words, usual_pieces>::kernel;
  }
  if constexpr (for_rulebooks)
    if (fits(~feature::ids)) return KernelBuild<Cpu, Words, ~feature::ids>::kernel;
  return general_kernel<Words>();
}

}  // namespace tercet::engine
