// Shares a playtest's games among threads, and decides when it has played enough.
#include "tercet/playtest.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <string_view>
#include <vector>
#ifndef __wasi__
#include <thread>
#endif

#include "lab/bot_games.hpp"
#include "lab/checkpoints.hpp"
#include "lab/options_json.hpp"
#include "lab/parse_name.hpp"
#include "lab/statistics.hpp"

namespace tercet {
namespace {

constexpr std::array<std::string_view, 4> bot_names{"random", "casual", "greedy", "expert"};

// By bot. A batch takes under a millisecond or is one game, so threads finish together.
constexpr std::array<std::uint64_t, 4> batch_sizes{64, 16, 8, 1};

// Calls `work` with each number below `count`, and with 0 on this thread.
template <class Work>
void on_threads([[maybe_unused]] std::size_t count, const Work& work) {
#ifdef __wasi__
  // WebAssembly has no threads. The first worker takes whatever the others would have.
  work(0);
#else
  std::vector<std::thread> others;
  for (std::size_t thread = 1; thread < count; ++thread) others.emplace_back(work, thread);
  work(0);
  for (std::thread& other : others) other.join();
#endif
}

class Run {
 public:
  Run(const Level& level, const PlaytestOptions& options) : level_(level), options_(options) {}

  // Plays on until `games` are done in all, or the caller stops it.
  void play_until(std::uint64_t games) {
    const std::uint64_t batch = batch_sizes[static_cast<int>(options_.bot)];
    std::atomic<std::uint64_t> claimed = total_.games;
    std::atomic<std::uint64_t> finished = total_.games;
    const auto work = [&](PlaytestResult& result, bool reports) {
      std::uint64_t in_hand = 0;
      result = lab::play_games(level_, options_, [&]() -> lab::GameRange {
        const std::uint64_t done = finished += in_hand;
        if (reports && options_.progress && !options_.progress(done)) stopped_ = true;
        if (stopped_) return {};
        const std::uint64_t first = std::min(claimed.fetch_add(batch), games);
        in_hand = std::min(batch, games - first);
        return {options_.first_game + first, options_.first_game + first + in_hand};
      });
    };

    const std::uint64_t batches = ((games - total_.games) / batch) + 1;
    std::vector<PlaytestResult> results(
        std::min<std::uint64_t>(std::clamp(options_.threads, 1, lab::max_threads), batches));
    on_threads(results.size(), [&](std::size_t thread) { work(results[thread], thread == 0); });
    for (const PlaytestResult& result : results) total_ += result;
  }

  bool stopped() const { return stopped_; }
  const PlaytestResult& total() const { return total_; }

 private:
  const Level& level_;
  const PlaytestOptions& options_;
  std::atomic<bool> stopped_ = false;
  PlaytestResult total_;
};

}  // namespace

std::string_view name(Bot bot) { return bot_names[static_cast<int>(bot)]; }

Result<Bot> parse_bot(std::string_view text) {
  return lab::parse_name<Bot>(text, bot_names, "bot");
}

std::uint64_t lab::next_checkpoint(const PlaytestOptions& options, const PlaytestResult& so_far) {
  if (!options.precision) return options.games;
  if (so_far.games == 0) return std::min<std::uint64_t>(100, options.games);
  if (margin(so_far.interval()) <= *options.precision) return so_far.games;
  return std::min(so_far.games + (so_far.games / 8), options.games);
}

PlaytestResult playtest(const Level& level, const PlaytestOptions& options) {
  Run run(level, options);
  std::uint64_t games = lab::next_checkpoint(options, {});
  do {
    run.play_until(games);
    games = lab::next_checkpoint(options, run.total());
  } while (!run.stopped() && games > run.total().games);
  return run.total();
}

}  // namespace tercet
