// The moves that players chose, each beside those that they passed by, and the bot that makes those
// choices most likely.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "lab/critic.hpp"

namespace tercet::lab {

class Choices {
 public:
  static constexpr std::size_t term_count = named_weights.size();

  struct Option {
    std::array<float, term_count> lead;  // Over the chosen move, term by term.
    std::int8_t wins_more;               // 1 if only it wins, and -1 if only the chosen move does.
    Notice notice;
    std::uint16_t moves;  // More than one for a group.
  };

  void add(std::span<const Appraisal> appraisals, std::size_t chosen);

  std::size_t size() const { return ends_.size(); }
  std::size_t option_count() const { return options_.size(); }
  // The chosen one comes first.
  std::span<const Option> options(std::size_t choice) const;
  // Whether the term differed between moves often enough to tell its weight.
  bool shows(std::size_t term) const;

 private:
  std::vector<Option> options_;
  std::vector<std::size_t> ends_;
  std::array<std::size_t, term_count> showings_{};
};

// A weight that the choices do not show is the casual bot's. `go_on` is told the share that is
// done. After a no, the bot is the best so far.
OwnBot fit_bot(const Choices& choices, const std::function<bool(double share)>& go_on);

}  // namespace tercet::lab
