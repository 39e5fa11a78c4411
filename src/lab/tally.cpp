// A tally is the result's numbers in a fixed order, between spaces. Each list starts with its size.
// The count of taps and those of aids come last, each after a label, and only if there are any.
#include "lab/tally.hpp"

#include <charconv>
#include <limits>

namespace tercet::lab {

struct ScoreBuckets {
  static std::vector<std::uint64_t>& of(Scores& scores) { return scores.counts_; }
};

namespace {

constexpr std::uint64_t any = std::numeric_limits<std::uint64_t>::max();
constexpr std::string_view taps_label = "taps ";
constexpr std::string_view aids_label = "aids ";

// Calls `pass(number, most)` on every number, which writes it down or reads it in.
template <class Pass>
void pass_numbers(PlaytestResult& result, Pass pass) {
  constexpr std::uint64_t longest = 2 * max_moves + 1;
  const auto pass_list = [&](auto& list, auto pass_item) {
    list.resize(pass(list.size(), longest));
    for (auto& item : list) pass_item(item);
  };
  const auto pass_count = [&](std::uint64_t& count) { count = pass(count, any); };

  for (const auto count : summed_counts) pass_count(result.*count);
  result.horizon = static_cast<int>(pass(result.horizon, longest));
  pass_list(result.wins_by_move, pass_count);
  pass_list(result.goals, [&](auto& goal) {
    pass_count(goal.failed);
    pass_count(goal.missing);
  });
  pass_list(result.cells, [&](auto& cell) {
    pass_count(cell.jelly);
    pass_count(cell.blocker);
  });
  pass_list(ScoreBuckets::of(result.scores), pass_count);
  pass_list(ScoreBuckets::of(result.winning_scores), pass_count);
  for (std::optional<std::uint64_t>* game : {&result.first_win, &result.first_loss})
    if (pass(game->has_value(), 1)) *game = pass(game->value_or(0), any);
}

}  // namespace

std::string write_tally(const PlaytestResult& result) {
  std::string text;
  PlaytestResult copy = result;
  pass_numbers(copy, [&](std::uint64_t number, std::uint64_t /*most*/) {
    text += std::to_string(number) + ' ';
    return number;
  });
  if (result.legal_taps > 0)
    text.append(taps_label).append(std::to_string(result.legal_taps) + ' ');
  if (result.unaided) {
    text += aids_label;
    for (const std::uint64_t count :
         {result.unaided->wins, result.unaided->near_misses, result.boosters_spent})
      text += std::to_string(count) + ' ';
  }
  return text;
}

Result<PlaytestResult> read_tally(std::string_view text, const Level& level) {
  const char* next = text.data();
  const char* const end = next + text.size();
  bool whole = true;
  PlaytestResult result;
  const auto read_number = [&](std::uint64_t /*before*/, std::uint64_t most) {
    std::uint64_t number = 0;
    const auto [stop, error] = std::from_chars(next, end, number);
    whole = whole && error == std::errc{} && stop != end && number <= most;
    if (!whole) return std::uint64_t{0};
    next = stop + 1;
    return number;
  };
  pass_numbers(result, read_number);
  if (std::string_view(next, end).starts_with(taps_label)) {
    next += taps_label.size();
    result.legal_taps = read_number(0, any);
  }
  if (std::string_view(next, end).starts_with(aids_label)) {
    next += aids_label.size();
    result.unaided = {read_number(0, any), read_number(0, any)};
    result.boosters_spent = read_number(0, any);
  }
  if (!whole || next != end || result.goals.size() != level.design().goals.size() ||
      result.cells.size() != level.design().grid.size())
    return Problem{"This is not a tally of this level, from this version of Tercet."};
  return result;
}

}  // namespace tercet::lab
