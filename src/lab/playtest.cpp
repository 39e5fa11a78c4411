#include "tercet/playtest.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <thread>
#include <variant>
#include <vector>

#include "rules/access.hpp"
#include "rules/turn/kernel.hpp"

namespace tercet {
namespace {

using namespace engine;

template <class Cpu, int Words>
TERCET_INLINE SwapCells<Words> nth_swap(const Swaps<Words>& legal, int across, int n) {
  const bool is_across = n < across;
  const Bits<Words> from = nth<Cpu>(legal.right.only_if(is_across) | legal.down.only_if(!is_across),
                                    n - (across & (int{is_across} - 1)));
  return {from, moved<1, 0>(from).only_if(is_across) | moved<0, 1>(from).only_if(!is_across)};
}

template <class Cpu, int Words>
PlaytestResult play_games(const Layout<Words>& level, const PlaytestOptions& options,
                          std::uint64_t first, std::uint64_t end) {
  const Kernel<Words> kernel = kernel_on<Cpu, Words>(level.start.features);
  const int cap = level.design.moves.value_or(options.move_cap);
  PlaytestResult result;
  Position<Words> board;
  for (std::uint64_t game = first; game < end; ++game) {
    const std::uint64_t seed = mix(mix(options.seed) + game);
    Random random(seed, Stream::bot);
    kernel.start_game(level, board, seed);
    int moves = 0;
    for (; board.status == Status::playing && moves < cap; ++moves) {
      const int across = count<Cpu>(board.legal.right);
      const int legal = across + count<Cpu>(board.legal.down);
      const TurnCounts counts =
          kernel.take_turn(level, board, nth_swap<Cpu>(board.legal, across, random.below(legal)));
      result.legal_swaps += legal;
      result.cleared += counts.cleared;
      result.steps += counts.steps;
      result.shuffles += counts.shuffles;
    }
    ++result.games;
    result.moves_played += moves;
    result.wins += board.status == Status::won;
    result.stuck += board.status == Status::stuck;
    result.unfinished += board.status == Status::playing;
  }
  return result;
}

PlaytestResult play_games(const Level& level, const PlaytestOptions& options, std::uint64_t first,
                          std::uint64_t end) {
  return std::visit(
      [&](const auto& layout) {
#ifdef TERCET_X86_64
        if (layout.bmi2) return play_games<Bmi2>(layout, options, first, end);
#endif
        return play_games<Portable>(layout, options, first, end);
      },
      Access::compiled(level).layout);
}

}  // namespace

double PlaytestResult::win_rate() const {
  return games == 0 ? 0 : static_cast<double>(wins) / static_cast<double>(games);
}

Interval PlaytestResult::interval() const {
  if (games == 0) return {};
  constexpr double z = 1.959963984540054;
  const auto n = static_cast<double>(games);
  const double rate = win_rate();
  const double scale = 1 + (z * z / n);
  const double center = (rate + (z * z / (2 * n))) / scale;
  const double half = z * std::sqrt((rate * (1 - rate) / n) + (z * z / (4 * n * n))) / scale;
  return {wins == 0 ? 0 : center - half, wins == games ? 1 : center + half};
}

PlaytestResult& PlaytestResult::operator+=(const PlaytestResult& other) {
  games += other.games;
  wins += other.wins;
  stuck += other.stuck;
  unfinished += other.unfinished;
  moves_played += other.moves_played;
  legal_swaps += other.legal_swaps;
  cleared += other.cleared;
  steps += other.steps;
  shuffles += other.shuffles;
  return *this;
}

PlaytestResult playtest(const Level& level, const PlaytestOptions& options) {
  constexpr std::uint64_t batch = 256;
  std::atomic<std::uint64_t> next = 0;
  std::vector<PlaytestResult> results(std::max(options.threads, 1));
  const auto work = [&](PlaytestResult& result) {
    for (std::uint64_t first = 0; (first = next.fetch_add(batch)) < options.games;)
      result += play_games(level, options, first, std::min(first + batch, options.games));
  };
  std::vector<std::thread> helpers;
  for (std::size_t i = 1; i < results.size(); ++i) helpers.emplace_back(work, std::ref(results[i]));
  work(results[0]);
  for (std::size_t i = 1; i < results.size(); ++i) {
    helpers[i - 1].join();
    results[0] += results[i];
  }
  return results[0];
}

}  // namespace tercet
