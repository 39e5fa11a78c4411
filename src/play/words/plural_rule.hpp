// Which numbers take a plural form, in the notation of Unicode's CLDR, for whole numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace tercet::play {

class PluralRule {
 public:
  /// As in `n % 10 = 2..4 and n % 100 != 12..14`. None if the text is no such rule.
  static std::optional<PluralRule> parse(std::string_view text);

  bool holds(std::int64_t count) const;

 private:
  struct Relation {
    bool of_count = true;  ///< Otherwise it is about decimals or an exponent, which are all 0.
    int modulus = 0;
    bool negated = false;
    std::vector<std::pair<int, int>> ranges{};

    bool holds(std::int64_t count) const;
  };

  static std::optional<Relation> parse_relation(std::string_view text);

  std::vector<std::vector<Relation>> choices_;  ///< It holds if all of one choice do.
};

}  // namespace tercet::play
