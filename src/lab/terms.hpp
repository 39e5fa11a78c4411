// The parts that a move's worth is made of. A bot file has a weight for each.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "lab/merit.hpp"
#include "rules/board/inlining.hpp"
#include "tercet/bot.hpp"

namespace tercet::lab {

enum class Term : std::uint8_t {
  goals,
  specials,
  gems,
  fuses,
  protecting,
  obstacles,
  nearness,
  cascades,
  holding,
  setup,
  winning  // It has no weight: every bot takes a win that it notices.
};

struct NamedWeight {
  std::string_view name;
  double OwnBot::Weights::* member;
};

// In the order of the terms.
inline constexpr auto named_weights = std::to_array<NamedWeight>({
    {"goals", &OwnBot::Weights::goals},
    {"specials", &OwnBot::Weights::specials},
    {"gems", &OwnBot::Weights::gems},
    {"fuses", &OwnBot::Weights::fuses},
    {"protecting", &OwnBot::Weights::protecting},
    {"obstacles", &OwnBot::Weights::obstacles},
    {"nearness", &OwnBot::Weights::nearness},
    {"cascades", &OwnBot::Weights::cascades},
    {"holding", &OwnBot::Weights::holding},
    {"setup", &OwnBot::Weights::setup},
});
static_assert(named_weights.size() == static_cast<std::size_t>(Term::winning));

inline constexpr int max_bot_weight = 100;
inline constexpr int max_misjudgment = 10'000;

// A judgment adds to either of these. The built-in bots need only the sum.
struct Total {
  TERCET_INLINE void add(Term /*term*/, Merit merit) { sum += merit; }

  Merit sum = 0;
};

struct Terms {
  void add(Term term, Merit merit) { parts[static_cast<std::size_t>(term)] += merit; }
  Merit winning() const { return parts.back(); }

  std::array<Merit, named_weights.size() + 1> parts{};
};

}  // namespace tercet::lab
