// Defines the kernels. Each processor's source file instantiates them.
#pragma once

#include <tuple>
#include <type_traits>
#include <utility>

#include "rules/turn/kernel.hpp"
#include "rules/turn/turn.hpp"

namespace tercet::engine {

// Unnamed, so that the compiler sees every caller of a rule and inlines those called once.
namespace {  // NOLINT(misc-anonymous-namespace-in-header)

// A `Play` with the recorder and all features outside `Allowed` compiled away.
template <int Words, class FastCpu, Features Allowed>
struct SilentPlay : Play<Words> {
  using Cpu = FastCpu;

  TERCET_INLINE bool has(Features features) const { return Play<Words>::has(features & Allowed); }
  TERCET_INLINE Follower* follower() const {
    return (Allowed & feature::ids) != 0 ? this->audience.follower : nullptr;
  }
  TERCET_INLINE static constexpr Recorder* recorder() { return nullptr; }
};

#ifdef __wasi__
inline constexpr bool is_download = true;
#else
inline constexpr bool is_download = false;
#endif

template <class Cpu, int Words, Features Allowed>
struct KernelBuild {
  // Where size counts, levels with everything share the code that records events.
  using KernelPlay = std::conditional_t<is_download && Allowed == feature::all, Play<Words>,
                                        SilentPlay<Words, Cpu, Allowed>>;

  static void start(const Layout<Words>& level, Position<Words>& board, std::uint64_t seed) {
    KernelPlay play{Play<Words>{level, board}};
    start_game(play, seed);
  }

  TERCET_FLATTEN static TurnCounts turn(const Layout<Words>& level, Position<Words>& board,
                                        Action action, Follower* follower) {
    KernelPlay play{Play<Words>{level, board, {follower}}};
    take_turn(play, action);
    return play.counts;
  }

  // The move's real first step, stopped once it is decided.
  TERCET_FLATTEN static void preview(const Layout<Words>& level, Position<Words>& board,
                                     Action action, Preview<Words>& seen) {
    KernelPlay play{Play<Words>{level, board}};
    const Exchange<Words> swap(action.from, action.to);
    if (!are_bare(play, swap.both())) return preview_unusual(play, action, seen);
    const auto colors = board.color;
    exchange(play, swap);
    describe_matches(play, seen);
    board.color = colors;
  }

  TERCET_NOINLINE TERCET_FLATTEN static void preview_unusual(KernelPlay& play, Action action,
                                                             Preview<Words>& seen) {
    const Exchange<Words> swap(action.from, action.to);
    exchange(play, swap);
    if (fires(play, action)) {
      // Effects may turn gems into specials.
      const auto before = std::pair(play.board.special, play.board.fuse);
      describe(play, {.harvest = decide_firing(play, action)}, seen);
      std::tie(play.board.special, play.board.fuse) = before;
    } else {
      describe_matches(play, seen);
    }
    exchange(play, swap);
  }

  static void describe_matches(KernelPlay& play, Preview<Words>& seen) {
    describe(play, clears(play) ? decide_matches(play, find_matches(play)) : Step<Words>{}, seen);
  }

  static void describe(const KernelPlay& play, const Step<Words>& step, Preview<Words>& seen) {
    seen.harvest = step.harvest;
    seen.points = play.level.plays_for_points
                      ? match_points(play, step.found) + damage_points(play, step.harvest)
                      : 0;
    seen.made = Special::none;
    if (play.has(feature::specials))
      seen.made = Earnings(play.level, step.found).best_in(play.level.specials, ~Bits<Words>{});
    int* progress = seen.progress.data();
    for (const GoalRule& goal : play.level.goals)
      *progress++ = count(play, counted_cells(play.board, step.harvest, goal.thing));
  }

  static constexpr Kernel<Words> kernel{start, turn, preview};
};

}  // namespace

template <class Cpu, int Words>
Kernel<Words> kernel_on(Features features) {
  constexpr Features open_board = feature::specials | feature::squares | feature::jelly;
  if constexpr (Words == 1 || !is_download)
    if (features == 0) return KernelBuild<Cpu, Words, 0>::kernel;
  // Boards of four words are too rare to be worth a third build's size.
  if constexpr (Words < 4)
    if ((features & ~open_board) == 0) return KernelBuild<Cpu, Words, open_board>::kernel;
  return KernelBuild<Cpu, Words, feature::all>::kernel;
}

}  // namespace tercet::engine
