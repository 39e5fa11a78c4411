// Defines the kernels. Each processor's source file instantiates them.
#pragma once

#include <type_traits>

#include "rules/turn/kernel.hpp"
#include "rules/turn/preview.hpp"
#include "rules/turn/turn.hpp"

namespace tercet::engine {

// Unnamed, so that the compiler sees every caller of a rule and inlines those called once.
namespace {  // NOLINT(misc-anonymous-namespace-in-header)

// A `Play` with the recorder and all features outside `Allowed` compiled away.
template <int Words, class FastCpu, Features Allowed>
struct SilentPlay : Play<Words> {
  using Cpu = FastCpu;

  TERCET_INLINE bool has(Features features) const { return Play<Words>::has(features & Allowed); }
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
                                        SwapCells<Words> swap) {
    KernelPlay play{Play<Words>{level, board}};
    take_turn(play, swap);
    return play.counts;
  }

  TERCET_FLATTEN static Preview<Words> preview(const Layout<Words>& level, Position<Words>& board,
                                               SwapCells<Words> swap) {
    KernelPlay play{Play<Words>{level, board}};
    return preview_swap(play, swap);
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
