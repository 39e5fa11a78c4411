// Shares a playtest's games among threads, and decides when it has played enough.
#include "tercet/playtest.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <string_view>
#include <utility>

#include "lab/bot_games.hpp"
#include "lab/checkpoints.hpp"
#include "lab/options_json.hpp"
#include "lab/parse_name.hpp"
#include "lab/statistics.hpp"
#include "lab/threads.hpp"
#include "rules/names.hpp"

namespace tercet {
namespace {

// Adding up a batch of this many games takes next to nothing beside playing it.
std::uint64_t largest_batch(Bot bot) {
  switch (bot) {
    case Bot::random: return 4096;
    case Bot::casual: return 1024;
    case Bot::greedy: return 512;
    case Bot::skilled: return 256;
    case Bot::expert: break;
  }
  return 16;
}

class Run {
 public:
  Run(const Level& level, const PlaytestOptions& options)
      : level_(level),
        options_(options),
        threads_(std::clamp(options.threads, 1, lab::max_threads)) {}

  // Plays on until `games` are done in all, or the caller stops it.
  void play_until(std::uint64_t games) {
    lab::on_threads(
        std::min(threads_ - 1, games - claimed_) + 1,
        [&](std::size_t thread) { play_batches(games, thread == 0); }, [&] { report(0, 0); });
  }

  bool stopped() const { return stopped_; }
  const PlaytestResult& total() const { return total_; }

 private:
  void play_batches(std::uint64_t games, bool reports) {
    lab::GameRange batch;
    const auto should_go_on = [&](std::uint64_t played) {
      if (reports) report(batch.first, played);
      return !stopped_;
    };
    const auto next_batch = [&](PlaytestResult last) {
      add(batch.first, std::move(last));
      return batch = should_go_on(0) ? claim(games) : lab::GameRange{};
    };
    lab::play_games(level_, options_, {next_batch, should_go_on});
  }

  // With several threads, batches are small at the start, so that a stop loses little, and at the
  // end, so that the threads finish together.
  lab::GameRange claim(std::uint64_t games) {
    return lock_.hold([&] {
      const std::uint64_t first = claimed_;
      const std::uint64_t share =
          threads_ == 1 ? games : std::min(first / 4, (games - first) / 2) / threads_;
      const std::uint64_t size = std::min(share, largest_batch(options_.bot) - 1) + 1;
      claimed_ += std::min(size, games - first);
      return lab::GameRange{first, claimed_};
    });
  }

  // A batch counts once every game before it does, so that a stop leaves no hole in the range.
  void add(std::uint64_t first, PlaytestResult result) {
    lock_.hold([&] {
      if (result.refused) {
        stopped_ = true;
        total_ += {.refused = result.refused};
      }
      if (result.games > 0 && first != total_.games) {
        early_.emplace(first, std::move(result));
        return;
      }
      total_ += result;
      for (; !early_.empty() && early_.begin()->first == total_.games; early_.erase(early_.begin()))
        total_ += early_.begin()->second;
    });
  }

  // `played` games of the batch from `first` are still to be added.
  void report(std::uint64_t first, std::uint64_t played) {
    if (!options_.progress || stopped_) return;
    const std::uint64_t counted = lock_.hold([&] { return total_.games; });
    if (!options_.progress(counted + (counted == first ? played : 0))) stopped_ = true;
  }

  const Level& level_;
  const PlaytestOptions& options_;
  std::uint64_t threads_;
  std::atomic<bool> stopped_ = false;
  lab::Lock lock_;  // Over the members below.
  std::uint64_t claimed_ = 0;
  PlaytestResult total_;
  std::map<std::uint64_t, PlaytestResult> early_;  // By their first games.
};

}  // namespace

std::string_view name(Bot bot) {
  switch (bot) {
    case Bot::random: return "random";
    case Bot::casual: return "casual";
    case Bot::greedy: return "greedy";
    case Bot::expert: return "expert";
    case Bot::skilled: return "skilled";
  }
  return "?";
}

Result<Bot> parse_bot(std::string_view text) {
  return lab::parse_name<Bot>(text, names_of<Bot>(), "bot");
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
